// The bottom of the screen: only the next step. What starts a hand is at the side, where no card ever is.

import { h } from "../dom.js";
import { colourOf, nameOf, SUITS, shown } from "../felt.js";
import { shownAs } from "../names.js";
import { gameOf } from "../rules/games/index.js";
import { CORNERS } from "../rules/games/monte/words.js";
import { attempt, Refusal } from "../rules/refusal.js";
import { decide } from "../rules/table/session.js";
import { dealer, inPlay, rightOf, seen } from "../rules/table/state.js";
import { waitingFor } from "../rules/table/waiting.js";
import { addedCardOffers, bettingDock, bettingTaps, lateBet, lateBets, slipPrompt } from "./betting.js";
import { button } from "./controls.js";
import { held, hold } from "./held.js";
import { outbox, redraw } from "./link.js";
import { bySeat } from "./scene.js";
import { seatPlayer } from "./seating.js";
import { tap } from "./tap.js";
import { fundBank, setLimits, shuffleOrCut } from "./tools.js";

/**
 * @import {Command} from "../rules/table/commands.js"
 * @import {Table} from "../rules/table/state.js"
 * @import {Now} from "./now.js"
 * @typedef {{dock: unknown, taps?: object, prompt?: string, onFelt?: unknown}} Step With what can be touched on the felt.
 */

/** @type {{pile?: number, hand?: string}} The pile to turn next, where the clerk has chosen one. */
let chosen = {};
/** @type {string | undefined} The hand after which the clerk has begun a cut for the bank. */
let cutAfter;

/** @type {(now: Now, gone: string[], take: (card: string) => void, prompt: unknown, ...buttons: unknown[]) => unknown} */
function picker({ table }, gone, take, prompt, ...buttons) {
  const face = (/** @type {string} */ card) => {
    const named = { "aria-label": nameOf(card), "data-key": card, "data-card": card };
    return h(
      `button.${colourOf(card)}`,
      { ...named, disabled: gone.includes(card), onclick: () => take(card) },
      shown(card),
    );
  };
  const { pack } = gameOf(table).rules;
  const rows = Object.keys(SUITS).map((suit) => h("div", pack.filter((card) => card[1] === suit).map(face)));
  return [h("div.picker", rows), h("div.aside", h("p", prompt), buttons)];
}

/** @param {Now} now */
const takeBack = (now) => held(now).length > 0 && button("Take back", () => hold(now, held(now).slice(0, -1)));

/** @type {(now: Now, cutting: string[]) => Step} */
function cutForBank(now, cutting) {
  const players = bySeat(now.table, cutting);
  const cards = held(now).slice(0, players.length - 1);
  const take = (/** @type {string} */ card) => {
    const all = [...cards, card];
    if (all.length < players.length) return hold(now, all);
    const cut = Object.fromEntries(players.map((player, index) => [player, all[index]]));
    if (tap({ type: "cut_for_bank", cards: cut })) hold(now, []);
  };
  const prompt = ["Cut for the bank. The card of ", h("b", shownAs(players[cards.length]))];
  return { dock: picker(now, cards, take, prompt, takeBack(now)) };
}

/** @type {(now: Now) => Step} */
function dealLayout(now) {
  const cards = held(now);
  const take = (/** @type {string} */ card) => {
    /** @type {Command} */
    const deal = { type: "deal_layout", cards: [...cards, card] };
    const outcome = attempt(() => decide(now.session, deal));
    if (outcome instanceof Refusal && outcome.code === "layout_incomplete") hold(now, deal.cards);
    else if (tap(deal)) hold(now, []);
  };
  const prompt = ["Deal: ", h("b", CORNERS[cards.length] ?? "the next for top right")];
  const aside = takeBack(now) || button("Another cut", () => shuffleOrCut(now));
  return { dock: picker(now, cards, take, prompt, aside), taps: { dealt: cards } };
}

