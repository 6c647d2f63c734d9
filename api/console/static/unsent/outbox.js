// Sends a table's entries, in order and each once, and keeps the view of the table that they follow on from.
import { csrf, setup } from "../dom.js";
import { takeOverQueue } from "./first_release.js";
import { differs, outcome } from "./outcomes.js";
import { Shelf } from "./shelf.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Entry, View} from "./shelf.js"
 * @typedef {{words: string, shown: Event[], recorded: Event[]}} Difference
 */

const SLOW_MS = 1000;
const PATIENCE_MS = 6000;
const CHECK_AGAIN = {
  code: "check_again",
  detail: "More was recorded before the late play went in. Look at the list, and enter it again.",
};
const SECOND_PERSON = [
  "second_person_needed",
  "player_barred",
  "wrong_password",
  "own_entry",
  "not_permitted",
  "too_many_requests",
];
const { me, records } = /** @type {{me: string, records: boolean}} */ (setup);

class Unreachable extends Error {}

/** @param {Entry} entry */
export const wantsApproval = (entry) => SECOND_PERSON.includes(entry.refused?.code ?? "");

export class Outbox {
  /** @type {"live" | "offline" | "signed out"} */
  state = "live";
  /** Whether a tap has long gone unanswered. */
  slow = false;
  /** Until the server has answered, this may be a page that the tablet kept. */
  answered = false;
  /** @type {Map<string, string>} A second person's proof, by entry. It is never stored, and is used once. */
  seconds = new Map();
  changed = () => {};
  /** Whether the server is pushing views, so that there is no need to ask for one. */
  isPushed = () => false;
  /** @type {View | undefined} */
  #pushed;
  #busy = false;
  #again = false;

  /**
   * @param {string} table
   * @param {View} [view] As the page has it. A page that was kept may be older than the shelf's.
   */
  constructor(table, view) {
    this.table = table;
    this.shelf = new Shelf(table, (name) => {
      if (name === "view" && this.#followsTheTable) this.view = this.#keptView() ?? this.view;
      this.changed();
    });
    takeOverQueue(this.shelf);
    const kept = this.#keptView();
    this.view = /** @type {View} */ (
      kept && (!view || this.unsent.length || kept.version > view.version) ? kept : view
    );
    if (this.view !== kept) this.shelf.set("view", this.view);
  }

  /** Whoever may not record has no part in what is on the shelf. */
  get entries() {
    return records ? this.shelf.entries : [];
  }

  get unsent() {
    const done = new Set(this.entries.flatMap((entry) => (entry.recorded && entry.late?.keys) || []));
    return this.entries.filter((entry) => !entry.recorded && !done.has(entry.key));
  }

  /** What is unsent for one session. Any for a later one wait their turn. */
  get next() {
    const { unsent } = this;
    return unsent.filter((entry) => entry.session === unsent[0].session);
  }

  /** The entry that the table has no place for. Nothing is sent until the clerk has put things right. */
  get conflict() {
    return this.next.find((entry) => entry.refused && !wantsApproval(entry));
  }

  /** Whoever tapped what is unsent, other than the person signed in. */
  get others() {
    return [...new Set(this.unsent.map((entry) => entry.by))].filter((name) => name !== me);
  }

  /** @returns {Difference[]} Those that the clerk has yet to see. */
  get differences() {
    return this.shelf.get("differences") ?? [];
  }

  /** A note does not wait for the taps behind it. */
  get canSend() {
    const { next } = this;
    return next[0]?.by === me && !next.slice(0, next[0].note ? 1 : undefined).some((entry) => entry.refused);
  }

  /** Unsent play is shown on the view that it was tapped on: a later one may hold some of it already. */
  get #followsTheTable() {
    return !this.unsent.length || Boolean(this.conflict);
  }

  /**
   * Take back a request for late play, with its notes. Its entries stay.
   * @param {Entry} late
   */
  withdraw(late) {
    for (const note of this.entries.filter((entry) => entry.ofLatePlay === late.key)) this.shelf.remove(note);
    this.shelf.remove(late);
  }

