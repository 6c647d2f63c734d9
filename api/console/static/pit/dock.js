// The bottom of the screen: only the next step.
import { h } from "../dom.js";
import { SUITS, colourOf, nameOf, shown } from "../felt.js";
import { bettingDock, bettingTaps, clearSlip, lateBet } from "./betting.js";
import { clockwise, layoutBets } from "./outlook.js";
import { held, hold, keepHeldFor } from "./held.js";
import { discard, entries, link, record } from "./queue.js";
import { fundBank, newBanker, seatPlayer, setLimits, shuffleOrCut } from "./tools.js";

let chosenPile = null;

/** Take a deal out of the queue, to go on with: the server, or the clerk, says that it has another card. */
export function dealOn(entry) {
  discard(entry.key);
  hold(entry.commands[0].cards);
}

const button = (name, onclick, kind = "") => h(`button.${kind}`, { "data-key": name, onclick }, name);

function picker(seen, take, prompt, ...buttons) {
  const rows = Object.keys(SUITS).map((suit) => h("div", link.view.pack.filter((card) => card[1] === suit).map((card) =>
    h(`button.${colourOf(card)}`, { "aria-label": nameOf(card), "data-key": card, "data-card": card, disabled: seen.includes(card), onclick: () => take(card) }, shown(card)))));
  return [h("div.picker", rows), h("div.aside", h("p", prompt), buttons)];
}

const takeBack = () => held().length > 0 && button("Take back", () => hold(held().slice(0, -1)));

function cutForBank({ scene, legal }) {
  const players = legal.cut_for_bank.players.toSorted((one, other) => scene.seats[one] - scene.seats[other]);
  const cards = held().slice(0, players.length - 1);
  const take = (card) => {
    const all = [...cards, card];
    hold(all.length < players.length ? all : []);
    if (all.length === players.length) record([{ type: "cut_for_bank", cards: Object.fromEntries(players.map((player, index) => [player, all[index]])) }], "The cut for the bank");
  };
  return { dock: picker(cards, take, ["Cut for the bank. The card of ", h("b", players[cards.length])], takeBack()) };
}

function dealLayout({ legal }) {
  const cards = held();
  const take = (card) => {
    const all = [...cards, card];
    hold(all.length < 4 ? all : []);
    if (all.length >= 4) record([{ type: "deal_layout", cards: all }], `Deal ${all.map(shown).join(" ")}`);
  };
  const corner = ["top left", "top right", "bottom left", "bottom right"][cards.length] ?? "the next for top right";
  return { dock: picker(cards, take, ["Deal: ", h("b", corner)], takeBack() || button("Another cut", () => shuffleOrCut(legal))), taps: { dealt: cards } };
}

function expose(now) {
  const { scene: { hand }, legal, sure } = now;
  const piles = legal.expose.piles ?? [];
  const pile = piles.includes(chosenPile) ? chosenPile : piles[0];
  const take = (card) => record([{ type: "expose", card, pile }], `${pile ? `Pile ${pile}: ` : "Card "}${shown(card)}`);
  const late = hand.places.length ? layoutBets(hand.places) : hand.banker_pile ? hand.piles.flatMap((card, index) => (card || index + 1 === hand.banker_pile ? [] : [{ kind: "pile", pile: index + 1 }])) : [{ kind: "no_ace_deuce_jack" }];
  const buttons = [
    legal.add_to_layout && button("Add to layout", () => record([{ type: "add_to_layout" }], "The card is added")),
    isOffline(now) ? [nextHand(now), bankPassed(now)] : button("Late bet", () => lateBet(now, late)),
  ];
  const turn = (chosen) => link.changed((chosenPile = chosen));
  return { dock: picker([...hand.layout, ...hand.exposed], take, pile ? ["Turn ", h("b", `pile ${pile}`)] : "The next card", buttons), taps: { piles, pile, turn } };
}

/** The usual shuffle and cut, or what is left of it: the banker shuffles, and the player on the right cuts. */
function shuffleAndCut({ scene }, begun) {
  const right = clockwise(scene).at(clockwise(scene).indexOf(scene.banker) - 1);
  const shuffled = begun && scene.hand.last_shuffle === scene.banker;
  chosenPile = null;
  hold([]);
  record([...(shuffled ? [] : [{ type: "shuffle", player: scene.banker }]), { type: "cut", player: right }], "Shuffle and cut");
}

/** Offline, the screen cannot know that a hand has ended, so the clerk says. */
const nextHand = (now) => button("Next hand", () => shuffleAndCut(now, false));
const bankPassed = (now) => button("New banker", () => newBanker(now.scene));
const isOffline = (now) => !now.sure && link.state !== "live";

function betting(now) {
  const last = entries().at(-1);
  const offline = isOffline(now);
  const extend = offline && last.commands[0].type === "deal_layout" && !last.tried && button("Deal has another card", () => dealOn(last));
  return { dock: bettingDock(now, [extend, offline && nextHand(now)].filter(Boolean)), taps: bettingTaps(now) };
}

function betweenHands(now) {
  const { scene, legal } = now;
  const begun = ["shuffling", "cutting"].includes(scene.hand?.phase);
  if (Object.keys(scene.seats).length < 2) return [button("Seat a player", () => seatPlayer(scene), "primary")];
  if (legal.appoint_banker) {
    const appoint = (player) => record([{ type: "appoint_banker", player }], `${player} takes the bank`);
    return h("div.middle", h("p", "Who takes the bank?"), h("div.row", legal.appoint_banker.players.map((player) => button(player, () => appoint(player)))));
  }
  if (!scene.banker) return h("p", "The table goes on once the server has answered.");
  if (!legal.shuffle && !begun) return button("Fund the bank", fundBank, "primary");
  const voided = scene.hand?.layout.length && !scene.hand.places.length;
  return [
    button(voided ? "Redeal" : begun && scene.hand.last_shuffle === scene.banker ? "Cut" : "Shuffle and cut", () => shuffleAndCut(now, begun), "primary"),
    h("div.aside", button("Someone else shuffles or cuts", () => shuffleOrCut(legal)), legal.set_limits && button("Set limits", setLimits), isOffline(now) && bankPassed(now)),
  ];
}

/** The dock's contents, and what can be touched on the felt. */
export function nextStep(now) {
  const { legal } = now;
  keepHeldFor(now);
  if (!legal.close_bets) clearSlip();
  if (legal.open_table) return { dock: h("a.button.primary", { href: `/floor/open?table=${link.view.table}` }, "Open this table again") };
  if (legal.expose) return expose(now);
  if (legal.close_bets) return betting(now);
  if (legal.deal_layout) return dealLayout(now);
  if (legal.cut_for_bank) return cutForBank(now);
  if (!legal.deal_piles) return { dock: betweenHands(now) };
  const deal = (piles, index) => button(`Deal ${piles} piles`, () => record([{ type: "deal_piles", piles }], `Deal ${piles} piles`), index ? "" : "primary");
  return { dock: legal.deal_piles.piles.map(deal) };
}
