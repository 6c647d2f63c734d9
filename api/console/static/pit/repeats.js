// The unsent entries that another screen has recorded too. Two tablets may number a hand differently, so it is known by its cards.
import { describe } from "../felt.js";
import { ofType } from "../rules/table/events.js";
import { handFor } from "../rules/table/meant_for.js";
import { asTapped, placeOf } from "./altering.js";
import { recordedMeanwhile, seenBefore } from "./meanwhile.js";
import { lateStart, missedTheClose } from "./now.js";
import { entryWords } from "./words.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Terms} from "../rules/values.js"
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Row} from "./rehearsal.js"
 *
 * @typedef {object} Hand As one side has it.
 * @property {string[]} layout
 * @property {{card: string, pile?: number | null}[]} cards Those exposed.
 * @property {boolean} [isWhole] This side has it from the deal of its piles.
 * @property {Map<string, number>} marks How often it has each.
 */

/** @type {(player: string, terms: Terms) => string} */
const betMark = (player, terms) => `bet: ${player} ${terms.stake} ${describe(terms)}`;

/**
 * What an entry is known by. A bet has a mark for each leg, in any order; a shuffle and cut is known by its shuffle;
 * and a card by itself, since two tablets may number the piles differently.
 * @param {Entry} entry
 */
function marksOf({ commands: [first], words }) {
  if (first.type === "shuffle") return [`${first.player} shuffles`];
  if (first.type === "expose") return [first.card];
  if (first.type !== "place_bet") return [words];
  return (first.legs ?? [/** @type {Terms} */ (first)]).map((terms) => betMark(first.player, terms));
}

/** @param {Event[]} events */
function marksOnRecord(events) {
  const [[bet], [exposed]] = [ofType(events, "bet_placed"), ofType(events, "card_exposed")];
  if (exposed) return [exposed.card];
  return bet ? Object.values(bet.legs).map((terms) => betMark(bet.player, terms)) : [entryWords(events)];
}

/** @type {(hands: Map<string, Hand>, name: string) => Hand} */
function handIn(hands, name) {
  const hand = hands.get(name) ?? { layout: [], cards: [], marks: new Map() };
  hands.set(name, hand);
  return hand;
}

/** @type {(hand: Hand, marks: string[], more: number) => void} */
function count(hand, marks, more) {
  for (const mark of marks) hand.marks.set(mark, (hand.marks.get(mark) ?? 0) + more);
}

/** @type {(hand: Hand, events: Event[]) => void} */
function addRecorded(hand, events) {
  count(hand, marksOnRecord(events), 1);
  hand.layout.push(...ofType(events, "layout_dealt").flatMap(({ cards }) => cards));
  hand.cards.push(...ofType(events, "card_exposed"));
}

/** @param {Row[]} rows */
function theirHands(rows) {
  /** @type {Map<string, Hand>} */
  const hands = new Map();
  for (const { hand, events, undone } of recordedMeanwhile(rows) ?? [])
    if (!undone) addRecorded(handIn(hands, hand), events);
  return hands;
}

/** @param {Row[]} rows */
function ourHands(rows) {
  /** @type {Map<string, Hand>} */
  const hands = new Map();
  const seen = seenBefore(rows);
  const goesOn = rows.find(({ entry }) => !entry.inserted && placeOf(asTapped(entry)).hand === seen[0]?.hand);
  if (goesOn) for (const { events } of seen) addRecorded(handIn(hands, placeOf(goesOn.entry).hand ?? ""), events);
  for (const { entry } of rows) {
    const [first] = entry.commands;
    const hand = handIn(hands, placeOf(entry).hand ?? "");
    count(hand, marksOf(entry), 1);
    if (first.type === "deal_layout") hand.layout = first.cards;
    if (first.type === "expose") hand.cards.push(first);
    if (first.type === "deal_piles") hand.isWhole = true;
  }
  return hands;
}

