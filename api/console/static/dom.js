// What every script shares. Text is only ever added as text, never as markup.
import { learn, named } from "./names.js";

export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "{}");
learn(setup.names ?? {});
export const csrf = document.querySelector("meta[name=csrf]").content;

/** An element: h("button.primary", {onclick}, "Go"). Children that are null or false are left out. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element[key] = value;
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : ["title", "aria-label"].includes(key) ? named(value) : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null).map((child) => (typeof child === "string" ? named(child) : child)));
  return element;
}

/** Minor units as money; unless `full`, without a fraction that is all zeros. */
export function money(amount, full = false) {
  const { symbol, decimals } = setup.money;
  const digits = String(Math.abs(amount)).padStart(decimals + 1, "0");
  const whole = digits.slice(0, digits.length - decimals).replace(/\B(?=(\d{3})+$)/g, ",");
  const part = digits.slice(digits.length - decimals);
  return `${amount < 0 ? "-" : ""}${symbol}${whole}${part && (full || Number(part)) ? `.${part}` : ""}`;
}
