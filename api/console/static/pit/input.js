// Fingers and keys: a double tap counts once, and a card can be typed.
import { isAsking } from "../dialogs.js";

const SWIPE_GAP_MS = 500;
const DOUBLE_TAP = { ms: 400, pixels: 24 };

/** @type {MouseEvent | undefined} */
let lastTap;
let typed = "";
let lastEnter = -Infinity;
let burst = { keys: "", at: -Infinity };

/**
 * The second half of a double tap is dropped, whatever has come to be under the finger. Chips do add up.
 * @param {MouseEvent} event
 */
function onTap(event) {
  const target = /** @type {Element} */ (event.target);
  if (!event.detail || !target.closest("button")) return;
  const near =
    lastTap && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
  if (lastTap && near && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = target.closest("[data-repeats]") ? undefined : event;
}

/** @param {string} selector */
const press = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(`#dock ${selector}`))?.click();

/**
 * What a card reader has just typed, if this key is the Enter that ends it.
 * @param {KeyboardEvent} event
 */
function swipeEndedBy({ key, timeStamp }) {
  const keys = timeStamp - burst.at < SWIPE_GAP_MS ? burst.keys : "";
  burst = { keys: key === "Enter" ? "" : (key.length > 1 ? keys : keys + key).slice(-64), at: timeStamp };
  return key === "Enter" && /\d{3}/.test(keys) ? keys : undefined;
}

/** @param {string} card */
function lookUpToSeat(card) {
  /** @type {HTMLElement | null} */ (document.querySelector("button[data-key='Seat']"))?.click();
  const box = /** @type {HTMLInputElement | null} */ (document.querySelector("dialog.seating [name=player]"));
  if (box) Object.assign(box, { value: card }).dispatchEvent(new Event("input"));
  box?.select(); // The next swipe takes the place of this one.
}

/**
 * A card is typed as its rank and then its suit: 7h, 10d. Enter is the big button, and Backspace takes a card back.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (isAsking() || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const swiped = swipeEndedBy(event);
  if (swiped) {
    event.preventDefault();
    return lookUpToSeat(swiped);
  }
  if (event.key === "Enter" && !(/** @type {Element} */ (event.target).matches("a, button:focus-visible"))) {
    event.preventDefault();
    if (event.timeStamp - lastEnter > DOUBLE_TAP.ms) press("button.primary");
    lastEnter = event.timeStamp;
  }
  if (event.key === "Backspace") press("[data-key='Take back']");
  if (event.key.length > 1) return;
  typed = (typed + event.key.toLowerCase()).slice(-3);
  const [, rank, suit] = typed.match(/(10|[2-9tjqka])([shdc])$/) ?? [];
  if (rank) press(`[data-card='${rank.replace("10", "t").toUpperCase()}${suit}']`);
}

export function listen() {
  document.addEventListener("click", onTap, true);
  document.addEventListener("keydown", onKey);
}
