// Pulling the drop box. It is no part of the table's play, so it goes straight to the server.
import { ask } from "../dialogs.js";
import { csrf } from "../dom.js";
import { newKey } from "../unsent/shelf.js";
import { outbox } from "./link.js";
import { proofOf } from "./second_person.js";

/** @import {Answers} from "../dialogs.js" */

const PATIENCE_MS = 6000;
const LATER = "Without it, write the time on the box, and enter the pull later under Drops.";

export async function pull() {
  const [at, key] = [outbox.now(), newKey()]; // by the clock that times the taps, so that each is in the right box
  let pulled = { drop: "", gaming_day: "", shift: "" };
  /** @param {Answers} answers */
  async function submit({ label, ...second }) {
    const headers = { "X-CSRF-Token": csrf, "Idempotency-Key": key, "Cutbook-Second": proofOf(second) ?? "" };
    const request = { method: "POST", headers, body: JSON.stringify({ at, label: label || null }) };
    try {
      const answer = await fetch(`/api/v1/tables/${outbox.table}/pulls`, {
        ...request,
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const body = await answer.json();
      if (!answer.ok) return body.detail;
      pulled = body;
    } catch {
      return `The server did not answer. Try again once there is a network. ${LATER}`;
    }
  }
  const done = await ask("Pull the drop box", {
    note: "Two people take the box away now, and put an empty one in its place.",
    problem: outbox.state === "live" ? undefined : `This needs the network. ${LATER}`,
    fields: [
      { name: "label", label: "What is written on the box, if anything", kind: "name", optional: true },
      { name: "name", label: "Second person's name", kind: "name" },
      { name: "password", label: "Second person's password", kind: "password" },
    ],
    button: "Pull it",
    submit,
  });
  const note = `Mark the box ${pulled.drop}. It is ${outbox.table}'s, for the ${pulled.shift} shift of ${pulled.gaming_day}.`;
  if (done) await ask(`Drop ${pulled.drop} is pulled`, { note, button: "OK", cancel: null });
}
