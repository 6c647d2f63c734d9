// Draws a table as it lies, for the pit and for a replay.
import { h, money } from "./dom.js";
import { seatAndName } from "./name_tag.js";
import { shownAs } from "./names.js";

export const SUITS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const MOST_STAKES = 4;

export const rankOf = (card) => card[0].replace("T", "10");
export const shown = (card) => rankOf(card) + SUITS[card[1]];
export const nameOf = (card) => `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1]]}`;
export const colourOf = (card) => ("hd".includes(card[1]) ? "red" : "");

export function describe({ kind, on, against, side, pile }) {
  if (side) return `${side} doubler`;
  if (on) return against ? `${on} against ${against}` : `circle on ${on}`;
  return pile ? `pile ${pile}` : kind.replace("no_ace_deuce_jack", "no ace, deuce or jack");
}

function face(card) {
  return h(`span.card.${colourOf(card)}`, { role: "img", "aria-label": nameOf(card), "data-part": `card ${card}` }, h("b", rankOf(card), h("small", SUITS[card[1]])), h("i", SUITS[card[1]]));
}

function stakes(bets) {
  const chips = bets.slice(0, bets.length > MOST_STAKES ? MOST_STAKES - 1 : MOST_STAKES).map(({ bet, player, seat, terms, status, unpaid }) =>
    h(`span.stake.${unpaid && status === "returned" ? "unpaid" : status}`, { "data-part": `bet ${bet}` }, `${seat ? `${seat}: ` : ""}${money(terms.stake)}${terms.against ? ` v ${terms.against}` : ""} ${shownAs(player)}`));
  const more = bets.length - chips.length;
  return h("span.stakes", chips, more > 0 && h("span.stake", `and ${more} more`));
}

/** A button if these terms are on offer, and otherwise only a place to put things. */
function spot(name, terms, taps, ...children) {
  if (!terms) return h(`div.${name}`, children);
  const label = `Bet: ${describe(terms)}`;
  return h(`button.${name}`, { "aria-label": label, "data-key": label, onclick: () => taps.bet(terms) }, children);
}

function layout(hand, taps) {
  const offered = taps.terms ?? [];
  const places = hand.places.slice(0, 4).map(({ rank, cards, matched }, index) => {
    const own = offered.filter((terms) => terms.on === rank);
    const versus = own.filter((terms) => terms.against).map((terms) => spot("spot", terms, taps, h("small", "v"), terms.against));
    return h(`div.place.p${index}.${matched ? "matched" : ""}`,
      spot("cards", own.find((terms) => !terms.against), taps, cards.map(face)),
      versus.length ? h("div.versus", versus) : stakes(hand.bets.filter((bet) => bet.terms.on === rank)));
  });
  const sides = ["top", "bottom", "left", "right"].map((side) => {
    const terms = offered.find((one) => one.side === side);
    const bets = hand.bets.filter((bet) => bet.terms.side === side);
    if (terms) return spot(`side.${side}.spot`, terms, taps, h("span.spot-name", describe(terms)));
    return h(`div.side.${side}`, bets.length > 0 && [h("small", side), side === "top" || side === "bottom" ? [...stakes(bets).children] : stakes(bets)]);
  });
  const added = hand.places.slice(4).map(({ cards, matched }) => h(`span.${matched ? "matched" : ""}`, face(cards[0])));
  return [h("div.layout", places, sides), added.length > 0 && h("div.added", h("small", "Added"), added)];
}

/** Cards as dealt, before they have become a layout, or when they make a void one. */
function dealt(cards) {
  const corners = [0, 1, 2, 3].map((index) =>
    h(`div.place.p${index}`, h("div.cards", cards[index] ? face(cards[index]) : h("span.card.blank"), index === 1 && cards.slice(4).map(face))));
  return h("div.layout", corners);
}

function piles(hand, taps) {
  const drawn = hand.piles.map((card, index) => {
    const pile = index + 1;
    const inside = [
      h("small", pile === hand.banker_pile ? "Banker's" : `Pile ${pile}`),
      card ? face(card) : h("span.card.back", { role: "img", "aria-label": "unseen", "data-part": `pile ${pile}` }),
      stakes(hand.bets.filter((bet) => bet.terms.pile === pile)),
    ];
    if (!taps.piles?.includes(pile)) {
      const terms = taps.terms?.find((one) => one.pile === pile);
      return spot(terms ? "pile.spot" : "pile", terms, taps, inside);
    }
    return h("button.pile.spot", { "aria-pressed": String(pile === taps.pile), "data-key": `pile ${pile}`, onclick: () => taps.turn(pile) }, inside);
  });
  const anywhere = taps.terms?.find((terms) => !terms.pile);
  return [h("div.piles", drawn), anywhere && spot("spot", anywhere, taps, describe(anywhere)), stakes(hand.bets.filter((bet) => !bet.terms.pile))];
}

function seats(scene, taps) {
  return Object.entries(scene.seats).sort((one, other) => one[1] - other[1]).map(([player, seat]) => {
    const inside = seatAndName(player === scene.banker ? `Banker · ${seat}` : `Seat ${seat}`, player);
    if (!taps.players?.includes(player)) return h(`div.seat.${player === scene.banker ? "banker" : ""}`, { title: shownAs(player) }, inside);
    return h("button.seat", { "aria-pressed": String(player === taps.player), "data-key": `seat ${seat}`, onclick: () => taps.seat(player) }, inside);
  });
}

/** `taps` says what can be touched: `players` and `seat`, `terms` and `bet`, `piles` and `turn`; and cards being `dealt`. */
export function felt(scene, taps = {}) {
  const seated = new Map(Object.entries(scene.seats));
  const hand = scene.hand && { ...scene.hand, bets: scene.hand.bets.map((bet) => ({ ...bet, seat: seated.get(bet.player) })) };
  let cloth = h("p", hand ? "The cards are not dealt." : "No hand is on the table.");
  if (taps.dealt) cloth = dealt(taps.dealt);
  else if (hand?.places.length) cloth = layout(hand, taps);
  else if (hand?.layout.length) cloth = [dealt(hand.layout), h("p", "Void layout")];
  else if (hand?.piles.length) cloth = piles(hand, taps);
  const exposed = hand?.places.length ? hand.exposed : [];
  return [
    h("div.seats", { tabindex: Object.keys(scene.seats).length > 9 && 0 }, seats(scene, taps)),
    h("div.cloth", cloth),
    h("div.rail",
      h("div.shown", exposed.map((card) => h("span", face(card)))),
      scene.cutter != null && h("p", h("small", `Box · ${scene.cutter.slice(0, 14)}`), h("b", money(scene.box))),
      h("p", h("small", "Bank"), h("b", { id: "bank" }, money(scene.bank)))),
  ];
}