  /** The time by the server's clock. */
  now() {
    return new Date(Date.now() + (this.shelf.get("skew") ?? 0)).toISOString();
  }

  /** @param {View} view */
  heard(view) {
    this.#pushed = view;
    if (this.state === "live") this.#showPushed();
    else this.sync();
    this.changed();
  }

  /** Send what is waiting, stopping at a refusal; then look at the table, unless it is about to be pushed. */
  async sync() {
    this.#again = this.#busy;
    if (this.#busy) return;
    this.#busy = true;
    try {
      let willBePushed = false;
      while (this.canSend && (await this.#registerWalkIns()))
        willBePushed = (await this.#send(this.unsent[0])) && this.isPushed();
      if (!willBePushed) await this.#look();
      this.#showPushed();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.state = error.message === "signed out" ? "signed out" : "offline";
    } finally {
      this.#busy = false;
      this.changed();
    }
    if (this.#again && this.state === "live") this.sync();
  }

  /**
   * The server's answer, or null if it cannot be reached.
   * @param {string} path
   */
  async fetch(path) {
    return this.#ask(path).catch(() => null);
  }

  /** @type {(path: string, options?: RequestInit) => Promise<{status: number, body: any}>} */
  async #ask(path, options) {
    let answer;
    let body;
    try {
      answer = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
      body = answer.status === 304 ? {} : await answer.json();
    } catch {
      throw new Unreachable("offline");
    }
    const { status } = answer;
    const signedInAnew = body.code === "forged_request" || (this.state === "signed out" && status < 400);
    if (signedInAnew && sessionStorage.getItem("cutbook/outdated") !== csrf) {
      sessionStorage.setItem("cutbook/outdated", csrf); // Someone has signed in since this page was made.
      location.reload();
    }
    const shutOut = status === 401 || body.code === "forged_request" || (status === 403 && !options?.method);
    const tooFast = status === 429 && !new Headers(options?.headers).has("Cutbook-Second");
    if (shutOut) throw new Unreachable("signed out");
    if (status >= 500 || tooFast || (status >= 400 && !body.code)) throw new Unreachable("offline");
    const skew = Date.parse(answer.headers.get("date") ?? "") - Date.now();
    this.shelf.set("skew", Math.abs(skew) > 5000 ? skew : 0);
    this.state = "live";
    this.answered = true;
    return { status, body };
  }

  /** Before any play, so that no id is on the record without its name. It says whether play can now be sent. */
  async #registerWalkIns() {
    for (const entry of this.entries.filter((one) => one.walkIn)) {
      const options = { method: "POST", headers: { "X-CSRF-Token": csrf }, body: JSON.stringify(entry.walkIn) };
      const { status, body } = await this.#ask("/api/v1/players", options);
      if (!this.entries.some((one) => one.key === entry.key)) continue; // Another window has seen to it.
      if (status === 200 || entry.dropped) this.shelf.put(entry, { walkIn: undefined });
      else this.#refused(entry, body);
    }
    return this.canSend;
  }

  /** @type {(entry: Entry) => {path: string, body: object, after?: string | number}} */
  #request(entry) {
    const { note, late, commands } = entry;
    if (note) return { path: "tap-notes", body: note };
    if (late) {
      const keys = new Set(late.keys);
      const all = this.entries.flatMap((one) => (keys.has(one.key) && !one.dropped ? one.commands : []));
      const body = { commands: all, reason: late.reason, after: late.after };
      return { path: `sessions/${entry.session}/late-play`, body };
    }
    const previous = this.entries[this.entries.indexOf(entry) - 1];
    const after = entry.after ?? previous?.etag ?? previous?.recorded ?? this.view?.etag;
    return { path: "batches", body: { commands: entry.asSent ?? commands }, after };
  }

  /**
   * Whether the table has changed by it.
   * @param {Entry} entry
   */
  async #send(entry) {
    const { path, body: sent, after } = this.#request(entry);
    const second = this.seconds.get(entry.key);
    const headers = new Headers({
      "Content-Type": "application/json",
      "Idempotency-Key": entry.key,
      "X-CSRF-Token": csrf,
    });
    if (after !== undefined) headers.set("If-Match", String(after));
    if (second) headers.set("Cutbook-Second", second);
    this.shelf.put(entry, { tried: true, after });
    const slow = setTimeout(() => Object.assign(this, { slow: true }).changed(), SLOW_MS);
    const options = { method: "POST", headers, body: JSON.stringify(sent) };
    const { status, body } = await this.#ask(`/api/v1/tables/${this.table}/${path}`, options).finally(() => {
      clearTimeout(slow);
      this.slow = false;
    });
    this.seconds.delete(entry.key);
    // A refusal is shown against the table that gave it, so it counts only once that has been seen.
    const table = status === 200 ? undefined : await this.#ask(`/api/v1/tables/${this.table}`);
    if (!this.entries.some((one) => one.key === entry.key && !one.recorded)) return false; // Another window has seen to it.
    if (status !== 200) this.#refused(entry, body);
    else if (entry.note) this.shelf.remove(entry);
    else this.#recorded(entry, body);
    if (table?.status === 200 && this.conflict) this.#show(table.body);
    this.changed();
    return status === 200 && !entry.note && !entry.late;
  }

  /** @type {(entry: Entry, problem: {code: string, detail: string}) => void} */
  #refused(entry, { code, detail }) {
    const refused = { code, detail };
    const first = this.entries.find((one) => one.key === entry.late?.keys[0]);
    if (first && !SECOND_PERSON.includes(code)) {
      this.shelf.put(first, { refused: code === "table_moved_on" ? CHECK_AGAIN : refused });
      this.withdraw(entry);
    } else this.shelf.put(entry, { refused, tried: false, asSent: undefined });
  }

  /** @type {(entry: Entry, answer: {events: Event[], version: number, etag: string}) => void} */
  #recorded(entry, { events, version, etag }) {
    const { words, shown } = entry;
    if (shown && differs(shown, events)) {
      this.shelf.set("differences", [...this.differences, { words, shown, recorded: outcome(events) }]);
    }
    this.shelf.put(entry, { recorded: version, etag, shown: undefined, tried: undefined });
  }

  async #look() {
    const before = this.view;
    const answered = this.entries.filter((entry) => entry.recorded);
    const headers = new Headers(before && { "If-None-Match": before.etag });
    const { status, body } = await this.#ask(`/api/v1/tables/${this.table}`, { headers });
    if (status >= 400 || !this.#followsTheTable) return;
    this.#show(status === 200 && (this.view === before || body.version > this.view.version) ? body : this.view);
    this.#forget(answered); // even those that a view does not reach: the log has gone back, or it was late play
  }

  #showPushed() {
    const view = this.#pushed;
    if (!view || !this.#followsTheTable) return;
    this.#pushed = undefined;
    if (view.version >= this.view.version) this.#show(view);
    else this.sync(); // Either it is late, or the log has gone back.
  }

  /** @param {View} view */
  #show(view) {
    if (view.etag !== this.view?.etag) {
      this.view = view;
      this.shelf.set("view", view);
    }
    this.#forget(this.entries.filter((entry) => entry.recorded && entry.recorded <= view.version));
  }

  /** @param {Entry[]} recorded */
  #forget(recorded) {
    for (const entry of recorded) {
      const keys = new Set(entry.late?.keys);
      for (const part of this.entries.filter((one) => keys.has(one.key))) this.shelf.remove(part);
      this.shelf.remove(entry);
    }
  }

  /** @returns {View | undefined} Not the first release's, from which the rules cannot play on. */
  #keptView() {
    const kept = this.shelf.get("view");
    return kept?.tablet && kept;
  }
}
