// Sends a form without leaving the page, so that a refusal appears beside what was typed; and keeps live parts fresh.
import { h } from "./dom.js";

const parse = (text) => new DOMParser().parseFromString(text, "text/html");

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.dataset.sending) return;
  form.dataset.sending = "yes";
  let problem = "The server cannot be reached. Check the network, then look whether this was done before trying again.";
  try {
    const body = new URLSearchParams(new FormData(form, event.submitter));
    const answer = await fetch(form.getAttribute("action"), { method: "POST", body });
    if (answer.redirected) return location.assign(answer.url);
    if (answer.ok) {
      document.querySelector("main").replaceWith(parse(await answer.text()).querySelector("main"));
      return scrollTo(0, 0);
    }
    problem = (await answer.json()).detail;
  } catch {
    // The message above stands.
  }
  delete form.dataset.sending;
  form.querySelector(".refusal")?.remove();
  form.append(h("p.refusal", { role: "alert" }, problem));
});

document.querySelector("[data-print]")?.addEventListener("click", () => print());

async function refresh() {
  const live = document.querySelector("#live[data-refresh]");
  if (!live) return;
  await new Promise((resume) => setTimeout(resume, live.dataset.refresh * 1000));
  try {
    const fresh = parse(await (await fetch(location.href)).text()).getElementById("live");
    if (fresh && !fresh.isEqualNode(live)) live.replaceWith(fresh);
  } catch {
    // Offline for now; the next round tries again.
  }
  refresh();
}
refresh();
