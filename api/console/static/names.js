// What each player is called today. Commands and events keep the id; only what is drawn has the name.

const ID = /\bp_[0-9a-f]{16}\b/g;
const MOST_REMEMBERED = 150;

/** @type {Map<string, string>} */
const names = new Map();
/** @type {Set<string>} The players that have been drawn, the latest last. */
export const drawn = new Set();
/** Told when a player is drawn for the first time. */
export const hooks = { stranger() {} };

/**
 * Whether anything has changed.
 * @param {Record<string, string>} given
 */
export function learn(given) {
  const news = Object.entries(given).filter(([player, name]) => names.get(player) !== name);
  for (const [player, name] of news) names.set(player, name);
  return news.length > 0;
}

/** @param {Iterable<string>} players */
export const namesOf = (players) =>
  Object.fromEntries([...players].flatMap((player) => (names.has(player) ? [[player, names.get(player)]] : [])));

/** @param {string} player An id, or a typed name, which may be linked to a registered player. */
export function shownAs(player) {
  if (!drawn.delete(player) && !names.has(player)) hooks.stranger();
  drawn.add(player);
  if (drawn.size > MOST_REMEMBERED) drawn.delete([...drawn][0]);
  return names.get(player) ?? player.replace(ID, (id) => `Player #${id.slice(-4)}`);
}

/** @param {string} text */
export const named = (text) => text.replace(ID, shownAs);
