// The unsent entries that another screen has recorded too. Two tablets may number a hand differently, so it is known by its cards.
import { describe } from "../felt.js";
import { ofType } from "../rules/table/events.js";
import { handFor } from "../rules/table/meant_for.js";
import { placeOf } from "./altering.js";
import { recordedMeanwhile } from "./meanwhile.js";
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
 * @property {string[]} cards Those exposed.
 * @property {Map<string, number>} marks How often it has each.
 */

/** @type {(player: string, terms: Terms) => string} */
const betMark = (player, terms) => `bet: ${player} ${terms.stake} ${describe(terms)}`;

/**
 * What an entry is known by. A bet has a mark for each leg, in any order, and a shuffle and cut is known by its shuffle.
 * @param {Entry} entry
 */
function marksOf({ commands: [first], words }) {
  if (first.type === "shuffle") return [`${first.player} shuffles`];
  if (first.type !== "place_bet") return [words];
  return (first.legs ?? [/** @type {Terms} */ (first)]).map((terms) => betMark(first.player, terms));
}

/** @param {Event[]} events */
function marksOnRecord(events) {
  const [bet] = ofType(events, "bet_placed");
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

/** @param {Row[]} rows */
function theirHands(rows) {
  /** @type {Map<string, Hand>} */
  const hands = new Map();
  for (const { hand: name, events, undone } of recordedMeanwhile(rows) ?? []) {
    if (undone) continue;
    const hand = handIn(hands, name);
    count(hand, marksOnRecord(events), 1);
    hand.layout.push(...ofType(events, "layout_dealt").flatMap(({ cards }) => cards));
    hand.cards.push(...ofType(events, "card_exposed").map(({ card }) => card));
  }
  return hands;
}

/** @param {Row[]} rows */
function ourHands(rows) {
  /** @type {Map<string, Hand>} */
  const hands = new Map();
  for (const { entry } of rows) {
    const [first] = entry.commands;
    const hand = handIn(hands, placeOf(entry).hand ?? "");
    count(hand, marksOf(entry), 1);
    if (first.type === "deal_layout") hand.layout = first.cards;
    if (first.type === "expose") hand.cards.push(first.card);
  }
  return hands;
}

/**
 * Whether two hands are one, whatever their numbers; or undefined, if their cards cannot tell. One may be mis-tapped.
 * @type {(ours: Hand, theirs: Hand) => boolean | undefined}
 */
function areOne(ours, theirs) {
  const shared = (/** @type {"layout" | "cards"} */ part) =>
    ours[part].filter((card, n) => theirs[part][n] === card).length;
  const anywhere = ours.layout.filter((card) => theirs.layout.includes(card)).length;
  if (ours.layout.length && theirs.layout.length) return anywhere < 2 ? false : anywhere >= 4 || undefined;
  const both = Math.min(ours.cards.length, theirs.cards.length);
  const sharesABet = [...ours.marks.keys()].some((mark) => mark.startsWith("bet: ") && theirs.marks.has(mark));
  if (both < 2) return undefined;
  if (shared("cards") === both && (both > 2 || sharesABet)) return true;
  const isWhole = [...ours.marks.keys()].some((mark) => mark.startsWith("Deal "));
  return isWhole && !ours.cards.some((card) => theirs.cards.includes(card)) ? false : undefined;
}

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
