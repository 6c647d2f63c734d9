// The floor's list of what is unsent on this tablet, which it also sends.
import { fill, h, setup } from "../dom.js";
import { Outbox } from "./outbox.js";
import { howMany, tablesOnShelf } from "./shelf.js";
import { tellWhenStuck } from "./stuck.js";

const SEND_EVERY_MS = 1500;
const { records } = /** @type {{records: boolean}} */ (setup);
/** @type {Map<string, Outbox>} */
const outboxes = new Map();
/** The tables that have had something waiting while this page was open. */
const waited = new Set();

/** @param {Outbox} outbox */
function whyWaiting({ conflict, others, canSend, state }) {
  if (!records) return "A clerk or a supervisor must sign in on this tablet to send them.";
  if (conflict) return "The table has changed, and they need putting right.";
  if (others.length) return `${others.join(" and ")} tapped them, so they need taking over.`;
  if (!canSend) return "One needs a second person's approval.";
  if (state === "signed out") return "Sign in again to send them.";
  return state === "live" ? "Sending…" : "They are sent when the server answers.";
}

/** @param {Outbox} outbox */
function notice(outbox) {
  const { table } = outbox;
  const open = h("a", { href: `/pit/${table}` }, `Open ${table}`);
  const count = howMany(outbox.shelf.entries.filter((entry) => !entry.recorded));
  if (count) {
    waited.add(table);
    return h("p.refusal", h("strong", `${table}: ${count} unsent on this tablet. `), whyWaiting(outbox), " ", open);
  }
  if (outbox.differences.length)
    return h("p.refusal", `${table}: the record differs from what this tablet showed. `, open);
  return waited.has(table) && h("p.notice", `${table}: all that was unsent on this tablet has been sent.`);
}

/** @param {HTMLElement} place */
export function sendUnsent(place) {
  function draw() {
    const fresh = h("div", [...outboxes.values()].map(notice));
    if (!fresh.isEqualNode(place.firstChild)) fill(place, fresh);
  }
  function send() {
    for (const table of tablesOnShelf()) {
      if (outboxes.has(table)) continue;
      const outbox = Object.assign(new Outbox(table), { changed: draw });
      outboxes.set(table, outbox);
      if (records) tellWhenStuck(outbox);
    }
    draw();
    for (const outbox of outboxes.values()) if (outbox.canSend) outbox.sync();
  }
  send();
  setInterval(send, SEND_EVERY_MS);
}
