// The right of the screen: the bank passing, what to collect and pay since the deal, and the bets still open.

import { h, money } from "../dom.js";
import { describe } from "../felt.js";
import { nameTag } from "../name_tag.js";
import { shownAs } from "../names.js";
import { ofType } from "../rules/table/events.js";
import { payingOrder, winnings } from "../rules/table/settlement.js";
import { undecided } from "../rules/table/state.js";
import { page } from "./link.js";
import { passing, paymentList, paymentsOf } from "./payments.js";
import { latestFirst } from "./rehearsal.js";
import { tap } from "./tap.js";
import { chipsBack, entryWords, explain, handNumber } from "./words.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Terms} from "../rules/values.js"
 * @import {Now} from "./now.js"
 */

const LARGE_LINES = 9;
const MANY_BETS = 9;

/**
 * The entries since the last deal. A withdrawal is in the way once anything else has happened.
 * @param {Now} now
 */
function sinceTheDeal({ last }) {
  const entries = [];
  for (const one of latestFirst(last)) {
    const [first] = one.events;
    if (one === last || first.type !== "bet_returned" || first.cause !== "withdrawn") entries.unshift(one);
    if (first.type === "layout_dealt" || first.type === "piles_dealt") break;
  }
  return entries;
}

/** @param {import("./rehearsal.js").Standing[]} entries */
function banners(entries) {
  const passes = entries.flatMap(({ events, before }) => passing(events, before?.box_variance) ?? []).slice(-3);
  return passes.toReversed().map(({ reason, title, text }, index) => {
    if (index) return h("p.before", h("b", `Before that: ${title.toLowerCase()}. `), text);
    return h(`div.passing.${reason}`, { role: "alert" }, h("strong", title), " ", h("span", text));
  });
}

/** @param {Event[]} struck */
function undone(struck) {
  const moves = chipsBack(struck).map((line) => h("li", line));
  return h("div.undone", h("strong", `Undone: ${entryWords(struck)}`), moves.length > 0 && h("ul", moves));
}

/** @param {Now} now */
function toSettle({ table }) {
  const { losers, winners } = table.hand ? payingOrder(table.hand) : { losers: [], winners: [] };
  const lines = [
    ...losers.map((bet) => [`Collect · ${shownAs(bet.player)}`, money(bet.terms.stake)]),
    ...winners.map((bet) => [`Pay · ${shownAs(bet.player)}`, money(winnings(table, bet))]),
  ];
  const items = lines.map(([what, amount]) => h("li", h("span.who", what), h("b", amount)));
  const list = h(`ul.bets.${items.length > MANY_BETS / 2 ? "many" : ""}`, items);
  return items.length > 0 && [h("h2", "Decided: to settle at the end of the hand"), list];
}

/** @param {Terms} terms */
const brief = ({ on, against, side, pile }) =>
  against ? `${on} v ${against}` : (on ?? side ?? (pile && `pile ${pile}`));

/** @type {(now: Now, crowded: boolean) => unknown} */
function openBets({ table, legal }, crowded) {
  const open = table.hand ? undecided(table.hand) : [];
  const many = open.length > (crowded ? 2 : MANY_BETS);
  const items = open.toReversed().map(({ label, slip, player, terms }) => {
    const withdraw = { "aria-label": `Withdraw bet ${slip}`, "data-key": `withdraw ${label}` };
    return h(
      "li",
      h("span", `${table.seats.get(player)} ·`),
      h("span.who", { title: shownAs(player) }, nameTag(player)),
      h("span.what", many ? brief(terms) : describe(terms)),
      h("b", money(terms.stake)),
      page.records &&
        legal.withdraw_bet?.bets.includes(slip) &&
        h("button.quiet", { ...withdraw, onclick: () => tap({ type: "withdraw_bet", bet: slip }) }, "✕"),
    );
  });
  return items.length > 0 && [h("h2", "Open bets, the latest first"), h(`ul.bets.${many ? "many" : ""}`, items)];
}

/** @type {(now: Now, unsent: Set<string>) => unknown[]} `unsent` are the keys of the entries to be marked so. */
export function ledger(now, unsent) {
  const standing = sinceTheDeal(now);
  const entries = standing.map((one) => one.events);
  const all = entries.flat();
  const payments = paymentsOf(entries, now.table);
  const passes = banners(standing);
  const hand = [...ofType(all, "hand_completed"), ...ofType(all, "hand_voided")][0]?.hand ?? now.table.hand?.name;
  const isUnsent = standing.some(({ key }) => key && unsent.has(key));
  const title =
    payments.length > 0 && hand ? `Hand ${handNumber(hand)}: to collect and pay` : isUnsent && "On this tablet";
  const mispays = entries.filter((events) => events[0].type === "mispay_recorded" && events !== now.last?.events);
  const undoing = now.struck.length > 0; // What is left of the list has been paid already.
  const room = LARGE_LINES - 2 * passes.length - (now.table.hand ? 3 : 0);
  return [
    undoing && undone(now.struck),
    passes[0],
    title && h("h2", title, isUnsent && h("span.tag.warn", "unsent")),
    payments.length > 0 && h(undoing ? "div.earlier" : "div", paymentList(payments, now.table, room)),
    ofType(all, "hand_fee_charged").map(({ banker, amount }) =>
      h("p.fee", `${banker} pays the fee of ${money(amount)}.`),
    ),
    passes.slice(1),
    mispays.map((events) => h("p.dim", `${entryWords(events)}.`)),
    now.last && !undoing && h(payments.length ? "p.dim.said" : "p.said", explain(now.last, now.table)),
    toSettle(now),
    openBets(now, payments.length > 0 || Boolean(now.table.hand?.results.size)),
  ];
}
