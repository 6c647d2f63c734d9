// A command that says where it belongs is refused anywhere else.
import { Refusal } from "../refusal.js";
import { nameOfHand } from "./state.js";

/**
 * @import {Command, MeantFor} from "./commands.js"
 * @import {Table} from "./state.js"
 */

/**
 * The hand that a command would belong to now.
 * @type {(table: Table, command: Pick<Command, "type">) => string}
 */
export function handFor(table, command) {
  const startsOne = command.type === "shuffle" && !table.hand;
  return nameOfHand(table, table.hands + Number(startsOne));
}

/** @type {(table: Table, strikableEntry: number | undefined, command: Command, meant: MeantFor) => void} */
export function checkPlace(table, strikableEntry, command, { hand, banker, entry }) {
  if (entry && command.type !== "strike") throw new Refusal("invalid", "Only an undo is meant for an entry.");
  const here = handFor(table, command);
  if (hand && hand !== here) {
    const instead = here.endsWith(".0") ? "no hand has started" : `would go into hand ${here}`;
    throw new Refusal("wrong_place", `This was meant for hand ${hand}, but ${instead}.`);
  }
  if (banker && banker !== table.banker) {
    const holder = table.banker ?? "nobody";
    throw new Refusal("wrong_place", `This was meant for the bank of ${banker}, but ${holder} holds the bank.`);
  }
  if (entry && entry !== strikableEntry) {
    throw new Refusal("wrong_place", "The entry that this undo was meant for is not the latest. Nothing is struck.");
  }
}
