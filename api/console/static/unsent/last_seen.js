// The floor's tables as this tablet last saw them, on the floor or in a pit, for when the server cannot be asked.

/** @import {Summary} from "../floor.js" */

const FLOOR = "cutbook/floor";
const PIT = /^cutbook\/[^/]+\/view$/;

/** @type {(tables: Summary[], at: number) => void} */
export function rememberFloor(tables, at) {
  try {
    localStorage.setItem(FLOOR, JSON.stringify({ tables, at }));
  } catch {
    localStorage.removeItem(FLOOR); // What room there is belongs to unsent taps.
  }
}

/**
 * The latest of each table, and when the floor was last live.
 * @type {(shown: Summary[]) => {tables: Summary[], at: number}}
 */
export function lastSeen(shown) {
  const read = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(key) ?? "null");
  const floor = read(FLOOR) ?? { tables: [], at: 0 };
  /** @type {Summary[]} */
  const all = [
    ...Object.keys(localStorage)
      .filter((key) => PIT.test(key))
      .map(read),
    ...shown,
    ...floor.tables,
  ];
  const latest = new Map(all.toSorted((one, other) => one.version - other.version).map((one) => [one.table, one]));
  return { tables: [...latest.values()], at: floor.at };
}