/**
 * Whether two hands are one, whatever their numbers; or undefined, if their cards cannot tell. One may be mis-tapped.
 * @type {(ours: Hand, theirs: Hand) => boolean | undefined}
 */
function areOne(ours, theirs) {
  const anywhere = ours.layout.filter((card) => theirs.layout.includes(card)).length;
  if (ours.layout.length && theirs.layout.length) return anywhere < 2 ? false : anywhere >= 4 || undefined;
  const sharesABet = [...ours.marks.keys()].some((mark) => mark.startsWith("bet: ") && theirs.marks.has(mark));
  const agree = (/** @type {boolean[]} */ alike) => alike.length >= (sharesABet ? 2 : 3) && alike.every(Boolean);
  const [fewer, more] = [ours.cards, theirs.cards].sort((one, other) => one.length - other.length);
  const inOrder = fewer.map(({ card }, n) => more[n].card === card);
  const inAnyOrder = more.map(({ card }) => fewer.some((one) => one.card === card));
  const theirPiles = byPile(theirs);
  const onPiles = [...byPile(ours)].flatMap(([pile, card]) =>
    theirPiles.has(pile) ? theirPiles.get(pile) === card : [],
  );
  if ([inOrder, inAnyOrder, onPiles].some(agree)) return true;
  return ours.isWhole && fewer.length > 1 && 2 * inAnyOrder.filter(Boolean).length < fewer.length ? false : undefined;
}

/** @param {Hand} hand */
const byPile = ({ cards }) => new Map(cards.filter(({ pile }) => pile).map(({ pile, card }) => [pile, card]));

/**
 * For each of our hands, the other screens' record of it.
 * @param {Row[]} rows
 */
function twinHands(rows) {
  const interrupted = missedTheClose() && lateStart()?.interrupted;
  const playedOnAs = rows[0].before.session.table.hand?.name;
  const [ours, theirs] = [ourHands(rows), theirHands(rows)];
  /** @type {Map<string, Hand>} */
  const twins = new Map();
  /** @type {(find: (name: string, hand: Hand) => string | false | undefined) => void} */
  function pair(find) {
    for (const [name, hand] of ours) {
      const other = (!twins.has(name) && find(name, hand)) || "none";
      const twin = theirs.get(other);
      if (twin && theirs.delete(other)) twins.set(name, twin);
    }
  }
  /** @type {(wanted: boolean | undefined) => (name: string, hand: Hand) => string | false} */
  const byNumber = (wanted) => (name, hand) => {
    const other = interrupted && name === playedOnAs ? interrupted : name;
    const twin = theirs.get(other);
    return twin !== undefined && areOne(hand, twin) === wanted && other;
  };
  pair(byNumber(true));
  pair((_, hand) => [...theirs].find(([, twin]) => areOne(hand, twin))?.[0]);
  pair(byNumber(undefined));
  return twins;
}

/**
 * The rows that would be on the record twice. Each entry of another screen answers for one row.
 * @param {Row[]} rows
 */
export function repeats(rows) {
  const twins = twinHands(rows);
  const twinOf = (/** @type {Entry} */ entry) => handIn(twins, placeOf(entry).hand ?? "");
  const struck = new Set();
  for (const { entry, events, before, after } of rows) {
    if (entry.dropped) count(twinOf(entry), marksOf(entry), -1);
    else if (events[0]?.type !== "entry_struck") continue;
    else if (before.last?.key) struck.add(before.last.key);
    else count(handIn(twins, handFor(before.session.table, { type: "strike" })), marksOnRecord(after.struck), -1);
  }
  /** @param {Row} row */
  function takesItsTwin({ entry }) {
    const [twin, marks] = [twinOf(entry), marksOf(entry)];
    const found = marks.every((mark) => (twin.marks.get(mark) ?? 0) > 0);
    if (found) count(twin, marks, -1);
    return found;
  }
  return new Set(rows.filter((row) => !row.entry.dropped && !struck.has(row.entry.key) && takesItsTwin(row)));
}
