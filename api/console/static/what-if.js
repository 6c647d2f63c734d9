// Draws the record and the other version, and makes each card, pile and bet a link to the editor that the server names.
import { setup } from "./dom.js";
import { felt } from "./felt.js";

/**
 * @typedef {{editor: string, changed: boolean}} Tap
 * @typedef {{scene: object, dealt: string[] | null, taps: Record<string, Tap>}} Felt
 */

/** `address` is this page's, with the change so far. */
const { address, felts } = /** @type {{address: string, felts: Felt[]}} */ (setup);

/**
 * @param {Element} part
 * @param {Tap} tap
 */
function makeTappable(part, { editor, changed }) {
  const link = document.createElement("a");
  link.href = `${address}&${new URLSearchParams({ edit: editor })}`;
  link.className = part.className;
  link.classList.toggle("changed", changed);
  const name = part.matches(".back") ? part.getAttribute("data-part") : (part.ariaLabel ?? part.textContent);
  link.ariaLabel = `Change ${name}`;
  link.append(...part.childNodes);
  part.replaceWith(link);
}

/**
 * @param {Element} place
 * @param {Felt} version
 */
function draw(place, { scene, dealt, taps }) {
  place.replaceChildren(...felt(scene, { dealt }));
  for (const part of place.querySelectorAll("[data-part]")) {
    const tap = taps[part.getAttribute("data-part") ?? ""];
    if (tap) makeTappable(part, tap);
  }
}

/**
 * An editor takes no place in the history, so Back takes back the last edit.
 * @param {HTMLDialogElement} editor
 */
function openEditor(editor) {
  editor.close();
  editor.showModal();
  editor.addEventListener("cancel", () => location.replace(address));
  editor.querySelector("a.cancel")?.addEventListener("click", (event) => {
    event.preventDefault();
    location.replace(address);
  });
  editor.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target), event.submitter);
    location.replace(`?${new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]))}`);
  });
}

for (const [index, version] of felts.entries()) draw(document.querySelectorAll(".felt")[index], version);
const editor = document.querySelector("dialog");
if (editor) openEditor(editor);
