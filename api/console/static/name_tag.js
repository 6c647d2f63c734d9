// A player's name where room is short. What tells two of one name apart is not cut off with the rest.
import { h } from "./dom.js";
import { shownAs } from "./names.js";

/** @param {string} player */
function partsOf(player) {
  const [, name = shownAs(player), tail] = shownAs(player).match(/^(.+)( #\w+)$/) ?? [];
  return { name, tail: tail && h("bdi.tail", tail) };
}

/**
 * For one line.
 * @param {string} player
 */
export function nameTag(player) {
  const { name, tail } = partsOf(player);
  return tail ? [h("bdi", name), tail] : name;
}

/**
 * For two lines: the seat, and then the name.
 * @type {(seat: string, player: string) => HTMLElement[]}
 */
export function seatAndName(seat, player) {
  const { name, tail } = partsOf(player);
  return [h("small", tail ? seat.replace("Seat ", "") : seat, tail), h("span", name)];
}
