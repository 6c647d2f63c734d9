// Counts at the table, and what goes with one: the Cutter's relief, and restating the bank.
import { ask } from "../dialogs.js";
import { money } from "../dom.js";
import { attempt } from "../rules/refusal.js";
import { readCommand } from "../rules/table/commands.js";
import { decide, wouldAccept } from "../rules/table/session.js";
import { amount, enter, reason } from "./entering.js";
import { page } from "./link.js";
import { now as latest } from "./now.js";
import { proofOf, secondPersonFields } from "./second_person.js";
import { record, tap } from "./tap.js";

/** @import {Now} from "./now.js" */

/**
 * Neither person sees the other's figure, nor the one expected. It gives what was counted, unless it is cancelled.
 * @type {(now: Now, places: string[], again?: {of: string, problem: string}) => Promise<string | undefined>}
 */
async function countBlind(now, places, again) {
  const first = await ask("Count: the first person", {
    problem: again?.problem,
    fields: [
      { name: "of", label: "What is counted", choices: places.map((one) => [one, one]), value: again?.of },
      amount("counted", "Your count"),
    ],
    button: "Next",
    style: "blind",
  });
  if (!first) return undefined;
  const { of, counted } = first;
  let differ = false;
  const second = await ask(`Count the ${of}: the second person`, {
    fields: [amount("witnessed", "Your own count"), ...secondPersonFields("Witness")],
    style: "blind",
    submit({ witnessed, ...witness }) {
      const refusal = record(now, [{ type: "count_cash", of, counted, witnessed }], proofOf(witness));
      differ = refusal?.code === "counts_differ";
      return differ ? undefined : refusal?.message;
    },
  });
  if (!second) return undefined;
  return differ ? countBlind(now, places, { of, problem: "The two counts differ. Both count again." }) : of;
}

/** @param {Now} now */
export async function count(now) {
  const places = ["bank", "box"].filter((of) =>
    wouldAccept(now.session, { type: "count_cash", of, counted: 0, witnessed: 0 }),
  );
  if ((await countBlind(now, places)) === "bank" && latest().legal.restate_bank) await restate(latest());
}

/** @param {Now} now */
export function restate(now) {
  const { bank, bank_counted, banker } = now.table;
  const found = `The bank was counted at ${money(bank_counted ?? 0)}, and is recorded as ${money(bank)}.`;
  return enter(now, "restate_bank", "Restate the bank?", {
    note: `${found} A supervisor may make it the counted figure. That is an exception, and the difference is ${banker}'s.`,
    fields: [reason(), ...secondPersonFields("Supervisor")],
    button: "Restate it",
    cancel: "Leave it",
  });
}

/** @param {Now} now */
export async function relief(now) {
  /** @type {[string, string][]} */
  const choices = [
    ["count", "Count it first, by two people"],
    ["", "Hand it over uncounted"],
  ];
  const answers = await ask("Relieve the Cutter", {
    note: `${now.table.cutter} hands over the box. If it is counted now, a shortage belongs to one Cutter.`,
    fields: [
      { name: "cutter", label: "New Cutter", kind: "name", suggestions: page.cutters },
      { name: "counts", label: "The box", choices, value: now.table.box ? "count" : "" },
    ],
    submit({ cutter, counts }) {
      if (!counts) return record(now, [{ type: "relieve_cutter", cutter }])?.message;
      return attempt(() => void decide(now.session, readCommand({ type: "relieve_cutter", cutter })))?.message;
    },
  });
  if (answers?.counts && (await countBlind(now, ["box"]))) tap({ type: "relieve_cutter", cutter: answers.cutter });
}
