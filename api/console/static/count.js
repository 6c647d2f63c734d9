// The count room's page adds up what its counter enters, and leaves none of it for the next.
import { amountPattern, minorUnits, money } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.count"));
const boxes = [...form.querySelectorAll(".pieces input")].map((box) => /** @type {HTMLInputElement} */ (box));

/** @param {HTMLInputElement} box */
function worth({ name, value, validity }) {
  if (!value || !validity.valid) return 0;
  return name === "loose" ? minorUnits(value) : Number(value) * Number(name.slice("of_".length));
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

Object.assign(boxes[boxes.length - 1], { pattern: amountPattern(), title: "An amount, such as 25 or 12.50" });
form.addEventListener("input", addUp);
form.addEventListener("keydown", moveOn);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addUp();
