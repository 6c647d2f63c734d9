// The pit's screen.

import { fill, h } from "../dom.js";
import { felt } from "../felt.js";
import { install } from "../installed.js";
import { learn } from "../names.js";
import { followRegister } from "../roll.js";
import { gameOf } from "../rules/games/index.js";
import { attempt } from "../rules/refusal.js";
import { waitingFor } from "../rules/table/waiting.js";
import { followBets } from "./betting.js";
import { nextStep } from "./dock.js";
import { forgetOvertaken } from "./held.js";
import { listen } from "./input.js";
import { lastHands } from "./last_hands.js";
import { ledger } from "./ledger.js";
import { connect, outbox, page } from "./link.js";
import { unregistered } from "./look_up.js";
import { alarm, interrupt, isHeldUp, linkTag, refusal, refusedNote, takeOver } from "./notices.js";
import { editing, now, nowAt, rehearsed } from "./now.js";
import { repair } from "./repair.js";
import { scene } from "./scene.js";
import { tools } from "./tools.js";
import { handNumber } from "./words.js";

/**
 * @import {Step} from "./dock.js"
 * @import {Now} from "./now.js"
 * @typedef {Step & {here: Now, list?: unknown, takesTaps?: boolean}} Screen
 */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Bring an element's children to look like others, keeping each that is alike.
 * So nothing is taken from under a finger, and a list stays where it was scrolled to.
 * @type {(old: Element, fresh: Element) => void}
 */
function patch(old, fresh) {
  const wanted = [...fresh.childNodes];
  for (const [index, node] of wanted.entries()) {
    const was = old.childNodes[index];
    if (!was) old.append(node);
    else if (was instanceof HTMLElement && node instanceof HTMLElement && isSamePart(was, node)) {
      for (const name of was.getAttributeNames()) if (!node.hasAttribute(name)) was.removeAttribute(name);
      for (const { name, value } of node.attributes)
        if (was.getAttribute(name) !== value) was.setAttribute(name, value);
      was.onclick = node.onclick;
      patch(was, node);
    } else if (!was.isEqualNode(node)) was.replaceWith(node);
  }
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @type {(one: HTMLElement, other: HTMLElement) => boolean} */
const isSamePart = (one, other) => one.tagName === other.tagName && one.dataset.key === other.dataset.key;

/** @type {(id: string, ...children: unknown[]) => void} */
const draw = (id, ...children) => patch(part(id), h("div", children));

/** @returns {Screen} */
function screen() {
  const { rows } = rehearsed();
  const needsRepair = rows.length > 0 && (outbox.conflict || rows.some((row) => row.problem));
  if (!needsRepair) editing.cursor = undefined;
  const here = now();
  if (!page.records) return { here, dock: null };
  if (outbox.others.length) return { here, dock: takeOver(), prompt: "" };
  if (outbox.conflict?.note) return { here, dock: refusedNote(outbox.conflict), prompt: "" };
  const late = outbox.unsent.find((entry) => entry.late);
  const lateWords = late?.refused ? "Late play waits for a supervisor." : "Entering late play…";
  if (late) return { here, dock: h("p", lateWords), prompt: "" };
  if (needsRepair && !editing.cursor) {
    const { shown, list, dock } = repair(rows);
    return { here: nowAt(shown), list, dock, prompt: "The table as the chosen entry would leave it." };
  }
  followBets(here);
  if (!editing.cursor) forgetOvertaken(here);
  return { here, ...nextStep(here), takesTaps: true };
}

let paymentsShown = 0;

/** In a list too long to fit, the lines still to be acted on are the last. */
function showLatestPayment() {
  const lines = part("ledger").querySelectorAll(".payments li");
  if (lines.length !== paymentsShown) {
    part("ledger").scrollTop = 0;
    if (part("ledger").querySelector("li.earlier")) lines[lines.length - 1].scrollIntoView({ block: "nearest" });
  }
  paymentsShown = lines.length;
}

/** @returns {undefined} */
function render() {
  const { here, dock, taps, prompt, onFelt, list, takesTaps } = screen();
  const { table } = here;
  const hand = table.hand ?? table.last_hand;
  const { warning } = outbox.view;
  const raised = alarm();
  const unsent = new Set(isHeldUp() ? outbox.unsent.map((entry) => entry.key) : []);
  const lost =
    warning &&
    h("p.refusal", { role: "alert" }, `${warning} Check the table against this screen, and tell a supervisor.`);
  const wasRepairing = document.body.classList.contains("repairing");
  document.body.classList.toggle("repairing", Boolean(list));
  Object.assign(document.body.dataset, { alarm: raised?.kind ?? "", waiting: outbox.entries.length });
  draw("game", gameOf(table).rules.title, hand && ` · hand ${handNumber(hand.name)}`);
  draw("waiting", raised?.content ?? h("span", prompt ?? waitingFor(table)));
  draw("link", linkTag());
  draw("felt", felt(scene(table), taps));
  draw("over", takesTaps && refusal(here), onFelt);
  draw("ledger", lost, list ?? ledger(here, unsent));
  draw("dock", dock);
  draw("tools", tools(takesTaps ? here : undefined));
  if (list && !wasRepairing) part("ledger").querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "center" });
  showLatestPayment();
  interrupt();
}

outbox.changed = () => {
  const unplayable = attempt(render);
  if (unplayable) fill(part("dock"), h("p.refusal", { role: "alert" }, unplayable.message));
};
document.body.classList.toggle("watching", !page.records);
part("hands").onclick = () => lastHands(now());
learn(Object.fromEntries(unregistered().map(({ player, name }) => [player, name])));
outbox.changed();
listen();
connect();
followRegister(() => outbox.changed(), page.records);
install();
