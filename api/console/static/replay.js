// Steps or plays through a hand on the drawn table. Each step has its own address.
import { fill, h, setup } from "./dom.js";
import { felt } from "./felt.js";

const SECONDS_A_STEP = 1.8;
const $ = (id) => document.getElementById(id);
const links = [...document.querySelectorAll("#steps a")];
let step = setup.step;
let timer = null;

function show(wanted, remember = true) {
  step = Math.min(Math.max(wanted, 1), links.length);
  const { scene, words } = setup.moves[step - 1];
  const link = links[step - 1];
  fill($("felt"), felt(scene));
  fill($("words"), link.parentNode.matches(".struck") && h("span.tag.warn", "struck"), words.map((line) => h("p", line)));
  fill($("where"), `Step ${step} of ${links.length}`);
  links.forEach((one) => one.removeAttribute("aria-current"));
  link.setAttribute("aria-current", "step");
  $("steps").scrollTop = link.offsetTop - $("steps").clientHeight / 3;
  if (remember) history.replaceState(null, "", link.href);
  if (step === links.length) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  fill($("play"), "Play");
}

function go(wanted) {
  pause();
  show(wanted);
}

$("back").onclick = () => go(step - 1);
$("forward").onclick = () => go(step + 1);
$("play").onclick = () => {
  if (timer) return pause();
  timer = setInterval(() => show(step + 1), SECONDS_A_STEP * 1000);
  fill($("play"), "Pause");
  show(step === links.length ? 1 : step + 1);
};
links.forEach((link, index) => link.addEventListener("click", (event) => {
  event.preventDefault();
  go(index + 1);
}));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey && !event.target.matches("input, select")) go(step + by);
});
show(step, false);
