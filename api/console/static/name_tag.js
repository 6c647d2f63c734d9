// A player's name where room is short. What tells two of one name apart is the last thing to be cut off.
import { h } from "./dom.js";
import { shownAs } from "./names.js";

/** @param {string} player */
export function nameTag(player) {
  const [, name, tail] = shownAs(player).match(/^(.+)( #\w+)$/) ?? [];
  return tail ? [h("bdi", name), h("bdi.tail", tail)] : shownAs(player);
}
