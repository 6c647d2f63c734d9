// Notes for a supervisor, which go to the log with the taps that they are about.
import { UNPRINTABLE } from "../rules/values.js";
import { newKey } from "../unsent/shelf.js";
import { asTapped } from "./altering.js";
import { outbox, page, shelf } from "./link.js";
import { counted, handNumber } from "./words.js";

/**
 * @import {Entry} from "../unsent/shelf.js"
 * @import {Fate} from "./fates.js"
 */

const NOTES_A_REQUEST = 100;
const AS_TEXT = "\ufe0e"; // keeps a suit from being drawn as an emoji

/** @type {(text: string, longest: number) => string} */
const printable = (text, longest) => [...text.replace(UNPRINTABLE, "\ufffd")].slice(0, longest).join("");

/**
 * A tablet's clock may have been wrong.
 * @param {string} [at]
 */
export const notAhead = (at) => (at && at >= "1970" && at < outbox.now() ? at : outbox.now());

/**
 * Put something that is no tap ahead of all the taps.
 * @param {Pick<Entry, "words" | "note" | "late" | "ofLatePlay">} what
 */
export function sendFirst(what) {
  const { unsent } = outbox;
  const order = shelf.orderBefore(unsent.find((entry) => entry.commands.length));
  const key = newKey();
  shelf.put({ key, order, by: page.me, session: unsent[0].session, commands: [], ...what });
  return key;
}

/** @param {Entry} entry */
function withItsHand(entry) {
  const hand = entry.commands[0]?.meant_for?.hand;
  return hand && handNumber(hand) !== "0" ? `${entry.words}, in hand ${hand}.` : `${entry.words}.`;
}

/** @type {(fates: Fate[], reason?: string, ofLatePlay?: string) => void} */
export function noteFates(fates, reason, ofLatePlay) {
  const notes = fates.map(({ entry, fate, told }) => ({
    at: notAhead(entry.commands[0]?.at),
    tapped_by: entry.tappedBy ?? entry.by,
    fate,
    words: printable([withItsHand(entry), ...told].join(" ").replaceAll(AS_TEXT, ""), 2000),
    commands: printable(JSON.stringify(asTapped(entry).commands), 20_000),
  }));
  for (let start = 0; start < notes.length; start += NOTES_A_REQUEST) {
    const note = { reason: reason && printable(reason, 2000), notes: notes.slice(start, start + NOTES_A_REQUEST) };
    sendFirst({ words: "A note for a supervisor", note, ofLatePlay });
  }
}

/**
 * One note for each person whose entries these are, from their first to their last.
 * @param {Entry[]} entries
 */
export function noteTakeOver(entries) {
  const taps = entries.filter((entry) => !entry.late && !entry.dropped && !entry.ofLatePlay);
  const tapper = (/** @type {Entry} */ entry) => entry.tappedBy ?? entry.by;
  /** @type {(name: string) => Fate} */
  function takenFrom(name) {
    const [entry, ...rest] = taps.filter((one) => tapper(one) === name);
    const last = rest.slice(-1).map(withItsHand);
    return {
      entry,
      fate: "taken_over",
      told: last.map((words) => `Then ${counted(rest.length, "more", "more")}, up to: ${words}`),
    };
  }
  noteFates([...new Set(taps.map(tapper))].filter((name) => name !== page.me).map(takenFrom));
}
