// Keeps a page's names up to date; and for the pit, the roll that a tablet seats from when it is offline.
// The roll is in IndexedDB, since all the room in localStorage belongs to unsent taps.
import { drawn, hooks, learn, namesOf } from "./names.js";

/**
 * @typedef {object} Found
 * @property {string} player
 * @property {string} name
 * @property {string} shown_as
 * @property {string[]} cards
 * @property {boolean} registered
 * @property {boolean} barred As the server last said.
 * @property {string[]} also Their other ids and typed names.
 * @property {[number, number | null][]} [spans] When they are barred.
 */

const ASK_EVERY_MS = 10_000;
const SOON_MS = 30;

/** @type {{recent: Found[], barred: Found[]}} */
export const roll = { recent: [], barred: [] };

/**
 * Undefined if the server does not answer in time.
 * @type {(path: string, patience?: number) => Promise<any>}
 */
export async function got(path, patience = 6000) {
  try {
    const answer = await fetch(path, { signal: AbortSignal.timeout(patience) });
    return answer.ok ? await answer.json() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Undefined if the browser keeps nothing.
 * @type {(use: (store: IDBObjectStore) => IDBRequest) => Promise<any>}
 */
function stored(use) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("cutbook");
    opening.onupgradeneeded = () => opening.result.createObjectStore("register");
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const request = use(opening.result.transaction("register", "readwrite").objectStore("register"));
      request.onsuccess = request.onerror = () => resolve(request.result);
      opening.result.close();
    };
  });
}

export const keepNames = () => stored((store) => store.put(namesOf(drawn), location.pathname));

/** Whether it was had. */
export async function fetchRoll() {
  const fresh = await got("/floor/roll");
  if (fresh) await stored((store) => store.put(Object.assign(roll, fresh), "roll"));
  return Boolean(fresh);
}

/**
 * @param {() => void} redraw
 * @param {boolean} seats Whether this page seats players, and so needs the roll.
 */
export async function followRegister(redraw, seats) {
  let version = "";
  let soon = 0;
  async function ask() {
    const players = [...drawn];
    const answer = await got(`/floor/names?${new URLSearchParams({ of: players.join("\n") })}`);
    if (!answer) return;
    const unlinked = players.filter((player) => !player.startsWith("p_")).map((player) => [player, player]);
    if (learn({ ...Object.fromEntries(unlinked), ...answer.names })) redraw();
    keepNames();
    if (seats && answer.version !== version && (await fetchRoll())) version = answer.version;
  }
  hooks.stranger = () => {
    clearTimeout(soon);
    soon = setTimeout(ask, SOON_MS);
  };
  const kept = await stored((store) => store.get(location.pathname));
  if (learn({ ...kept, ...namesOf(drawn) })) redraw();
  Object.assign(roll, await stored((store) => store.get("roll")));
  ask();
  setInterval(() => document.hidden || ask(), ASK_EVERY_MS);
  for (const change of ["online", "visibilitychange"]) addEventListener(change, ask);
}
