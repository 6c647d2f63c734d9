// Tells the server of play that this tablet holds and cannot send, so that the close of the day can list it.
import { csrf } from "../dom.js";
import { howMany, newKey } from "./shelf.js";

/** @import {Outbox} from "./outbox.js" */

const STUCK_AFTER_MS = 60_000;
const TELL_EVERY_MS = 5000;

function tabletName() {
  const name = localStorage.getItem("cutbook-tablet") ?? newKey().slice(0, 12);
  localStorage.setItem("cutbook-tablet", name);
  return name;
}

/** @param {Outbox} outbox */
async function tell({ table, shelf, unsent, state }) {
  const since = unsent.find((entry) => entry.commands.length)?.commands[0].at;
  const waited = Date.now() + (shelf.get("skew") ?? 0) - Date.parse(since ?? "");
  const entries = waited > STUCK_AFTER_MS ? howMany(unsent) : 0;
  if (state !== "live" || entries === (shelf.get("stuck") ?? 0)) return;
  const body = JSON.stringify({ tablet: tabletName(), entries, since });
  const request = { method: "PUT", headers: { "X-CSRF-Token": csrf }, body };
  const answer = await fetch(`/api/v1/tables/${table}/unsent`, request).catch(() => null);
  if (answer?.ok) shelf.set("stuck", entries || undefined);
}

/** @param {Outbox} outbox */
export const tellWhenStuck = (outbox) => setInterval(() => tell(outbox), TELL_EVERY_MS);