/** @type {(now: Now, piles: number[]) => Step} */
function expose(now, piles) {
  const hand = inPlay(now.table);
  const pile = piles.find((one) => chosen.hand === hand.name && one === chosen.pile) ?? piles[0];
  const turn = (/** @type {number} */ other) => {
    chosen = { hand: hand.name, pile: other };
    redraw();
  };
  const buttons = [
    now.legal.add_to_layout && button("Add to layout", () => tap({ type: "add_to_layout" })),
    button("Late bet", lateBets(now).offered.length > 0 && (() => lateBet(now))),
  ];
  const prompt = pile ? ["Turn ", h("b", `pile ${pile}`)] : "The next card";
  const take = (/** @type {string} */ card) => tap({ type: "expose", card, pile });
  return { dock: picker(now, seen(hand), take, prompt, buttons), taps: { piles, pile, turn } };
}

/** @param {Table} table */
export const usualCutter = (table) =>
  gameOf(table).rules.lastToCut(table) ?? rightOf(table, dealer(table)) ?? dealer(table);

/**
 * The usual shuffle and cut, or what is left of it: the banker shuffles, and the player on the right cuts.
 * @param {Now} now
 */
function shuffleAndCut({ table, legal }) {
  /** @type {Command[]} */
  const shuffle = legal.cut ? [] : [{ type: "shuffle", player: dealer(table) }];
  tap(...shuffle, { type: "cut", player: usualCutter(table) });
}

/** @type {(now: Now, main: HTMLElement, ...others: unknown[]) => Step} */
function between({ table }, main, ...others) {
  return { dock: [h("div.middle", h("p.next", waitingFor(table))), h("div.aside", others, main)] };
}

/** @type {(now: Now) => Step} */
function betweenHands(now) {
  const { table, legal } = now;
  if (legal.cut_for_bank) {
    const begin = () => {
      cutAfter = table.last_hand?.name;
      redraw();
    };
    const begun = !table.last_hand || cutAfter === table.last_hand.name || held(now).length > 0;
    return begun
      ? cutForBank(now, legal.cut_for_bank.players)
      : between(now, button("Cut for the bank", begin, "primary"));
  }
  if (table.seats.size < 2)
    return between(
      now,
      button("Seat a player", () => seatPlayer(now), "primary"),
    );
  if (legal.appoint_banker) {
    const appoint = (/** @type {string} */ player) =>
      button(shownAs(player), () => tap({ type: "appoint_banker", player }));
    const players = bySeat(table, legal.appoint_banker.players);
    return { dock: h("div.middle", h("p", "Who takes the bank?"), h("div.row", players.map(appoint))) };
  }
  if (!legal.shuffle && !legal.cut)
    return between(
      now,
      button("Fund the bank", () => fundBank(now), "primary"),
    );
  const { layout = [], places = [] } = table.last_hand ?? {};
  const name = legal.cut ? "Cut" : layout.length && !places.length ? "Redeal" : "Shuffle and cut";
  return between(
    now,
    button(name, () => shuffleAndCut(now), "primary"),
    legal.set_limits && button("Set limits", () => setLimits(now)),
    button("Someone else shuffles or cuts", () => shuffleOrCut(now)),
  );
}

/** @type {(now: Now) => Step} */
export function nextStep(now) {
  const { table, legal } = now;
  if (legal.open_table) {
    const again = h("a.button.primary", { href: `/floor/open?table=${table.table}` }, "Open again");
    return between(now, outbox.unsent.length ? button("Open again", false) : again);
  }
  if (legal.expose) return expose(now, legal.expose.piles);
  if (legal.close_bets)
    return { dock: bettingDock(now), taps: bettingTaps(now), prompt: slipPrompt(), onFelt: addedCardOffers(now) };
  if (legal.deal_layout) return dealLayout(now);
  if (!legal.deal_piles) return betweenHands(now);
  /** @type {(piles: number, index: number) => HTMLElement} */
  const deal = (piles, index) =>
    button(`Deal ${piles} piles`, () => tap({ type: "deal_piles", piles }), index ? "" : "primary");
  return { dock: legal.deal_piles.piles.map(deal) };
}
