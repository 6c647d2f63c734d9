// What to collect and pay, in order, as a run of entries gives it; and the bank passing.

import { h, money } from "../dom.js";
import { shown } from "../felt.js";
import { nameTag } from "../name_tag.js";
import { ofType } from "../rules/table/events.js";
import { winnings } from "../rules/table/settlement.js";
import { overOrShort } from "./words.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Table} from "../rules/table/state.js"
 *
 * @typedef {object} Payment
 * @property {"Collect" | "Pay" | "Return"} verb
 * @property {string} player
 * @property {number} amount The stake, or the winnings paid.
 * @property {number} [cut]
 * @property {number} [due] What a winner is due, where the bank cannot pay all of it.
 * @property {Event[]} entry The events of the entry that it comes from.
 */

/** @type {Record<string, string>} */
const PASSES = {
  exhausted: "Bank exhausted",
  ace_turned: "An ace takes the bank",
  deal_limit: "Deal limit reached",
  table_closed: "Table closed",
};

/**
 * @param {Event[][]} entries From the deal on, since a bet's terms and its result tell an unpaid winner.
 * @param {Table} table
 * @returns {Payment[]}
 */
export function paymentsOf(entries, table) {
  const all = entries.flat();
  const terms = new Map((table.hand ?? table.last_hand)?.bets.map((bet) => [bet.label, bet.terms])); // for a hand too long to be all here
  for (const [label, leg] of ofType(all, "bet_placed").flatMap((event) => Object.entries(event.legs)))
    terms.set(label, leg);
  const winners = new Set(ofType(all, "card_exposed").flatMap((event) => event.won ?? []));
  const cuts = new Map(ofType(all, "house_cut_taken").map(({ bet, amount }) => [bet, amount]));
  /** @type {(event: Event) => Omit<Payment, "entry">[]} */
  function payment(event) {
    if (event.type === "bet_collected") return [{ verb: "Collect", player: event.player, amount: event.stake }];
    if (event.type === "bet_paid") {
      const { player, paid, due, bet } = event;
      return [{ verb: "Pay", player, amount: paid, cut: cuts.get(bet), due: due > paid ? due : undefined }];
    }
    if (event.type !== "bet_returned") return [];
    const won = winners.has(event.bet) ? terms.get(event.bet) : undefined;
    return [{ verb: "Return", player: event.player, amount: event.stake, due: won && winnings(table, { terms: won }) }];
  }
  return entries.flatMap((entry) => entry.flatMap(payment).map((one) => ({ ...one, entry })));
}

/** @type {(payment: Payment, brief: boolean) => string} */
function how({ verb, amount, cut, due }, brief) {
  if (verb === "Return")
    return due ? (brief ? `won ${money(due)}, unpaid` : `won ${money(due)}, but the bank cannot pay`) : "";
  const part = due && (brief ? `of ${money(due)}` : `only part of the ${money(due)} won`);
  const less =
    cut && `cut ${money(cut)}, ${brief ? `net ${money(amount - cut)}` : `so ${money(amount - cut)} to the player`}`;
  return [part, less].filter(Boolean).join("; ");
}

/** @param {Event[]} entry */
function cause([first]) {
  return first.type === "card_exposed" ? shown(first.card) : "";
}

/**
 * Each payment is beside the card that decided it, and those of earlier cards are dim.
 * @type {(payments: Payment[], table: Table, room: number) => HTMLElement} `room` is how many large lines would fit.
 */
export function paymentList(payments, { seats }, room) {
  const lines = payments.length + payments.filter((one) => how(one, false)).length;
  const size = lines > room * 1.45 ? "crowded" : lines > room ? "many" : "";
  const latest = payments.at(-1)?.entry;
  const items = payments.map((one, index) => {
    const { verb, player, amount, entry } = one;
    const short = verb === "Return" ? "unpaid" : "part";
    const kinds = [verb.toLowerCase(), one.due ? short : "", entry === latest ? "" : "earlier"];
    const more = how(one, size === "crowded");
    return h(
      `li.${kinds.join(".")}`,
      h("span.cause-card", entry === payments[index - 1]?.entry ? "" : cause(entry)),
      h("span.verb", verb),
      seats.has(player) && h("span", `${seats.get(player)} ·`),
      h("span.who", nameTag(player)),
      h("b", money(amount)),
      more && h("span.how", more),
    );
  });
  return h(`ol.payments.${size}`, items);
}

/**
 * The bank's passing in an entry, if it did.
 * @param {Event[]} events
 */
export function passing(events, boxVariance = 0) {
  const [passed] = ofType(events, "bank_passed");
  const [split] = ofType(events, "cutter_settled");
  if (!passed) return null;
  const to = passed.next_banker ?? (passed.tied && `the winner of a cut: ${passed.tied.join(", ")}`);
  const lines = [
    to && `It passes to ${to}.`,
    passed.returned > 0 && `${passed.banker} takes back ${money(passed.returned)}.`,
    split && `Cutter's split: house ${money(split.house_share)}, ${split.banker} ${money(split.banker_share)}.`,
    boxVariance &&
      `The box was counted ${overOrShort(boxVariance)}, so the house's part is ${money((split?.house_share ?? 0) + boxVariance)}.`,
  ];
  return {
    reason: passed.reason,
    title: PASSES[passed.reason] ?? "The bank passes",
    text: lines.filter(Boolean).join(" "),
  };
}

/**
 * What follows from one entry, in a line.
 * @type {(events: Event[], table: Table) => string}
 */
export function inBrief(events, table) {
  const winners = new Set(ofType(events, "card_exposed").flatMap((event) => event.won ?? []));
  const unpaid = ofType(events, "bet_returned").filter((event) => winners.has(event.bet));
  const moves = paymentsOf([events], table).map((one) => {
    const more = how(one, true);
    return `${one.verb} ${one.player} ${money(one.amount)}${more && ` (${more})`}.`;
  });
  const passed = passing(events);
  return [
    ...moves,
    ...unpaid.map(({ player }) => `${player} won, but the bank cannot pay.`),
    ...ofType(events, "hand_completed").map(({ bank }) => `The hand ends with ${money(bank)} in the bank.`),
    ...ofType(events, "hand_voided").map(() => "The hand is void."),
    ...ofType(events, "banker_chosen").map(({ player }) => `${player} takes the bank.`),
    ...ofType(events, "bank_funded").map(({ banker }) => `It is booked to ${banker}.`),
    ...ofType(events, "mispay_recorded").map(({ from_bank, banker, due }) => {
      const follows = from_bank ? "The bank follows the cash." : `The difference is ${banker}'s own, outside the bank.`;
      return `${money(due)} was due. ${follows}`;
    }),
    ...ofType(events, "cash_counted").map(({ expected }) => `${money(expected)} was expected.`),
    ...(passed ? [`${passed.title}. ${passed.text}`] : []),
  ].join(" ");
}
