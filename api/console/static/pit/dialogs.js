// The questions that the pit's screen asks.
import { amountPattern, h, minorUnits } from "../dom.js";

const KINDS = {
  text: { maxlength: 2000 },
  name: { maxlength: 64 },
  number: { type: "number", min: 1, max: 99 },
  password: { type: "password" },
};

function input({ name, label, kind = "text", value, choices }) {
  if (choices) return h("label", label, h("select", { name }, choices.map(([value, text]) => h("option", { value }, text))));
  const shape = kind === "amount" ? { inputmode: "decimal", pattern: amountPattern(), title: "An amount, such as 25 or 12.50" } : KINDS[kind];
  return h("label", label, h("input", { name, value, required: true, autocomplete: "off", ...shape }));
}

/** Resolves to the answers, or to null if it is cancelled. A `blind` dialog hides the table's figures. */
export function ask(title, { note, fields = [], button = "Record", blind = false }) {
  return new Promise((resolve) => {
    const form = h("form.stack", h("h2", { id: "question" }, title), note && h("p", note), fields.map(input),
      h("div.actions", h("button.primary", button), h("button", { type: "button", onclick: () => finish(null) }, "Cancel")));
    const dialog = h(`dialog.${blind ? "blind" : ""}`, { "aria-labelledby": "question", oncancel: () => finish(null) }, form);
    function finish(answers) {
      dialog.remove();
      resolve(answers);
    }
    form.onsubmit = (event) => {
      event.preventDefault();
      const typed = new FormData(form);
      const read = ({ name, kind, choices }) => {
        const text = typed.get(name);
        return kind === "amount" ? minorUnits(text) : kind === "number" ? Number(text) : kind === "password" || choices ? text : text.trim();
      };
      finish(Object.fromEntries(fields.map((field) => [field.name, read(field)])));
    };
    document.body.append(dialog);
    dialog.showModal();
  });
}

export const secondPersonFields = (who) => [
  { name: "name", label: `${who}'s name`, kind: "name" },
  { name: "password", label: `${who}'s password`, kind: "password" },
];

export function credentials({ name, password }) {
  return name && `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${name}:${password}`)))}`;
}
