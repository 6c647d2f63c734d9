// Putting unsent play right: an entry is changed, inserted, moved or dropped, and the list shows what would follow.
import { ask } from "../dialogs.js";
import { h, money } from "../dom.js";
import { Refusal } from "../rules/refusal.js";
import { howMany } from "../unsent/shelf.js";
import { alter, HELD, putAllBack } from "./altering.js";
import { button } from "./controls.js";
import { fates } from "./fates.js";
import { outbox, redraw, redrawAndSend, shelf } from "./link.js";
import { recordedMeanwhile } from "./meanwhile.js";
import { onlyMisplaced, putHere, takeBackMove, toTheOpenSession } from "./moves.js";
import { editing, lateStart, missedTheClose } from "./now.js";
import { entryLine, meanwhileNote } from "./repair_list.js";
import { repeats } from "./repeats.js";
import { closing, confirmAndSend } from "./resend.js";
import { counted } from "./words.js";

/**
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Move} from "./moves.js"
 * @import {Cursor} from "./now.js"
 * @import {Moment, Row} from "./rehearsal.js"
 */

/** @type {string | undefined} The key of the entry that the clerk has chosen. */
let chosen;

/**
 * Stop sending, so that the list can be changed.
 * @type {(detail?: string) => void}
 */
export function beginRepair(detail = HELD) {
  for (const entry of outbox.next) if (entry.late) outbox.withdraw(entry);
  const first = outbox.unsent.find((entry) => entry.commands.length);
  if (first && !outbox.conflict) shelf.put(first, { refused: { code: "held", detail } });
  redrawAndSend();
}

/** @type {(change: () => unknown) => () => void} */
const edit = (change) => () => {
  beginRepair();
  change();
  redraw();
};

/** @param {Cursor} cursor */
const tapIn = (cursor) => edit(() => Object.assign(editing, { cursor }));

/** @type {(rows: Row[], dropped: boolean) => () => void} */
const drop = (rows, dropped) =>
  edit(() => {
    for (const row of rows) {
      shelf.put(row.entry, { dropped });
      takeBackMove(row);
    }
    if (rows.length === 1) chosen = rows[0].entry.key;
  });

/** @type {(one: Entry, other: Entry) => () => void} */
const swap = (one, other) =>
  edit(() => {
    chosen = one.key;
    alter(one, () => ({ order: other.order }));
    alter(other, () => ({ order: one.order }));
    shelf.put(one, { moved: true });
  });

/** @param {Move} move */
async function confirmed({ title, note, make }) {
  if (!(await ask(title, { note, button: "Put it there" }))) return;
  chosen = undefined;
  edit(make)();
}

async function startAgain() {
  const note = h("p", "Every entry goes back as it was tapped, and those that you inserted go.");
  if (!(await ask("Start again", { note, button: "Start again" }))) return;
  chosen = undefined;
  edit(putAllBack)();
}

/** @type {(rows: Row[], index: number) => unknown} */
function actions(rows, index) {
  const row = rows[index];
  const { entry } = row;
  const refused = rows.filter((one) => one.problem);
  const repeated = [...repeats(rows)];
  const kept = rows.filter((one) => !one.entry.dropped);
  const altered =
    fates(rows).some(({ fate }) => fate !== "sent_anyway") || outbox.unsent.some((one) => one.tapped?.session);
  const ofTheEntry = [
    button("Change", !entry.dropped && tapIn({ before: entry, replaces: true })),
    button("Insert before", tapIn({ before: entry })),
    button("Move up", index > 0 && swap(entry, rows[index - 1].entry)),
    button("Move down", index < rows.length - 1 && swap(entry, rows[index + 1].entry)),
    entry.dropped ? button("Keep it", drop([row], false)) : button("Drop it", drop([row], true)),
  ];
  const ofTheList = [
    onlyMisplaced(row) && button("It belongs here", () => confirmed(putHere(rows, index))),
    missedTheClose() &&
      outbox.view.open &&
      button("To the open session", () => confirmed(toTheOpenSession(rows, index))),
    repeated.length > 0 && button("Drop the repeats", drop(repeated, true)),
    button("Add at the end", tapIn({})),
    refused.length > 1 && button("Drop all that do not fit", drop(refused, true)),
    rows.length > 1 && kept.length > 0 && button("Drop all", drop(kept, true)),
    altered && button("Start again", startAgain),
  ];
  return [h("p", "Entry ", h("b", `${index + 1}. ${entry.words}`)), h("div.row", ofTheEntry), h("div.row", ofTheList)];
}

/**
 * Why the list cannot be sent as it is.
 * @param {Row[]} rows
 */
function obstacle(rows) {
  const late = missedTheClose() && rows.some((row) => !row.entry.dropped);
  if (late && !lateStart()) return "Asking the server where the session stood…";
  if (late && lateStart()?.detail) return lateStart()?.detail;
  if (!recordedMeanwhile(rows)) return "Asking the server what was recorded meanwhile…";
  const problems = rows.filter((row) => row.problem).length;
  if (problems) return `${counted(problems, "entry does", "entries do")} not fit.`;
  if (late && closing(rows) instanceof Refusal)
    return `Late play must end with no bet unsettled. Finish the hand${outbox.view.open ? ", or move it to the open session" : ""}.`;
}

/** @type {(rows: Row[]) => {shown: Moment, list: unknown, dock: unknown}} */
export function repair(rows) {
  const found = [rows.findIndex((row) => row.entry.key === chosen), rows.findIndex((row) => row.problem), 0];
  const index = found.find((one) => one >= 0) ?? 0;
  const late = missedTheClose();
  const repeated = repeats(rows);
  const replaced = new Set(rows.map(({ entry }) => !entry.dropped && entry.inserted?.replaces));
  const item = (/** @type {Row} */ row, /** @type {number} */ at) => {
    const onclick = () => {
      chosen = row.entry.key;
      redraw();
    };
    const state = { "aria-pressed": String(at === index), "data-key": `entry ${at + 1}`, onclick };
    return h(
      "li",
      h(
        `button.${row.entry.dropped ? "dropped" : row.problem ? "wrong" : ""}`,
        state,
        entryLine(row, at + 1, repeated.has(row), replaced.has(row.entry.key)),
      ),
    );
  };
  const { code, detail = "This play does not fit the table." } = outbox.conflict?.refused ?? {};
  const again = outbox.view.open ? ` The table is open again, as session ${outbox.view.session}.` : "";
  const why = late && (code === "table_moved_on" || code === "held") ? `Their session has closed.${again}` : detail;
  const { table } = rows[rows.length - 1].after.session;
  const blocked = obstacle(rows);
  const then = table.banker ? `After all of it, ${table.banker} holds a bank of ${money(table.bank)}.` : "It all fits.";
  const entersLate = late && rows.some((row) => !row.entry.dropped);
  const inFlight = outbox.unsent.some((entry) => entry.tried && !entry.note);
  const count = howMany(rows.map((row) => row.entry));
  return {
    shown: rows[index].after,
    list: [
      h("p.refusal", { role: "alert" }, h("b", `Not recorded: ${counted(count, "entry", "entries")}. `), why),
      meanwhileNote(rows),
      h("ol.entries", rows.map(item)),
      h(
        "div.send",
        h("p", blocked ?? then),
        button(
          entersLate ? "Enter as late play" : "Send",
          !blocked && !inFlight && (() => confirmAndSend(rows)),
          "primary",
        ),
      ),
    ],
    dock: h(
      "div.middle",
      inFlight ? h("p", "Waiting for the server's answer to the first of these.") : actions(rows, index),
    ),
  };
}
