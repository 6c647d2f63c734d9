// Finding a player to seat: on the server, or else among those that this tablet has.
import { got, roll } from "../roll.js";
import { outbox } from "./link.js";

/** @import {Found} from "../roll.js" */

const PATIENCE_MS = 1500;
const MOST_FOUND = 30;

/** @param {string} name */
const wordsOf = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} typed */
const cardAsKept = (typed) => typed.replace(/^\s*[;%]|\?\s*$|[\s-]/g, "").toUpperCase();

/** @param {string} typed */
export const looksLikeACard = (typed) => /\d{4}|^\d+$/.test(cardAsKept(typed)) && !/\p{L}{2}\s/u.test(typed.trim());

/** @type {(one: Found, typed: string) => boolean} */
export const hasCard = (one, typed) => one.cards.includes(cardAsKept(typed));

/** @type {(one: Found, typed: string) => boolean} */
export const hasName = (one, typed) => String(wordsOf(one.name)) === String(wordsOf(typed));

/** @type {(one: Found, typed: string) => boolean} */
function matches(one, typed) {
  const words = [one.name, ...one.also].flatMap(wordsOf);
  const begins = (/** @type {string} */ part) => words.some((word) => word.startsWith(part));
  return !typed || hasCard(one, typed) || (wordsOf(typed).length > 0 && wordsOf(typed).every(begins));
}

/** @type {(player: string, name: string) => Found} */
export const walkIn = (player, name) => ({
  player,
  name,
  shown_as: name,
  cards: [],
  registered: true,
  barred: false,
  also: [],
});

/** @returns {Found[]} The walk-ins that the server has yet to be told of. */
export const unregistered = () =>
  outbox.entries.flatMap((entry) => (entry.walkIn ? [walkIn(entry.walkIn.player, entry.walkIn.name)] : []));

/**
 * The tablet judges a bar by its dates, since one may begin or end while it is offline.
 * @param {string} typed
 */
function onThisTablet(typed) {
  const now = Date.parse(outbox.now());
  const holds = (/** @type {Found} */ one) => one.spans?.some(([from, to]) => from <= now && now < (to ?? Infinity));
  const barred = new Set(roll.barred.filter(holds).flatMap((one) => [one.player, ...one.also]));
  const all = [...unregistered(), ...roll.recent, ...(typed ? roll.barred : [])].filter((one) => matches(one, typed));
  const found = new Map(all.map((one) => [one.player, { ...one, barred: barred.has(one.player) }]));
  const isExact = (/** @type {Found} */ one) => Number(hasCard(one, typed) || hasName(one, typed));
  return [...found.values()].sort((one, other) => isExact(other) - isExact(one)).slice(0, MOST_FOUND);
}

/**
 * It is `whole` if the server has been asked.
 * @type {(typed: string) => Promise<{found: Found[], whole: boolean}>}
 */
export async function lookUp(typed) {
  const query = new URLSearchParams({ like: typed, limit: String(MOST_FOUND) });
  const answer = outbox.state === "live" && (await got(`/api/v1/players/search?${query}`, PATIENCE_MS));
  if (!answer) return { found: onThisTablet(typed), whole: false };
  return { found: [...unregistered().filter((one) => matches(one, typed)), ...answer.players], whole: true };
}
