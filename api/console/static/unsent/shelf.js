// What a tablet keeps about one table, in the browser's storage, so that it outlasts a reload.
// Each entry has a key of its own there, so that no window can overwrite another's tap.

/**
 * @import {Command} from "../rules/table/commands.js"
 * @import {Event} from "../rules/table/events.js"
 * @import {HandedOver} from "../rules/handed_over.js"
 * @import {Terms} from "../rules/values.js"
 *
 * @typedef {object} View The table as the server gives it.
 * @property {string} table
 * @property {number} session
 * @property {number} version
 * @property {string} etag
 * @property {boolean} open
 * @property {string | null} warning
 * @property {{entered_by: string}} last
 * @property {HandedOver} tablet
 *
 * @typedef {object} Entry One tap, until the server's view shows it.
 * @property {string} key Its idempotency key.
 * @property {number} order
 * @property {string} by Who sends it.
 * @property {string} [tappedBy] Who tapped it, if it has been taken over.
 * @property {string} words
 * @property {number} session
 * @property {Command[]} commands
 * @property {{player: string, name: string}} [walkIn] Someone whom it seats, and who has yet to be registered.
 * @property {Event[]} [shown] What the tablet said would follow.
 * @property {number} [from] The session's version when it was tapped. The first release kept none.
 * @property {string | number} [after] The table's ETag when it was tapped, if no other entry was before it.
 * @property {{player: string, terms: Terms}} [bet] The bet that it is about, whose label a repair may change.
 * @property {string} [strikes] The key of the entry that it undoes, if this tablet made that.
 * @property {boolean} [tried] It may have been recorded.
 * @property {Command[]} [asSent] How the first release tried it, without its place. The server knows it again only so.
 * @property {{code: string, detail: string}} [refused]
 * @property {number} [recorded] The table's version after it.
 * @property {string} [etag]
 * @property {boolean} [dropped]
 * @property {Partial<Pick<Entry, "order" | "session" | "commands" | "from">>} [tapped] What a repair has altered, as it was.
 * @property {boolean} [moved] The clerk has moved it up or down.
 * @property {number} [tookAlong] By how many hands it has moved, with the entries after it.
 * @property {{replaces?: string}} [inserted] A repair put it among the others, perhaps in place of one.
 * @property {{reason: string, keys: string[], replaces?: string[], after?: string}} [late] It is no tap, but sends these
 *   entries as late play, if the table still has the ETag against which they were checked.
 * @property {object} [note] It is no tap, but notes of what became of some.
 * @property {string} [ofLatePlay] The key of the late play that a note is about, and follows.
 */

const QUEUE = /^cutbook\/([^/]+)\/(?:entry\/|queue$|stuck$)/;

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The tables for which this tablet may hold entries, or has said that it does. */
export const tablesOnShelf = () => new Set(Object.keys(localStorage).flatMap((key) => QUEUE.exec(key)?.[1] ?? []));

/**
 * How many entries a clerk would say that these are: what is sent among the taps counts only when it is alone.
 * @param {Entry[]} entries
 */
export const howMany = (entries) =>
  entries.filter((entry) => entry.commands.length && !entry.dropped).length || entries.length;

export class Shelf {
  /** @type {Entry[]} In order. */
  entries = [];
  #prefix;

  /**
   * @param {string} table
   * @param {(name: string) => void} changedElsewhere Told what another window has written.
   */
  constructor(table, changedElsewhere) {
    this.#prefix = `cutbook/${table}/`;
    this.#readAll();
    addEventListener("storage", ({ key }) => {
      if (key === null) this.#readAll();
      else if (!key.startsWith(this.#prefix)) return;
      const name = key?.slice(this.#prefix.length) ?? "";
      if (name.startsWith("entry/")) this.#take(name.slice("entry/".length), this.get(name));
      changedElsewhere(name);
    });
  }

  /** @type {(name: string) => any} */
  get(name) {
    return JSON.parse(localStorage.getItem(this.#prefix + name) ?? "null") ?? undefined;
  }

  /** @type {(name: string, value: unknown) => void} Undefined takes it off the shelf. */
  set(name, value) {
    if (value === undefined) localStorage.removeItem(this.#prefix + name);
    else localStorage.setItem(this.#prefix + name, JSON.stringify(value));
  }

  /** @type {(entry: Entry, change?: Partial<Entry>) => void} */
  put(entry, change) {
    const changed = { ...(this.entries.find((one) => one.key === entry.key) ?? entry), ...change };
    this.set(`entry/${entry.key}`, changed);
    this.#take(entry.key, changed);
  }

  /** @param {Entry} entry */
  remove({ key }) {
    this.set(`entry/${key}`, undefined);
    this.#take(key, undefined);
  }

  /**
   * The order for a new entry: just before this one, or at the end.
   * @param {Entry} [next]
   */
  orderBefore(next) {
    if (!next) return (this.entries.at(-1)?.order ?? 0) + 1;
    const index = this.entries.findIndex((one) => one.key === next.key);
    const { order } = this.entries[index];
    const previous = this.entries[index - 1]?.order ?? order - 2;
    if (order - previous > 1e-6) return (previous + order) / 2;
    // There is no room left between them. The last moves first, so that the order holds at every step.
    const shifted = (/** @type {number} */ was) => was + Number(was >= order);
    for (const one of this.entries.toReversed()) {
      const tapped = one.tapped?.order === undefined ? one.tapped : { ...one.tapped, order: shifted(one.tapped.order) };
      if (one.order >= order || tapped !== one.tapped) this.put(one, { order: shifted(one.order), tapped });
    }
    return order;
  }

  #readAll() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${this.#prefix}entry/`));
    this.entries = keys.map((key) => this.get(key.slice(this.#prefix.length))).sort(inOrder);
  }

  /** @type {(key: string, entry: Entry | undefined) => void} */
  #take(key, entry) {
    const others = this.entries.filter((one) => one.key !== key);
    this.entries = entry ? [...others, entry].sort(inOrder) : others;
  }
}

/** @type {(one: Entry, other: Entry) => number} */
const inOrder = (one, other) => one.order - other.order || (one.key < other.key ? -1 : 1);
