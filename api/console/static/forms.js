// Sends a form without leaving the page, so that a refusal appears beside what was typed; and keeps live parts fresh.
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { signInAgain } from "./sign-in.js";

const parse = (text) => new DOMParser().parseFromString(text, "text/html");

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.dataset.sending) return;
  const question = event.submitter?.dataset.ask;
  if (question && !(await ask("Are you sure?", { note: question, button: event.submitter.textContent }))) return;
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
    const { code, detail } = await answer.json();
    problem = detail;
    if (["not_signed_in", "forged_request"].includes(code) && document.querySelector("meta[name=person]")) {
      if (form.getAttribute("action") === "/sign-out") return location.assign(code === "not_signed_in" ? "/sign-in" : location.href);
      const back = await signInAgain("This was not done. Sign in, and what you typed will still be here.");
      problem = back ? "You are signed in again, but this has not been done yet. Send it again." : "Your sign-in has ended, so this was not done.";
    }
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
    const answer = await fetch(location.href);
    if (answer.status === 401) return location.reload();
    const fresh = parse(await answer.text()).getElementById("live");
    if (fresh && !fresh.isEqualNode(live)) live.replaceWith(fresh);
  } catch {
    // Offline for now; the next round tries again.
  }
  refresh();
}
refresh();
