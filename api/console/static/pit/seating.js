// Seating a player: a swipe of their card, a few letters and a tap, or a new name and a tap.
import { ask } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { learn, shownAs } from "../names.js";
import { fetchRoll, keepNames } from "../roll.js";
import { freeSeat } from "../rules/table/legal.js";
import { newKey } from "../unsent/shelf.js";
import { page } from "./link.js";
import { hasCard, hasName, looksLikeACard, lookUp, unregistered, walkIn } from "./look_up.js";
import { latestEntrySince } from "./now.js";
import { record } from "./tap.js";

/**
 * @import {Found} from "../roll.js"
 * @import {Now} from "./now.js"
 */

const MOST_SHOWN = 9;
const PAUSE_MS = 80; // A card reader types faster than this, and so is looked up once.
const NEW = "new";
const OFFLINE = "Offline: only recent and barred players are on this tablet.";

/** @type {(now: Now, one: Found) => number | undefined} */
const seatOf = ({ table }, one) => [one.player, ...one.also].map((player) => table.seats.get(player)).find(Boolean);

/**
 * Whom the Seat button, or Enter, means; or why that cannot be told.
 * @type {(typed: string) => Promise<Found | typeof NEW | {why: string}>}
 */
async function meantBy(typed) {
  if (!typed) return { why: "Tap a player, type a name, or swipe a card." };
  const { found, whole } = await lookUp(typed);
  const namesakes = found.filter((one) => hasName(one, typed));
  const exact = found.find((one) => hasCard(one, typed)) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  if (exact) return exact;
  if (mayBeBarred(typed, found))
    return { why: "A player of that name is barred. Tap the one that you mean; for anyone new, call a supervisor." };
  if (looksLikeACard(typed)) return { why: `${whole ? "No player has that card." : OFFLINE} Type their name instead.` };
  return found.length ? { why: "Tap the one that you mean, or New player." } : NEW;
}

/**
 * Only a supervisor seats a new player under the name of one who is barred.
 * @type {(typed: string, found: Found[]) => boolean}
 */
const mayBeBarred = (typed, found) => !page.supervises && found.some((one) => one.barred && hasName(one, typed));

/** @type {(now: Now, one: Found, seat: number, isNew: boolean) => string | undefined} */
function sit(now, one, seat, isNew) {
  if (one.barred) return `${one.shown_as} is barred, and cannot be seated. Call a supervisor.`;
  if (now.table.cutter && hasName(one, now.table.cutter)) return `${one.shown_as} is the Cutter, who does not play.`;
  if (seatOf(now, one)) return `${one.shown_as} has seat ${seatOf(now, one)} already.`;
  const { player, name } = one;
  learn({ [player]: one.shown_as });
  shownAs(player);
  keepNames();
  const toRegister = isNew || unregistered().some((other) => other.player === player);
  const refusal = record(
    now,
    [{ type: "seat_player", player, seat }],
    undefined,
    toRegister ? { player, name } : undefined,
  );
  return refusal && refusal.message + latestEntrySince(now);
}

/** @type {(now: Now, typed: string, seat: number) => string | undefined} */
function sitAsNew(now, typed, seat) {
  const name = typed.split(/\s+/).join(" ");
  if (!/[\p{L}\p{N}]/u.test(name) || /[\p{Cc}\u2028-\u202e\u2066-\u2069]|\bp_[0-9a-f]{16}\b/u.test(name))
    return "A name needs a letter or a digit, and no character that cannot be printed.";
  return sit(now, walkIn(`p_${newKey().slice(0, 16)}`, name), seat, true);
}

/** @param {Found} one */
const cardOf = ({ cards: [card], registered }) => (card ? `card ${card.slice(-8)}` : !registered && "typed");

/** @type {(now: Now, one: Found, choose: (one: Found) => void) => HTMLElement} */
function choice(now, one, choose) {
  const seat = seatOf(now, one);
  const aside = one.barred ? h("span.tag.warn", "barred") : h("small.dim", seat ? `seat ${seat}` : cardOf(one));
  return h(
    "button",
    { type: "button", disabled: Boolean(seat), onclick: () => choose(one) },
    h("span", one.shown_as),
    aside,
  );
}

/** @param {Now} now */
export function seatPlayer(now) {
  const list = h("div.found", { role: "group", "aria-label": "Players" });
  /** @type {Found | typeof NEW | undefined} */
  let tapped;
  /** @param {HTMLFormElement} form */
  function opened(form) {
    const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("player"));
    /** @param {Found | typeof NEW} one */
    const choose = (one) => {
      tapped = form.reportValidity() ? one : undefined;
      form.requestSubmit();
    };
    /** @type {(typed: string, found: Found[], whole: boolean) => void} */
    function show(typed, found, whole) {
      const offered = found.filter((one) => typed || !(one.barred || seatOf(now, one))).slice(0, MOST_SHOWN);
      const anew = h("button.new", { type: "button", onclick: () => choose(NEW) }, h("span", `New player: ${typed}`));
      const rows = [
        ...(typed && !looksLikeACard(typed) && !mayBeBarred(typed, found) ? [anew] : []),
        ...offered.map((one) => choice(now, one, choose)),
      ];
      fill(list, rows, !whole && h("p.dim", OFFLINE));
    }
    async function search() {
      const typed = box.value.trim();
      const { found, whole } = await lookUp(typed);
      if (typed === box.value.trim()) show(typed, found, whole);
    }
    let pause = 0;
    box.oninput = () => {
      clearTimeout(pause);
      pause = setTimeout(search, PAUSE_MS);
    };
    search();
    fetchRoll();
  }
  return ask("Seat a player", {
    fields: [
      { name: "player", label: "Name or card", kind: "name", optional: true },
      { name: "seat", label: "Seat", kind: "seat", value: freeSeat(now.table) },
    ],
    below: list,
    opened,
    button: "Seat",
    style: "seating",
    async submit({ player: typed, seat }) {
      const one = tapped ?? (await meantBy(typed));
      tapped = undefined;
      const why = one === NEW ? sitAsNew(now, typed, seat) : "why" in one ? one.why : sit(now, one, seat, false);
      // The next swipe takes the place of this one.
      if (why)
        /** @type {HTMLInputElement | null} */ (list.closest("form")?.querySelector("[name=player]") ?? null)?.select();
      return why;
    },
  });
}
