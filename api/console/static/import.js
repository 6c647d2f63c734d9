// Previews a file of play, offers whatever choice would settle it, and then records it.
import { csrf, fill, h, money } from "./dom.js";
import { signInAgain } from "./sign-in.js";

/**
 * @typedef {{option: string, values: Record<string, string>}} Choice
 * @typedef {{line: number, cell?: string, column?: string, message: string, choice?: Choice}} Problem
 * @typedef {{table: string, line: number, start: string | null, end: string | null, session: string | null, closed_days: string[], is_held_up: boolean, words: string}} Sitting
 * @typedef {(option: string, value: string, words: string) => void} Choose
 * @typedef {Record<string, {value: string, words: string}>} Chosen By option.
 *
 * @typedef {object} Imported
 * @property {boolean} recorded
 * @property {string} verdict
 * @property {number} new
 * @property {number} refused
 * @property {Record<string, number>} moved
 * @property {Record<string, number>} accounts
 * @property {Problem[]} problems
 * @property {Sitting[]} sittings
 * @property {string[]} notes
 * @property {Choice | null} assumed
 */

const form = /** @type {HTMLFormElement} */ (document.getElementById("import"));
const outcome = /** @type {HTMLElement} */ (document.getElementById("outcome"));

/** @type {(headings: string[], rows: unknown[][], figures?: boolean) => unknown} */
function table(headings, rows, figures = false) {
  /** @type {(tag: string) => (content: unknown, index: number) => HTMLElement} */
  const cell = (tag) => (content, index) => h(`${tag}.${figures && index ? "figure" : ""}`, content);
  const body = rows.map((row) => h("tr", row.map(cell("td"))));
  return rows.length > 0 && h("table", h("thead", h("tr", headings.map(cell("th")))), h("tbody", body));
}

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

/** @type {(choice: Choice, choose: Choose) => HTMLElement} */
function answersTo({ option, values }, choose) {
  const buttons = Object.entries(values).map(([value, words]) =>
    h("button", { onclick: () => choose(option, value, words) }, words),
  );
  return h("div.actions", buttons);
}

/** @type {(problem: Problem, choose: Choose) => unknown[]} */
function problemRow({ line, cell, column, message, choice }, choose) {
  const links = message
    .split(/(?<=[Hh]and |[Ss]ession )([\w-]+(?:\.\d+){1,2})/)
    .map((part, index) => (index % 2 ? linkTo(part) : part));
  return [line ? String(line) : "", cell, column, [links, choice && answersTo(choice, choose)]];
}

/** @param {string} name Of a hand or a session. */
const linkTo = (name) =>
  h("a", { href: `/${name.split(".").length > 2 ? "hands" : "sessions"}/${name}`, target: "_blank" }, name);

/** @type {(answer: Imported, file: File, chosen: Chosen) => HTMLElement} */
function report(answer, file, chosen) {
  /** @type {(figures: Record<string, number>) => string[][]} */
  const amounts = (figures) => Object.entries(figures).map(([name, amount]) => [name, money(amount, true)]);
  /** @type {Choose} */
  const choose = (option, value, words) => send(file, { ...chosen, [option]: { value, words } }, true);
  const choices = Object.values(chosen).map(({ words }) => words);
  const afresh = !answer.recorded && h("button", { onclick: () => send(file, {}, true) }, "Choose again");
  const canRecord = !answer.recorded && !answer.refused && answer.new > 0;
  const notes = answer.notes.map((note) => h("li", note));
  return h(
    "section.panel",
    h(`p.${answer.refused ? "refusal" : "owed"}`, answer.verdict),
    choices.length > 0 && h("p.actions", `You chose: ${choices.join("; ")}.`, afresh),
    table(
      ["Row", "Cell", "Column", "Problem"],
      answer.problems.map((one) => problemRow(one, choose)),
    ),
    table(["Table", "Row", "Played", "Result"], answer.sittings.map(sittingRow)),
    h("ul", notes),
    canRecord &&
      answer.assumed &&
      h("details", h("summary", "If a name looks wrong"), answersTo(answer.assumed, choose)),
    !answer.refused &&
      h(
        "div.pair",
        table(["Money", "Amount"], amounts(answer.moved), true),
        table(["Account", "Gains"], amounts(answer.accounts), true),
      ),
    canRecord && h("p", h("button.primary", { onclick: () => send(file, chosen, false) }, "Record all of it")),
  );
}

/** Until the function that it gives is called. */
function showProgress() {
  const bar = h("progress", { "aria-label": "Progress" });
  const state = h("p", "Reading the file…");
  fill(outcome, h("section.panel", state, bar));
  const watching = setInterval(async () => {
    const answer = await fetch("/api/v1/imports/progress").catch(() => undefined);
    const { done, total } = answer?.ok ? await answer.json() : { done: 0, total: 0 };
    if (total) fill(state, done ? `${done} of ${total} lines` : `${total} lines read`);
    if (done) Object.assign(bar, { max: total, value: done });
  }, 1000);
  return () => clearInterval(watching);
}

/** @type {(file: File, chosen: Chosen, preview: boolean) => Promise<void>} */
async function send(file, chosen, preview) {
  const stop = showProgress();
  try {
    const options = Object.entries(chosen).map(([option, { value }]) => [option, value]);
    const query = new URLSearchParams([...options, ["dry_run", String(preview)]]);
    const answer = await fetch(`/api/v1/imports?${query}`, {
      method: "POST",
      body: file,
      headers: { "X-CSRF-Token": csrf },
    });
    const body = await answer.json();
    fill(outcome, answer.ok ? report(body, file, chosen) : h("p.refusal", body.detail));
    if (["not_signed_in", "forged_request"].includes(body.code))
      signInAgain("Nothing was imported.").then((back) => (back ? send(file, chosen, true) : undefined));
  } catch {
    fill(
      outcome,
      h("p.refusal", "The file could not be sent. If it has changed, choose it again. Sending it twice is safe."),
    );
  } finally {
    stop();
  }
}

form.onchange = () => fill(outcome);
form.onsubmit = (event) => {
  event.preventDefault();
  send(/** @type {File} */ (new FormData(form).get("file")), {}, true);
};
