// Giving unsent entries another place than they were tapped for. Each move is put to the clerk before it is made.
import { h } from "../dom.js";
import { sessionFrom } from "../rules/handed_over.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { handFor } from "../rules/table/meant_for.js";
import { strikableEntry } from "../rules/table/session.js";
import { alter, meanFor, placeOf, renumber } from "./altering.js";
import { usualCutter } from "./dock.js";
import { outbox, page, shelf } from "./link.js";
import { play } from "./rehearsal.js";
import { repeats } from "./repeats.js";
import { counted, entryWords, handNumber } from "./words.js";

/**
 * @import {Command} from "../rules/table/commands.js"
 * @import {Table} from "../rules/table/state.js"
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Row} from "./rehearsal.js"
 *
 * @typedef {{title: string, note: unknown, make: () => void}} Move
 */

/**
 * An entry's commands at a table. The usual shuffle and cut, tapped under another banker, is this banker's.
 * @type {(entry: Entry, table: Table) => Command[]}
 */
function commandsAt(entry, table) {
  const [shuffle, cut] = entry.commands;
  if (shuffle.type !== "shuffle" || cut?.type !== "cut" || !table.banker || table.banker === shuffle.player)
    return entry.commands;
  return [
    { ...shuffle, player: table.banker },
    { ...cut, player: usualCutter(table) },
  ];
}

/**
 * The hand that an entry was tapped for, and the one that it would go into at a table.
 * @type {(entry: Entry, table: Table) => {was: number, is: number}}
 */
function hands(entry, table) {
  const here = handFor(table, entry.commands[0]);
  return { was: Number(handNumber(placeOf(entry).hand ?? here)), is: Number(handNumber(here)) };
}

/**
 * Whether only its place keeps an entry from its row. An undo may take another place only before an entry like its own.
 * @param {Row} row
 */
export function onlyMisplaced({ entry, before, problem }) {
  const anywhere = commandsAt(entry, before.session.table).map((command) => ({ ...command, meant_for: undefined }));
  const played = attempt(() => play(before, anywhere));
  if (problem?.code !== "wrong_place" || played instanceof Refusal) return false;
  return anywhere[0].type !== "strike" || entryWords(played.events, played.after.struck) === entry.words;
}

/**
 * A hand's start takes the later hands with it, and a new banker the rest of the hand. Anything else moves alone.
 * @type {(rows: Row[], index: number) => Move}
 */
export function putHere(rows, index) {
  const { entry, before } = rows[index];
  const { table } = before.session;
  const { hand, banker = table.banker } = placeOf(entry);
  const { type } = entry.commands[0];
  const { was, is } = hands(entry, table);
  const following = rows.slice(index).map((row) => row.entry);
  const startsAHand = type === "shuffle" && !table.hand;
  const sameBank = following.filter((one) => placeOf(one).hand === hand && placeOf(one).banker === banker);
  const repeated = [...repeats(rows)].filter((row) => placeOf(row.entry).hand === hand).length;
  const note = [
    h("p", h("b", entry.words)),
    was !== is &&
      repeated > 0 &&
      h(
        "p.notice",
        `Another screen has recorded ${counted(repeated, "entry", "entries")} of hand ${was} too.`,
        " If that was this very hand, cancel, and drop the repeats: moving them records it twice.",
      ),
    was !== is &&
      h(
        "p",
        `It was tapped for hand ${was}, and will count in hand ${is}.`,
        startsAHand && " The later hands move with it.",
      ),
    type === "strike" &&
      h("p", "It will strike the latest entry here, which reads the same as the one that it was tapped for."),
    banker !== table.banker &&
      h(
        "p.notice",
        `It was tapped for the bank of ${banker}. It, and the rest of its hand, will be booked to ${table.banker ?? "no banker"}.`,
      ),
  ];
  function make() {
    alter(entry, () => ({ commands: commandsAt(entry, table) }));
    for (const one of banker === table.banker ? [] : sameBank)
      meanFor(one, () => ({ banker: table.banker ?? undefined }));
    if (type === "strike") meanFor(entry, () => ({ entry: strikableEntry(before.session) }));
    if (is === was) return;
    renumber(startsAHand ? following : [entry], is - was);
    if (startsAHand) shelf.put(entry, { tookAlong: (entry.tookAlong ?? 0) + is - was });
  }
  return { title: "It belongs here", note, make };
}

/**
 * When a hand's start is dropped, the hands that it took with it go back, unless another screen has started that hand.
 * @param {Row} row
 */
export function takeBackMove({ entry, before: { session } }) {
  if (!entry.tookAlong || hands(entry, session.table).was <= session.table.hands) return;
  renumber(
    outbox.next.filter((one) => one.order >= entry.order),
    -entry.tookAlong,
  );
  shelf.put(entry, { tookAlong: undefined });
}

/**
 * For play that came after the table had closed and opened again. The entries before it stay, as late play.
 * @type {(rows: Row[], index: number) => Move}
 */
export function toTheOpenSession(rows, index) {
  const { table } = sessionFrom(outbox.view.tablet, page.money);
  const following = rows.slice(index).map((row) => row.entry);
  const [first] = following;
  const { was, is } = hands(first, table);
  const rest = following.length > 1 ? `, and the ${counted(following.length - 1, "entry", "entries")} after it,` : "";
  const note = h(
    "p",
    h("b", first.words),
    `${rest} will go into session ${table.session}, which is open, from hand ${is} on.`,
  );
  function make() {
    const refused = { code: "held", detail: `They have moved to session ${table.session}. Look them over first.` };
    const stays = outbox.conflict?.refused;
    renumber(following, is - was, table.session);
    for (const entry of following) {
      alter(entry, () => ({ session: table.session, from: 0 }));
      shelf.put(entry, { refused: entry === first ? refused : undefined });
    }
    if (index) shelf.put(rows[0].entry, { refused: stays });
  }
  return { title: "To the open session", note, make };
}
