// This page's table, and its line to the server.
import { setup } from "../dom.js";
import { Stream } from "../stream.js";
import { Outbox } from "../unsent/outbox.js";
import { tellWhenStuck } from "../unsent/stuck.js";

/**
 * @typedef {object} Setup
 * @property {import("../unsent/shelf.js").View} view
 * @property {{symbol: string, decimals: number}} money
 * @property {string} timezone The site's.
 * @property {string} me
 * @property {boolean} records
 * @property {boolean} supervises
 * @property {string[]} cutters
 */

const POLL_MS = 800;

export const page = /** @type {Setup} */ (setup);
export const outbox = new Outbox(page.view.table, page.view);
export const { shelf } = outbox;

export const redraw = () => outbox.changed();

export function redrawAndSend() {
  redraw();
  outbox.sync();
}

export function connect() {
  const stream = new Stream(`/api/v1/tables/${outbox.table}/live`, outbox.heard.bind(outbox), (silent) => {
    if (silent) outbox.state = "offline";
    redrawAndSend();
  });
  outbox.isPushed = () => stream.open;
  let clock = Date.now() - performance.now();
  setInterval(() => {
    const was = clock;
    clock = Date.now() - performance.now(); // If the tablet's clock has been set, its skew must be found again.
    const upToDate = stream.open && outbox.state === "live" && Math.abs(clock - was) < 1000;
    const toClear = outbox.entries.length > 0 && !outbox.unsent.length;
    if (!(upToDate || document.hidden) || outbox.canSend || toClear) outbox.sync();
  }, POLL_MS);
  for (const change of ["online", "visibilitychange"]) addEventListener(change, () => outbox.sync());
  if (page.records) tellWhenStuck(outbox);
  stream.start();
  outbox.sync();
}
