// The count room's page adds up what its counter enters, and leaves none of it for the next.
import { readAmount } from "./amounts.js";
import { money, setup } from "./dom.js";

const { money: format } = /** @type {{money: import("./amounts.js").MoneyFormat}} */ (setup);
const form = /** @type {HTMLFormElement} */ (document.querySelector("form.count"));
const boxes = [...form.querySelectorAll(".pieces input")].map((box) => /** @type {HTMLInputElement} */ (box));

/** @param {HTMLInputElement} box */
function worth(box) {
  const { name, value, validity } = box;
  if (name !== "loose") return validity.valid ? Number(value) * Number(name.slice("of_".length)) : 0;
  const amount = value ? readAmount(value, format) : 0;
  box.setCustomValidity(typeof amount === "number" ? "" : amount.why);
  return typeof amount === "number" ? amount : 0;
}

function addUp() {
  for (const box of boxes) box.nextElementSibling?.replaceChildren(worth(box) ? money(worth(box), true) : "");
  const total = boxes.reduce((sum, box) => sum + worth(box), 0);
  document.getElementById("total")?.replaceChildren(`Your count: ${money(total, true)}`);
}

/** @param {KeyboardEvent} event */
function moveOn(event) {
  const index = boxes.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (event.key !== "Enter" || index < 0) return;
  event.preventDefault(); // A tablet's Go key would send half a count.
  (boxes[index + 1] ?? form.querySelector("[name=second], button"))?.focus();
}

form.addEventListener("input", addUp);
form.addEventListener("keydown", moveOn);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addUp();
