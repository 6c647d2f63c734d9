// The floor's tiles, kept as the server pushes them, and whether they can be believed.

import { fill, h, money, setup } from "./dom.js";
import { install, keep } from "./installed.js";
import { shownAs } from "./names.js";
import { followRegister } from "./roll.js";
import { Stream } from "./stream.js";
import { lastSeen, rememberFloor } from "./unsent/last_seen.js";
import { sendUnsent } from "./unsent/on_floor.js";

/**
 * @typedef {object} Summary
 * @property {string} table
 * @property {number} session
 * @property {number} version It is 0 for a table that the log no longer has.
 * @property {boolean} open
 * @property {string} game
 * @property {string | null} banker
 * @property {number} bank
 * @property {number} players
 * @property {string | null} phase
 * @property {string} waiting_for
 * @property {string[]} alerts
 *
 * @typedef {{tables: Summary[], titles: Record<string, string>, records: boolean, made: string}} Setup
 * @typedef {"live" | "offline" | "signed out"} Link
 */

const ASK_EVERY_MS = 3000;
const PATIENCE_MS = 6000;
const KEPT_IF_OLDER_MS = 10_000;
const { tables, titles, records, made } = /** @type {Setup} */ (setup);
const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, Summary & {tile: HTMLElement}>} */
const shown = new Map();
/** @type {Link} */
let link = "live";
/** Until the server has answered, this may be a page that the tablet kept. */
let liveAt = Date.parse(made);
let answered = false;
let asking = false;
/** The `notices` that the stream last gave, and those for which the page was last fetched. */
const notices = { pushed: "", shown: "" };

/** @param {string[]} alerts */
const warnings = (alerts) => alerts.flatMap((one) => [" ", h("span.tag.warn", one)]);

/** @param {Summary} table */
function inPlay({ bank, banker, players, phase, alerts, waiting_for }) {
  const tags = [h("span.tag", phase ?? "between hands"), warnings(alerts)];
  const people = `${banker ? `Banker ${shownAs(banker)} · ` : ""}${players} seated`;
  return [h("p.big", money(bank, true)), h("p", people), h("p", tags), h("p.dim", waiting_for)];
}

/** @param {Summary} table */
function closed({ table, session, alerts }) {
  const again = h("a.button", { href: `/floor/open?${new URLSearchParams({ table })}` }, `Open ${table} again`);
  return [h("p.dim", `Closed, after session ${session}.`, warnings(alerts)), ...(records ? [h("p", again)] : [])];
}

/**
 * Only what has changed is replaced, so that a link is never taken from under a finger.
 * @param {HTMLElement} tile
 * @param {Summary} table
 */
function redraw(tile, table) {
  const name = h("h2", h("a", { href: `/pit/${table.table}` }, table.table), " ", h("small", titles[table.game]));
  const fresh = [name, ...(table.open ? inPlay(table) : closed(table))];
  for (const [index, line] of fresh.entries()) {
    if (!tile.children[index]) tile.append(line);
    else if (!line.isEqualNode(tile.children[index])) tile.children[index].replaceWith(line);
  }
  while (tile.children.length > fresh.length) tile.lastChild?.remove();
  tile.classList.toggle("open", table.open);
}

/**
 * @param {Summary[]} changed
 * @param {boolean} whole Whether these are all the tables that there are.
 */
function show(changed, whole) {
  const before = [...shown].map(([name, { open }]) => [name, open]).join();
  const named = new Set(changed.map((one) => one.table));
  for (const name of shown.keys()) if (whole && !named.has(name)) shown.delete(name);
  for (const table of changed) {
    const tile = shown.get(table.table)?.tile ?? h("article.panel.tile");
    if (table.version) {
      redraw(tile, table);
      shown.set(table.table, { ...table, tile });
    } else shown.delete(table.table);
  }
  part("empty").hidden = shown.size > 0;
  if (before === [...shown].map(([name, { open }]) => [name, open]).join()) return;
  if (answered) keep(); // so that the floor has these tables to offer when it opens offline
  const inOrder = [...shown].sort(([a, one], [b, other]) => Number(other.open) - Number(one.open) || (a < b ? -1 : 1));
  part("tiles").replaceChildren(...inOrder.map(([, { tile }]) => tile));
}

const summaries = () => [...shown.values()].map(({ tile: _, ...table }) => table);

function remember() {
  if (link !== "live" || !answered) return;
  liveAt = Date.now();
  rememberFloor(summaries(), liveAt);
}

/** A page that the tablet kept is older than what it has seen since. */
function showLastSeen() {
  const seen = lastSeen(summaries());
  show(seen.tables, true);
  liveAt = Math.max(liveAt, seen.at);
}

/** @param {Link} now */
function say(now) {
  if (now !== "live") (answered ? remember : showLastSeen)();
  link = now;
  const minutes = Math.floor((Date.now() - liveAt) / 60_000);
  const old = minutes < 1 ? "may be out of date" : `are up to ${minutes} minute${minutes > 1 ? "s" : ""} old`;
  const why = link === "offline" ? "The server, or its database, is not answering." : "Your sign-in has ended.";
  const signIn = link === "signed out" && h("a", { href: "/sign-in?next=/floor" }, "Sign in again");
  const warning = h("p.refusal", h("strong", "Not live."), ` ${why} These figures ${old}. `, signIn);
  if (link === "live") fill(part("stale"));
  else if (!warning.isEqualNode(part("stale").firstChild)) fill(part("stale"), warning);
  fill(
    part("link"),
    link === "live" ? h("span.tag", answered ? "Live" : "Connecting…") : h("span.tag.warn", "Not live"),
  );
  part("tiles").classList.toggle("stale", link !== "live");
}

/** Fetch this page again: for its notices, and for its tables too unless they are being pushed. */
async function ask() {
  if (asking || document.hidden || (stream.open && notices.pushed === notices.shown)) return;
  asking = true;
  const { pushed } = notices;
  try {
    const answer = await fetch("/floor", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const fresh = page.getElementById("notices");
    if (fresh) {
      if (!fresh.isEqualNode(part("notices"))) part("notices").replaceWith(fresh);
      notices.shown = pushed;
      answered = true;
      if (!stream.open) show(JSON.parse(page.getElementById("setup")?.textContent ?? "").tables, true);
    }
    if (!stream.open) say(fresh ? "live" : [401, 403].includes(answer.status) ? "signed out" : "offline");
  } catch {
    if (!stream.open) say("offline");
  }
  asking = false;
}

let first = true;

/** @param {{tables: Summary[], notices: string}} news */
function heard(news) {
  show(news.tables, first);
  first = false;
  const wasLive = answered && link === "live";
  answered = true;
  if (!wasLive) say("live");
  if (news.notices !== notices.pushed) {
    notices.pushed = news.notices;
    ask();
  }
}

/** @param {boolean} silent */
function lost(silent) {
  first = true;
  if (silent) say("offline");
  ask();
}

const stream = new Stream("/api/v1/floor/live", heard, lost);
show(tables, true);
say(Date.now() - liveAt > KEPT_IF_OLDER_MS ? "offline" : "live");
stream.start();
sendUnsent(part("unsent"));
followRegister(() => show(summaries(), true), false);
install();
setInterval(ask, ASK_EVERY_MS);
addEventListener("visibilitychange", ask);
for (const leaving of ["visibilitychange", "pagehide"]) addEventListener(leaving, remember);
