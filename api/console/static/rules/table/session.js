// A session, from a table's opening to its close. `decide` gives a command's events, and the session after them.
import { attempt, Refusal } from "../refusal.js";
import * as betting from "./betting.js";
import * as cashControls from "./cash_controls.js";
import * as dealing from "./dealing.js";
import { ACCEPTED, Decision, Trial } from "./decision.js";
import { checkPlace } from "./meant_for.js";
import * as restating from "./restating.js";
import * as seating from "./seating.js";
import { newTable } from "./state.js";
import { waitingFor } from "./waiting.js";

/**
 * @import {Currency} from "../money.js"
 * @import {Command, Fields} from "./commands.js"
 * @import {Rule} from "./decision.js"
 * @import {Event} from "./events.js"
 * @import {Table} from "./state.js"
 *
 * @typedef {{version: number, before: Table, events: Event[]}} StrikableEntry
 * @typedef {{table: Table, version: number, strikable: StrikableEntry[]}} Session
 */

const MOST_STRIKES = 500;

/** @type {{[Type in Exclude<keyof Fields, "strike">]: Rule<Type>}} */
const RULES = {
  open_table: seating.openTable,
  close_table: seating.closeTable,
  seat_player: seating.seatPlayer,
  unseat_player: seating.unseatPlayer,
  cut_for_bank: seating.cutForBank,
  appoint_banker: seating.appointBanker,
  fund_bank: seating.fundBank,
  set_limits: seating.setLimits,
  pass_bank: seating.passBank,
  carry_over: seating.carryOver,
  shuffle: dealing.shuffle,
  cut: dealing.cut,
  deal_layout: dealing.deal,
  deal_piles: dealing.deal,
  close_bets: dealing.closeBets,
  expose: dealing.expose,
  add_to_layout: dealing.addToLayout,
  void_hand: dealing.voidHand,
  place_bet: betting.placeBet,
  withdraw_bet: betting.withdrawBet,
  record_mispay: cashControls.recordMispay,
  note_irregularity: cashControls.noteIrregularity,
  relieve_cutter: cashControls.relieveCutter,
  count_cash: cashControls.countCash,
  restate_bank: restating.restateBank,
  record_gap: restating.recordGap,
};
// Nothing is struck across these: cash has been counted or handed over, or the session has begun or ended.
const FINAL = ["table_opened", "table_closed", "position_carried", "cash_counted", "cutter_relieved", "bank_restated"];
const MONEY = [
  "bank_funded",
  "bet_collected",
  "bet_paid",
  "cutter_settled",
  "hand_fee_charged",
  "mispay_recorded",
  "gap_recorded",
];

/** @type {(table: string, currency: Currency) => Session} */
export const unopened = (table, currency) => ({ table: newTable(table, 0, currency), version: 0, strikable: [] });

/**
 * The entry that a strike would take back, by the version of its first event.
 * @param {Session} session
 */
export const strikableEntry = (session) => session.strikable.at(-1)?.version;

/** @type {(session: Session, command: Command) => {events: Event[], session: Session}} */
export function decide(session, command) {
  const { table } = session;
  if (!table.open && command.type !== "open_table")
    throw new Refusal("table_closed", `Table ${table.table} is not open.`);
  if (command.meant_for) checkPlace(table, strikableEntry(session), command, command.meant_for);
  if (command.type === "strike") return strike(session, command.reason);
  const decision = new Decision(table);
  const refusal = attempt(() => apply(decision, command));
  if (refusal) throw new Refusal(refusal.code, `${refusal.message} ${waitingFor(table)}`);
  return { events: decision.events, session: after(session, decision.events, decision.table) };
}

/**
 * Whether `decide` would give events, without the work of finding them.
 * @type {(session: Session, command: Command) => boolean}
 */
export function wouldAccept(session, command) {
  if (command.type === "strike" || !session.table.open)
    return !(attempt(() => decide(session, command)) instanceof Refusal);
  try {
    attempt(() => apply(new Trial(session.table), command));
  } catch (error) {
    if (error === ACCEPTED) return true;
    throw error;
  }
  return false;
}

/** @type {(decision: Decision, command: Exclude<Command, {type: "strike"}>) => undefined} */
function apply(decision, command) {
  /** @type {Rule<any>} */
  const rule = RULES[command.type];
  rule(decision, command);
}

/** @type {(session: Session, events: Event[], table: Table) => Session} */
function after(session, events, table) {
  let { version, strikable } = session;
  if (FINAL.includes(events[events.length - 1].type)) {
    return { table, version: (events[0].type === "table_opened" ? 0 : version) + events.length, strikable: [] };
  }
  if (events[0].type === "hand_started") {
    // Strikes reach back to the start of the hand just ended, and no further.
    const start = strikable.map((entry) => entry.events[0].type).lastIndexOf("hand_started");
    strikable = strikable.slice(Math.max(start, 0));
  }
  const entry = { version: version + 1, before: session.table, events };
  return { table, version: version + events.length, strikable: [...strikable.slice(1 - MOST_STRIKES), entry] };
}

/** @type {(session: Session, reason: string) => {events: Event[], session: Session}} */
function strike({ table: now, version, strikable }, reason) {
  const entry = strikable.at(-1);
  if (!entry) {
    throw new Refusal("nothing_to_strike", "No entry can be struck here. An earlier hand is put right by amending it.");
  }
  /** @type {Event} */
  const struck = {
    type: "entry_struck",
    version: entry.version,
    reason,
    took_back: entry.events.map((event) => event.type),
    moved_money: entry.events.some(movesMoney),
    bank_before: now.bank,
    bank_after: entry.before.bank,
    box_before: now.box,
    box_after: entry.before.box,
  };
  return {
    events: [struck],
    session: { table: entry.before, version: version + 1, strikable: strikable.slice(0, -1) },
  };
}

/**
 * A stake put down or taken up while bets are open changes no hands.
 * @param {Event} event
 */
function movesMoney(event) {
  if (event.type === "bet_returned") return event.cause !== "withdrawn";
  return MONEY.includes(event.type) || (event.type === "bank_passed" && event.returned > 0);
}

/**
 * Who must stand behind an entry, beyond a clerk. `both` is two people, of whom one is a supervisor.
 * @param {Event[]} events
 */
export function secondPersonRequired(events) {
  for (const event of events) {
    if (event.type === "cash_counted") return "witness";
    if (event.type === "gap_recorded") return "both";
    const letStand = event.type === "irregularity_noted" && event.bet;
    const ruled = letStand || event.type === "position_carried" || event.type === "bank_restated";
    const undone =
      event.type === "entry_struck" && (event.moved_money || event.took_back.includes("irregularity_noted"));
    if (ruled || undone) return "supervisor";
  }
  return null;
}
