// A tap: it is given its place, judged by the rules, and kept until the server has recorded it.
import { attempt, Refusal } from "../rules/refusal.js";
import { readCommand } from "../rules/table/commands.js";
import { handFor } from "../rules/table/meant_for.js";
import { strikableEntry } from "../rules/table/session.js";
import { outcome } from "../unsent/outcomes.js";
import { newKey } from "../unsent/shelf.js";
import { outbox, page, redraw, shelf } from "./link.js";
import { editing, now } from "./now.js";
import { play } from "./rehearsal.js";
import { entryWords } from "./words.js";

/**
 * @import {Command} from "../rules/table/commands.js"
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Moment} from "./rehearsal.js"
 */

const MOST_UNSENT = 4900; // commands: within what late play takes, and leaving room on the shelf to send them
const FULL = new Refusal("no_room", "This tablet can keep no more unsent play. Write the rest on paper.");
const MOVED_ON = { code: "table_moved_on", detail: "Another screen recorded something while this was being entered." };

/** @type {{refusal?: Refusal, commands?: Command[]}} The last tap on the felt or the dock, if the rules refused it. */
export const refused = {};
/** The keys of entries tapped in this window while it was live. */
export const tappedLive = new Set();

/** @type {(moment: Moment, commands: Command[], at: string) => Command[]} */
function placed(moment, commands, at) {
  let here = moment;
  return commands.map((plain) => {
    const { table } = here.session;
    const entry = plain.type === "strike" ? strikableEntry(here.session) : undefined;
    const command = readCommand({
      ...plain,
      at,
      meant_for: { hand: handFor(table, plain), banker: table.banker, entry },
    });
    here = play(here, [command]).after;
    return command;
  });
}

/** @type {(command: Command, moment: Moment) => Pick<Entry, "bet" | "strikes">} */
function subject(command, { session: { table }, last }) {
  if (command.type === "strike") return { strikes: last?.key };
  if (command.type !== "withdraw_bet" && command.type !== "record_mispay") return {};
  const bet = (table.hand ?? table.last_hand)?.bets.find(({ label, slip }) => [label, slip].includes(command.bet));
  return { bet: bet && { player: bet.player, terms: bet.terms } };
}

/** @type {(asked: Moment, tapped: Command[], second?: string, walkIn?: Entry["walkIn"]) => undefined} */
function keep(asked, tapped, second, walkIn) {
  const current = now();
  const { before, replaces } = editing.cursor ?? {};
  const then = tapped[0].type === "strike" ? undefined : before?.commands[0].at; // An undo is done now, wherever it goes.
  const commands = placed(asked, tapped, then ?? outbox.now());
  const { events } = play(current, commands);
  if (!editing.cursor && outbox.unsent.flatMap((one) => one.commands).length >= MOST_UNSENT) throw FULL;
  const movedOn = asked.session.version !== current.session.version;
  /** @type {Entry} */
  const entry = {
    key: newKey(),
    order: shelf.orderBefore(before ?? outbox.unsent[outbox.next.length]),
    by: page.me,
    words: entryWords(events, current.last?.events),
    session: current.table.session,
    commands,
    walkIn,
    shown: before ? (replaces ? before.shown : []) : outcome(events), // The chips followed that, and not a repair.
    from: asked.session.version,
    after: outbox.entries.length ? undefined : outbox.view.etag,
    refused: movedOn ? MOVED_ON : undefined,
    inserted: before && (replaces ? (before.inserted ?? { replaces: before.key }) : {}),
    ...subject(commands[0], current),
  };
  try {
    shelf.put(entry);
  } catch {
    throw FULL;
  }
  if (second) outbox.seconds.set(entry.key, second);
  if (outbox.state === "live" && !editing.cursor) tappedLive.add(entry.key);
  if (before && replaces) {
    if (before.inserted) shelf.remove(before);
    else shelf.put(before, { dropped: true });
    editing.cursor = undefined;
  }
}

/**
 * Record commands as one entry; or give the refusal, for a dialog to show.
 * @param {Moment} asked What was on the screen when the clerk began.
 * @param {Command[]} commands
 * @param {string} [second] A second person's proof.
 * @param {Entry["walkIn"]} [walkIn]
 */
export function record(asked, commands, second, walkIn) {
  const refusal = attempt(() => keep(asked, commands, second, walkIn));
  if (refusal) return refusal;
  forgetRefusal();
  outbox.sync();
}

/**
 * As `record`, for the felt and the dock. It says whether the tap was taken.
 * @param {Command[]} commands
 */
export function tap(...commands) {
  const refusal = record(now(), commands);
  if (refusal) {
    Object.assign(refused, { refusal, commands });
    redraw();
  }
  return !refusal;
}

export function forgetRefusal() {
  Object.assign(refused, { refusal: undefined, commands: undefined });
  redraw();
}
