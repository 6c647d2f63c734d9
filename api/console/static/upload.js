// Previews a file, offers whatever choice would settle it, and then sends it for good.
import { csrf, fill, h } from "./dom.js";
import { signInAgain } from "./sign-in.js";

/**
 * @typedef {{option: string, values: Record<string, string>}} Choice
 * @typedef {{line: number, cell?: string, column?: string, message: string, choice?: Choice}} Problem
 * @typedef {(option: string, value: string, words: string) => void} Choose
 * @typedef {Record<string, {value: string, words: string}>} Chosen By option.
 * @typedef {{recorded: boolean, verdict: string, problems: Problem[], notes: string[], assumed: Choice | null}} Answer
 *
 * @typedef {object} Upload What a page makes of the server's answer, beyond its verdict, problems and notes.
 * @property {string} path
 * @property {string} button
 * @property {string} [progress] Where to ask how far it has got.
 * @property {(answer: any) => {refused: boolean, hasNews: boolean, above?: unknown, below?: unknown}} read
 */

const form = /** @type {HTMLFormElement} */ (document.getElementById("upload"));
const outcome = /** @type {HTMLElement} */ (document.getElementById("outcome"));

/** @type {(headings: string[], rows: unknown[][], figures?: boolean) => unknown} */
export function table(headings, rows, figures = false) {
  /** @type {(tag: string) => (content: unknown, index: number) => HTMLElement} */
  const cell = (tag) => (content, index) => h(`${tag}.${figures && index ? "figure" : ""}`, content);
  const body = rows.map((row) => h("tr", row.map(cell("td"))));
  return rows.length > 0 && h("table", h("thead", h("tr", headings.map(cell("th")))), h("tbody", body));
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

/** @type {(upload: Upload, answer: Answer, file: File, chosen: Chosen) => HTMLElement} */
function report(upload, answer, file, chosen) {
  const { refused, hasNews, above, below } = upload.read(answer);
  /** @type {Choose} */
  const choose = (option, value, words) => send(upload, file, { ...chosen, [option]: { value, words } }, true);
  const choices = Object.values(chosen).map(({ words }) => words);
  const afresh = !answer.recorded && h("button", { onclick: () => send(upload, file, {}, true) }, "Choose again");
  const canRecord = !answer.recorded && !refused && hasNews;
  const notes = answer.notes.map((note) => h("li", note));
  return h(
    "section.panel",
    h(`p.${refused ? "refusal" : "owed"}`, answer.verdict),
    choices.length > 0 && h("p.actions", `You chose: ${choices.join("; ")}.`, afresh),
    table(
      ["Row", "Cell", "Column", "Problem"],
      answer.problems.map((one) => problemRow(one, choose)),
    ),
    above,
    h("ul", notes),
    canRecord &&
      answer.assumed &&
      h("details", h("summary", "If a name looks wrong"), answersTo(answer.assumed, choose)),
    !refused && below,
    canRecord && h("p", h("button.primary", { onclick: () => send(upload, file, chosen, false) }, upload.button)),
  );
}

/**
 * Until the function that it gives is called.
 * @param {string} [path]
 */
function showProgress(path) {
  const bar = h("progress", { "aria-label": "Progress" });
  const state = h("p", "Reading the file…");
  fill(outcome, h("section.panel", state, bar));
  const watching = setInterval(async () => {
    const answer = path ? await fetch(path).catch(() => undefined) : undefined;
    const { done, total } = answer?.ok ? await answer.json() : { done: 0, total: 0 };
    if (total) fill(state, done ? `${done} of ${total} lines` : `${total} lines read`);
    if (done) Object.assign(bar, { max: total, value: done });
  }, 1000);
  return () => clearInterval(watching);
}

/** @type {(upload: Upload, file: File, chosen: Chosen, preview: boolean) => Promise<void>} */
async function send(upload, file, chosen, preview) {
  const stop = showProgress(upload.progress);
  try {
    const options = Object.entries(chosen).map(([option, { value }]) => [option, value]);
    const query = new URLSearchParams([...options, ["dry_run", String(preview)]]);
    const answer = await fetch(`${upload.path}?${query}`, {
      method: "POST",
      body: file,
      headers: { "X-CSRF-Token": csrf },
    });
    const body = await answer.json();
    fill(outcome, answer.ok ? report(upload, body, file, chosen) : h("p.refusal", body.detail));
    if (["not_signed_in", "forged_request"].includes(body.code))
      signInAgain("Nothing was imported.").then((back) => (back ? send(upload, file, chosen, true) : undefined));
  } catch {
    fill(
      outcome,
      h("p.refusal", "The file could not be sent. If it has changed, choose it again. Sending it twice is safe."),
    );
  } finally {
    stop();
  }
}

/** @param {Upload} upload */
export function offer(upload) {
  form.onchange = () => fill(outcome);
  form.onsubmit = (event) => {
    event.preventDefault();
    send(upload, /** @type {File} */ (new FormData(form).get("file")), {}, true);
  };
}
