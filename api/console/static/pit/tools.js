// What is at hand throughout: undo, misdeal, "Aces", mispay, seats, the bank, relief, count and close.
import { h, money, setup } from "../dom.js";
import { describe } from "../felt.js";
import { ask, credentials, secondPersonFields } from "./dialogs.js";
import { held, hold } from "./held.js";
import { discard, entries, link, record, seen } from "./queue.js";

const reason = (value) => ({ name: "reason", label: "Reason", value });
const choices = (names) => names.map((name) => [name, name]);

/** Ask, and record the answers as a command. */
async function enter(type, title, options) {
  const version = entries().length ? undefined : seen();
  const answers = await ask(title, options);
  if (answers) record([{ type, ...answers }], title, { version });
}

async function undo() {
  if (held().length) return hold(held().slice(0, -1));
  const last = entries().at(-1);
  const striking = last?.commands[0].type === "strike";
  if (last && !last.tried && !striking) return discard(last.key);
  const what = striking ? "the entry before that" : (last?.words ?? link.view.would_strike);
  await enter("strike", "Undo", { note: `Take back: ${what}`, fields: [reason("Mis-keyed")], button: "Take it back" });
}

/** Offline, the screen cannot know that the bank has passed, so the clerk says. The server checks it later. */
export async function newBanker(scene) {
  const fields = [{ name: "banker", label: "Banker", choices: choices(Object.keys(scene.seats)) }, { name: "amount", label: "Amount put in", kind: "amount" }];
  const answer = await ask("The bank has passed", { fields });
  if (answer) record([{ type: "fund_bank", amount: answer.amount }], `${answer.banker} funds the bank`, { banker: answer.banker });
}

export function seatPlayer(scene) {
  const taken = Object.values(scene.seats);
  const free = Array.from({ length: 99 }, (_, index) => index + 1).find((seat) => !taken.includes(seat));
  const fields = [{ name: "player", label: "Player", kind: "name" }, { name: "seat", label: "Seat", kind: "number", value: free }];
  return enter("seat_player", "Seat a player", { fields });
}

export const fundBank = () => enter("fund_bank", "Fund the bank", { fields: [{ name: "amount", label: "Amount put in", kind: "amount" }] });

export const setLimits = () => enter("set_limits", "The banker's limits", {
  fields: [{ name: "min_bet", label: "Smallest stake", kind: "amount" }, { name: "max_bet", label: "Largest stake", kind: "amount" }],
});

export async function shuffleOrCut(legal) {
  const steps = ["shuffle", "cut"].flatMap((type) => (legal[type]?.players ?? []).map((player) => ({ type, player })));
  const words = ({ type, player }) => `${player} ${type}s`;
  const answer = await ask("One shuffle or cut", { fields: [{ name: "step", label: "Who does what", choices: steps.map((step, index) => [index, words(step)]) }] });
  if (answer) record([steps[answer.step]], words(steps[answer.step]));
}

async function mispay({ scene, legal }) {
  const bets = scene.hand.bets.filter((bet) => legal.record_mispay.bets.includes(bet.bet)).sort((one, other) => other.paid - one.paid);
  const listed = bets.map((bet) => [bet.bet, `${bet.player}, ${describe(bet.terms)}: ${money(bet.paid)} was due`]);
  const fields = [{ name: "bet", label: "Bet", choices: listed }, { name: "paid", label: "Winnings really paid, before any cut", kind: "amount" }, reason()];
  const version = entries().length ? undefined : seen();
  const answers = await ask("Mispay", { fields });
  if (!answers) return;
  const { paid, cut = 0 } = bets.find((bet) => bet.bet === answers.bet);
  const cutInDoubt = scene.cutter != null && (cut > 0 || answers.paid === paid);
  const question = { note: `The record has a cut of ${money(cut)}.`, fields: [{ name: "cut", label: "Cut really taken", kind: "amount" }] };
  const taken = cutInDoubt ? await ask("Mispay: the cut", question) : {};
  if (taken) record([{ type: "record_mispay", ...answers, ...taken }], "Mispay", { version });
}

async function count({ scene }) {
  const of = { name: "of", label: "What is counted", choices: choices(scene.cutter == null ? ["bank"] : ["bank", "box"]) };
  const first = await ask("Count: the first person", { blind: true, button: "Next", fields: [of, { name: "counted", label: "Your count", kind: "amount" }] });
  const fields = [{ name: "witnessed", label: "Your own count", kind: "amount" }, ...secondPersonFields("Witness")];
  const second = first && (await ask(`Count the ${first.of}: the second person`, { blind: true, fields }));
  if (second) record([{ type: "count_cash", ...first, witnessed: second.witnessed }], `Count of the ${first.of}`, { second: credentials(second) });
}

const IRREGULARITIES = [["flashed_card", "A flashed card"], ["late_bet", "A late bet"], ["outside_limits", "A bet outside the limits"], ["other", "Something else"]];

const TOOLS = [
  ["Undo", "strike", undo],
  ["Misdeal", "void_hand", () => enter("void_hand", "Misdeal", { note: "Decided bets are settled, and the rest returned.", fields: [reason()], button: "Void the hand" })],
  ["Aces", "pass_bank", () => enter("pass_bank", "Aces", { note: "The banker passes the bank to the left.", button: "Pass the bank" })],
  ["Mispay", "record_mispay", mispay],
  ["Note", "note_irregularity", () => enter("note_irregularity", "Note an irregularity", { fields: [{ name: "kind", label: "What", choices: IRREGULARITIES }, { name: "note", label: "Note" }] })],
  ["Seat", "seat_player", ({ scene }) => seatPlayer(scene)],
  ["Leave", "unseat_player", ({ legal }) => enter("unseat_player", "A player leaves", { fields: [{ name: "player", label: "Player", choices: choices(legal.unseat_player.players) }] })],
  ["Fund", "fund_bank", fundBank],
  ["Relief", "relieve_cutter", ({ scene }) => enter("relieve_cutter", "Relieve the Cutter", { note: `${scene.cutter} hands over the box.`, fields: [{ name: "cutter", label: "New Cutter", kind: "name" }] })],
  ["Count", "count_cash", count],
  ["Close", "close_table", () => enter("close_table", "Close the table", { note: "The Cutter settles, the bank goes back to the banker, and every seat is freed.", button: "Close the table" })],
];

export function tools(now) {
  const blocked = !setup.records || entries().some((entry) => entry.refused);
  return TOOLS.map(([name, type, act]) => h("button", { disabled: blocked || !now.legal[type], "data-key": name, onclick: () => act(now) }, name));
}
