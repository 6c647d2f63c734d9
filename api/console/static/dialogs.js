// The questions that a page asks.
import { readAmount } from "./amounts.js";
import { fill, h, setup } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"text" | "name" | "seat" | "password" | "amount"} [kind]
 * @property {string | number} [value]
 * @property {[string | number, string][]} [choices]
 * @property {string[]} [suggestions]
 * @property {boolean} [optional]
 *
 * @typedef {Record<string, any>} Answers
 *
 * @typedef {object} Question
 * @property {unknown} [note]
 * @property {string} [problem] What was wrong the last time.
 * @property {Field[]} [fields]
 * @property {unknown} [below] What comes after the fields.
 * @property {(form: HTMLFormElement) => void} [opened]
 * @property {string} [button]
 * @property {string | null} [cancel]
 * @property {"blind" | "wide" | "alarm" | "seating"} [style] A blind dialog hides the table's figures.
 * @property {(answers: Answers) => string | undefined | Promise<string | undefined>} [submit]
 *   Acts on the answers. If it gives a refusal, the dialog stays open with that.
 */

const { money: format } = /** @type {{money: import("./amounts.js").MoneyFormat}} */ (setup);

/** @param {Field} field */
function input({ name, label, kind = "text", value, choices, suggestions, optional }) {
  if (choices) {
    const options = choices.map(([choice, text]) => h("option", { value: choice, selected: choice === value }, text));
    return h("label", label, h("select", { name }, options));
  }
  const shape = {
    text: () => ({ maxlength: 2000 }),
    name: () => ({ maxlength: 64 }),
    seat: () => ({ type: "number", min: 1, max: 99 }),
    password: () => ({ type: "password" }),
    amount: () => ({ inputmode: "decimal", maxlength: 40 }),
  }[kind]();
  const list =
    suggestions &&
    h(
      "datalist",
      { id: `${name}s` },
      suggestions.map((one) => h("option", { value: one })),
    );
  const box = h("input", { name, value, required: !optional, autocomplete: "off", list: list?.id, ...shape });
  return h("label", label, box, list);
}

/** @type {(field: Field, text: string) => string | number | {why: string}} */
function read({ kind, choices }, text) {
  if (kind === "amount") return readAmount(text, format);
  if (kind === "seat") return Number(text);
  return kind === "password" || choices ? text : text.trim();
}

export const isAsking = () => document.querySelector("dialog.question") !== null;

/**
 * Resolves to the answers, or to null if it is cancelled.
 * @type {(title: string, question: Question) => Promise<Answers | null>}
 */
export function ask(title, question) {
  const { note, problem, fields = [], below, opened, button = "Record", cancel = "Cancel", style, submit } = question;
  return new Promise((resolve) => {
    /** @param {Answers | null} answers */
    function finish(answers) {
      dialog.remove();
      resolve(answers);
    }
    const refusal = h("div", { role: "alert" });
    const refuse = (/** @type {string} */ why) => fill(refusal, h("p.refusal", why));
    const go = /** @type {HTMLButtonElement} */ (h("button.primary", button));
    const leave = cancel && h("button", { type: "button", onclick: () => finish(null) }, cancel);
    const told = note != null && h("div.note", { tabindex: style === "wide" && 0 }, note);
    const parts = [
      h("h2", { id: "question" }, title),
      told,
      fields.map(input),
      refusal,
      below,
      h("div.actions", go, leave),
    ];
    const form = /** @type {HTMLFormElement} */ (h("form.stack", parts));
    const dialog = /** @type {HTMLDialogElement} */ (
      h(`dialog.question.${style ?? ""}`, { "aria-labelledby": "question", onclose: () => finish(null) }, form)
    );
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (go.disabled) return;
      const typed = new FormData(form);
      const answers = Object.fromEntries(fields.map((one) => [one.name, read(one, String(typed.get(one.name)))]));
      const misread = Object.values(answers).find((answer) => typeof answer === "object");
      if (misread) return refuse(misread.why);
      go.disabled = true;
      const why = await submit?.(answers);
      go.disabled = false;
      if (why) refuse(why);
      else finish(answers);
    };
    if (problem) refuse(problem);
    document.body.append(dialog);
    dialog.showModal();
    opened?.(form);
  });
}
