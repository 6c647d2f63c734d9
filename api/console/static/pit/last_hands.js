// The last hands, with what was collected and paid in each: from this tablet, and further back from the server.
import { ask } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { shown } from "../felt.js";
import { ofType } from "../rules/table/events.js";
import { outbox } from "./link.js";
import { passing, paymentList, paymentsOf } from "./payments.js";
import { latestFirst } from "./rehearsal.js";
import { entryWords, handNumber } from "./words.js";

/**
 * @import {Event} from "../rules/table/events.js"
 * @import {Table} from "../rules/table/state.js"
 * @import {Now} from "./now.js"
 */

const MOST_HANDS = 10;

/** @param {Event[][]} entries */
function byHand(entries) {
  /** @type {Map<string, Event[][]>} */
  const hands = new Map();
  /** @type {Event[][]} */
  let current = [];
  for (const events of entries) {
    if (events[0].type === "hand_started") {
      current = [];
      hands.set(events[0].hand, current);
    }
    current.push(events);
  }
  return hands;
}

/** @type {(name: string, entries: Event[][], table: Table, unsent: boolean) => HTMLElement} */
function handSection(name, entries, table, unsent) {
  const all = entries.flat();
  const payments = paymentsOf(entries, table);
  const dealt = ofType(all, "layout_dealt").flatMap((event) => event.cards);
  const cards = [dealt, ofType(all, "card_exposed").map((event) => event.card)].filter((some) => some.length);
  const state = ofType(all, "hand_voided").length ? "void" : ofType(all, "hand_completed").length ? "" : "in play";
  const title = `Hand ${handNumber(name)}`;
  const passes = entries.flatMap((events) => passing(events) ?? []);
  return h(
    "section",
    h(
      "h3",
      unsent ? [title, h("span.tag.warn", "unsent")] : h("a", { href: `/hands/${name}` }, title),
      state && h("span.tag", state),
    ),
    h("p.dim", cards.map((some) => some.map(shown).join(" ")).join(", then ")),
    payments.length > 0 && paymentList(payments, table, 0),
    ofType(all, "mispay_recorded").map((mispay) => h("p", `${entryWords([mispay])}.`)),
    passes.map(({ title, text }) => h("p", h("b", `${title}. `), text)),
  );
}

/** @param {Now} now */
export async function lastHands({ last, table }) {
  const keys = new Set(outbox.unsent.map((entry) => entry.key));
  const standing = [...latestFirst(last)].reverse();
  const unsent = new Set(standing.filter(({ key }) => key && keys.has(key)).map((one) => one.events));
  const own = byHand(standing.map((one) => one.events));
  const list = h("div.hands");
  /** @param {Map<string, Event[][]>} further */
  function draw(further) {
    const first = Number(handNumber([...own.keys()][0] ?? `..${table.hands + 1}`));
    const older = [...further].filter(
      ([name]) => name.split(".")[1] === String(table.session) && Number(handNumber(name)) < first,
    );
    const hands = [...older, ...own].slice(-MOST_HANDS).reverse();
    const sections = hands.map(([name, entries]) =>
      handSection(
        name,
        entries,
        table,
        entries.some((one) => unsent.has(one)),
      ),
    );
    fill(list, sections.length ? sections : h("p.dim", "No hand has been played since the table opened."));
  }
  draw(new Map());
  ask("The last hands", { note: list, button: "Close", cancel: null, style: "wide" });
  const answer = await outbox.fetch(`/pit/${table.table}/hands`);
  if (answer?.status === 200) draw(byHand(answer.body));
  else if (own.size < Math.min(MOST_HANDS, table.hands)) list.append(h("p.dim", "Earlier hands need the network."));
}
