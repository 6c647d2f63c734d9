// A dialog whose answers are recorded as a command, and the fields that most have.
import { ask } from "../dialogs.js";
import { latestEntrySince } from "./now.js";
import { proofOf } from "./second_person.js";
import { record } from "./tap.js";

/**
 * @import {Answers, Field, Question} from "../dialogs.js"
 * @import {Command, Fields} from "../rules/table/commands.js"
 * @import {Now} from "./now.js"
 */

/** @type {(value?: string) => Field} */
export const reason = (value) => ({ name: "reason", label: "Reason", value });

/** @type {(name: string, label: string) => Field} */
export const amount = (name, label) => ({ name, label, kind: "amount" });

/** @type {(now: Now, type: keyof Fields, title: string, question: Question, known?: Answers) => Promise<Answers | null>} */
export function enter(now, type, title, question, known) {
  /** @param {Answers} answers */
  function submit({ name, password, ...fields }) {
    const command = /** @type {Command} */ ({ type, ...known, ...fields });
    const refusal = record(now, [command], proofOf({ name, password }));
    return refusal && refusal.message + latestEntrySince(now);
  }
  return ask(title, { ...question, submit });
}
