// The page that imports play: what a preview says of each sitting, and of the money.
import { h, money } from "./dom.js";
import { learn } from "./names.js";
import { offer, table } from "./upload.js";

/**
 * @typedef {{table: string, line: number, start: string | null, end: string | null, session: string | null, closed_days: string[], is_held_up: boolean, words: string}} Sitting
 *
 * @typedef {object} Imported
 * @property {number} new
 * @property {number} refused
 * @property {Record<string, number>} moved
 * @property {Record<string, number>} accounts
 * @property {Record<string, string>} names
 * @property {Sitting[]} sittings
 */

/**
 * As on the site's own clock, whose offset the time has.
 * @param {string} time
 */
const onTheClock = (time) =>
  new Date(`${time.slice(0, 16)}Z`).toLocaleString("en-GB", { timeZone: "UTC", dateStyle: "full", timeStyle: "short" });

/** @param {Sitting} sitting */
function sittingRow({ table: name, line, start, end, closed_days, is_held_up, words }) {
  const until = start && end && (start.slice(0, 10) === end.slice(0, 10) ? end.slice(11, 16) : onTheClock(end));
  const closed = closed_days.length > 0 && [h("span.tag.warn", "day closed"), " "];
  const untimed = is_held_up ? "Not known yet" : "No times";
  return [name, String(line), start ? `${onTheClock(start)} to ${until}` : untimed, [closed, words]];
}

/** @type {(figures: Record<string, number>) => string[][]} */
const amounts = (figures) => Object.entries(figures).map(([name, amount]) => [name, money(amount, true)]);

/** @param {Imported} answer */
function read(answer) {
  learn(answer.names);
  return {
    refused: answer.refused > 0,
    hasNews: answer.new > 0,
    above: table(["Table", "Row", "Played", "Result"], answer.sittings.map(sittingRow)),
    below: h(
      "div.pair",
      table(["Money", "Amount"], amounts(answer.moved), true),
      table(["Account", "Gains"], amounts(answer.accounts), true),
    ),
  };
}

offer({ path: "/api/v1/imports", progress: "/api/v1/imports/progress", button: "Record all of it", read });
