// The right of the screen: what to collect and pay, in order; the bank passing; the bets; and what is unsent.
import { h, money, setup } from "../dom.js";
import { describe } from "../felt.js";
import { record } from "./queue.js";

const VERBS = { collect: "Collect", pay: "Pay", return: "Return" };
const IN_THE_LIST = ["bet_collected", "bet_paid", "bet_returned", "house_cut_taken", "cutter_settled", "bank_passed"];

const brief = ({ on, against, side, pile }) => (against ? `${on} v ${against}` : (on ?? side ?? (pile ? `pile ${pile}` : "")));

function payments(list, seats) {
  const lines = list.length + list.filter((one) => one.cut || one.due > one.amount).length;
  return h(`ol.payments.${lines > 11 ? "crowded" : lines > 5 ? "many" : ""}`, list.map(({ action, player, amount, due, cut }) => {
    const how = [due > amount && `only part of the ${money(due)} won`, cut > 0 && `cut ${money(cut)}, so ${money(amount - cut)} to the player`].filter(Boolean);
    const seat = Object.hasOwn(seats, player) ? `${seats[player]} · ` : "";
    return h(`li.${action}`, h("span.verb", VERBS[action]), h("span.who", seat + player), h("b", money(amount)), how.length > 0 && h("span.how", how.join("; ")));
  }));
}

function passing(events) {
  const passed = events.find((event) => event.type === "bank_passed");
  const split = events.find((event) => event.type === "cutter_settled");
  if (!passed) return null;
  const why = { exhausted: "Bank exhausted", ace_turned: "An ace takes the bank", deal_limit: "Deal limit reached", table_closed: "Table closed" }[passed.reason];
  const to = passed.next_banker ?? (passed.tied && `the winner of a cut: ${passed.tied.join(", ")}`);
  return h(`div.passing.${passed.reason}`, { role: "alert" },
    h("strong", why ?? "The bank passes"),
    h("p", to && `It passes to ${to}. `, passed.returned > 0 && `${passed.banker} takes back ${money(passed.returned)}.`),
    split && h("p", h("b", `Cutter's split: house ${money(split.house_share)}, ${split.banker} ${money(split.banker_share)}.`)));
}

function bets({ scene, legal }) {
  const open = (scene.hand?.bets ?? []).filter((bet) => bet.status === "open");
  return open.length > 0 && [h("h2", "Open bets, the latest first"), h(`ul.bets.${open.length > 9 ? "many" : ""}`, open.toReversed().map(({ bet, player, terms }) => {
    const slip = bet?.split(".")[0];
    const withdraw = () => record([{ type: "withdraw_bet", bet: slip }], `${player} withdraws a bet`);
    return h("li", h("span.who", { title: player }, `${scene.seats[player]} · ${player}`), h("span.what", open.length > 9 ? brief(terms) : describe(terms)), h("b", money(terms.stake)),
      setup.records && legal.withdraw_bet?.bets.includes(slip) && h("button.quiet", { "aria-label": `Withdraw bet ${slip}`, "data-key": `withdraw ${bet}`, onclick: withdraw }, "✕"));
  }))];
}

export function ledger(view, now, unsent) {
  if (unsent.length) {
    const note = "No payout is worked out until these are recorded. They are kept on this tablet, and sent in order.";
    return [h("h2", `Unsent: ${unsent.length}, the latest first`), h("p.dim", note), h("ol.unsent", unsent.toReversed().map((entry) => h("li", entry.words)))];
  }
  const { events, words, payments: due } = view.last;
  const said = words.filter((_, index) => !IN_THE_LIST.includes(events[index].type));
  return [
    passing(events),
    due.length > 0 && payments(due, view.scene.seats),
    said.map((line) => h(due.length ? "p.dim" : "p", line)),
    view.to_settle.length > 0 && [h("h2", "Decided: to settle at the end of the hand"), h("ul.bets", view.to_settle.map((one) => h("li", h("span.who", `${VERBS[one.action]} · ${one.player}`), h("b", money(one.amount)))))],
    due.length < 5 && bets(now),
  ];
}
