// What is at hand throughout: undo, misdeal, "Aces", mispay, seats, the bank, relief, count, close and more.

import { ask } from "../dialogs.js";
import { h, money } from "../dom.js";
import { describe } from "../felt.js";
import { shownAs } from "../names.js";
import { decide, secondPersonRequired } from "../rules/table/session.js";
import { latestHand } from "../rules/table/state.js";
import { button } from "./controls.js";
import { count, relief, restate } from "./counting.js";
import { amount, enter, reason } from "./entering.js";
import { held, hold } from "./held.js";
import { outbox } from "./link.js";
import { pull } from "./pulling.js";
import { bySeat } from "./scene.js";
import { seatPlayer } from "./seating.js";
import { secondPersonFields, whatIsStruck } from "./second_person.js";
import { record } from "./tap.js";

/**
 * @import {Answers, Field} from "../dialogs.js"
 * @import {Command, Fields} from "../rules/table/commands.js"
 * @import {Now} from "./now.js"
 */

/** @param {Now} now */
function undo(now) {
  if (held(now).length) return hold(now, held(now).slice(0, -1));
  const { events } = decide(now.session, { type: "strike", reason: "" });
  return enter(now, "strike", "Undo", {
    note: whatIsStruck(now.last?.events ?? [], now.table),
    fields: [reason("Mis-keyed"), ...(secondPersonRequired(events) ? secondPersonFields("Supervisor") : [])],
    button: "Take it back",
  });
}

/** @param {Now} now */
function leave(now) {
  const players = bySeat(now.table, now.legal.unseat_player?.players ?? []);
  return enter(now, "unseat_player", "A player leaves", {
    fields: [{ name: "player", label: "Player", choices: players.map((player) => [player, shownAs(player)]) }],
  });
}

/** @param {Now} now */
export const fundBank = (now) =>
  enter(now, "fund_bank", "Fund the bank", { fields: [amount("amount", `Amount put in by ${now.table.banker}`)] });

/** @param {Now} now */
export const setLimits = (now) =>
  enter(now, "set_limits", "The banker's limits", {
    fields: [amount("min_bet", "Smallest stake"), amount("max_bet", "Largest stake")],
  });

/** @param {Now} now */
export function shuffleOrCut(now) {
  const steps = /** @type {const} */ (["shuffle", "cut"]).flatMap((type) =>
    bySeat(now.table, now.legal[type]?.players ?? []).map((player) => ({ type, player })),
  );
  return ask("One shuffle or cut", {
    fields: [
      { name: "step", label: "Who does what", choices: steps.map(({ type, player }, n) => [n, `${player} ${type}s`]) },
    ],
    submit: ({ step }) => record(now, [steps[step]])?.message,
  });
}

/** @param {Now} now */
async function mispay(now) {
  const { bets, paid, cuts } = latestHand(now.table);
  const due = (/** @type {string} */ label) => paid.get(label) ?? 0;
  const listed = bets
    .filter(({ label }) => now.legal.record_mispay?.bets.includes(label))
    .sort((one, other) => due(other.label) - due(one.label));
  /** @type {Field} */
  const which = {
    name: "bet",
    label: "Bet",
    choices: listed.map(({ label, player, terms }) => [
      label,
      `${player}, ${describe(terms)}: ${money(due(label))} was due`,
    ]),
  };
  /** @param {Answers} given */
  const cutInDoubt = (given) => now.table.cutter !== null && (cuts.has(given.bet) || given.paid === due(given.bet));
  const answers = await ask("Mispay", {
    fields: [which, amount("paid", "Winnings really paid, before any cut"), reason()],
    submit: (given) =>
      cutInDoubt(given)
        ? undefined
        : record(now, [/** @type {Command} */ ({ type: "record_mispay", ...given })])?.message,
  });
  if (!answers || !cutInDoubt(answers)) return;
  const note = `The record has a cut of ${money(cuts.get(answers.bet) ?? 0)}.`;
  await enter(now, "record_mispay", "Mispay: the cut", { note, fields: [amount("cut", "Cut really taken")] }, answers);
}

/** @param {Now} now */
function note(now) {
  /** @type {[string, string][]} */
  const kinds = [
    ["flashed_card", "A flashed card"],
    ["late_bet", "A late bet"],
    ["outside_limits", "A bet outside the limits"],
    ["other", "Something else"],
  ];
  return enter(now, "note_irregularity", "Note an irregularity", {
    fields: [
      { name: "kind", label: "What", choices: kinds },
      { name: "note", label: "Note" },
    ],
  });
}

/** @param {Now} now */
const misdeal = (now) =>
  enter(now, "void_hand", "Misdeal", {
    note: "Decided bets are settled, and the rest returned.",
    fields: [reason()],
    button: "Void the hand",
  });

/** @param {Now} now */
const aces = (now) =>
  enter(now, "pass_bank", "Aces", {
    note: `${now.table.banker} passes the bank to the left.`,
    button: "Pass the bank",
  });

/** @param {Now} now */
const close = (now) =>
  enter(now, "close_table", "Close the table", {
    note: "Any cut is split, the bank goes back to the banker, and every seat is freed.",
    button: "Close the table",
  });

/** @param {Now} now */
function more(now) {
  /** @type {[string, string, false | undefined | (() => unknown)][]} */
  const rare = [
    ["Pull the box", "The drop box goes to the count room.", pull],
    [
      "Restate the bank",
      "After a count between hands that differs from the record.",
      now.legal.restate_bank && (() => restate(now)),
    ],
    [
      "Record a gap",
      "For play that nobody wrote down. Send what is unsent first.",
      !outbox.unsent.length && (() => location.assign(`/pit/${outbox.table}/gap`)),
    ],
  ];
  /** @type {(act: () => unknown) => () => void} */
  const instead = (act) => () => {
    document.querySelector("dialog.question")?.remove();
    act();
  };
  const lines = rare.map(([name, what, act]) => h("p.choice", button(name, act && instead(act)), h("span.dim", what)));
  return ask("More", { note: lines, button: "Close", cancel: null });
}

/** @type {[string, keyof Fields, (now: Now) => unknown][]} */
const TOOLS = [
  ["Undo", "strike", undo],
  ["Misdeal", "void_hand", misdeal],
  ["Aces", "pass_bank", aces],
  ["Mispay", "record_mispay", mispay],
  ["Note", "note_irregularity", note],
  ["Seat", "seat_player", seatPlayer],
  ["Leave", "unseat_player", leave],
  ["Fund", "fund_bank", fundBank],
  ["Relief", "relieve_cutter", relief],
  ["Count", "count_cash", count],
  ["Close", "close_table", close],
];

/** @param {Now} [now] With none, no tap can be taken. */
export const tools = (now) => [
  ...TOOLS.map(([name, type, act]) => button(name, now?.legal[type] && (() => act(now)))),
  button("More", now && (() => more(now))),
];
