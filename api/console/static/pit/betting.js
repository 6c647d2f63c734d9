// Taking bets: a chip in the player's own row, or their seat if the last stake will do; then a place on the layout.

import { ask } from "../dialogs.js";
import { h, money } from "../dom.js";
import { describe } from "../felt.js";
import { seatAndName } from "../name_tag.js";
import { shownAs } from "../names.js";
import { gameOf } from "../rules/games/index.js";
import { betOn } from "../rules/table/betting.js";
import { leastStake } from "../rules/table/legal.js";
import { wouldAccept } from "../rules/table/session.js";
import { inPlay, players } from "../rules/table/state.js";
import { page, redraw, shelf } from "./link.js";
import { bySeat } from "./scene.js";
import { proofOf, secondPersonFields } from "./second_person.js";
import { record, tap } from "./tap.js";

/**
 * @import {Field} from "../dialogs.js"
 * @import {Command} from "../rules/table/commands.js"
 * @import {Table} from "../rules/table/state.js"
 * @import {Terms} from "../rules/values.js"
 * @import {Now} from "./now.js"
 *
 * @typedef {{player: string, stake: number, chipped?: boolean, legs?: Terms[]}} Slip The bet being put together.
 */

const CHIPS = [1, 5, 10, 25, 100, 500, 1000, 5000, 25_000, 100_000];
const CHIPS_A_ROW = 6;
const STAKES_KEPT = 200;
const ANY_REASON = "?";

/** @type {Slip | undefined} */
let slip;
/** @type {string | undefined} */
let slipsHand;
/** @type {Map<string, number>} */
const lastStakes = new Map(shelf.get("stakes"));

/**
 * Remember each player's last stake, wherever it was entered; and forget a slip that can no longer be placed.
 * @param {Now} now
 */
export function followBets({ table, legal }) {
  if (slip && (table.hand?.name !== slipsHand || !legal.place_bet?.players.includes(slip.player))) slip = undefined;
  slipsHand = table.hand?.name;
  const stakes = new Map(table.hand?.bets.map((bet) => [bet.player, bet.terms.stake]));
  if ([...stakes].every(([player, stake]) => lastStakes.get(player) === stake)) return;
  for (const [player, stake] of stakes) lastStakes.set(player, stake);
  shelf.set("stakes", [...lastStakes].slice(-STAKES_KEPT));
}

/** @param {Slip | undefined} changed */
function change(changed) {
  slip = changed;
  redraw();
}

/** @param {Command} command */
function place(command) {
  change(tap(command) ? undefined : slip && { ...slip, chipped: false }); // After a refusal, the next chip starts afresh.
}

/** @param {Terms} offered */
function bet(offered) {
  if (!slip) return;
  const terms = { ...offered, stake: slip.stake };
  if (slip.legs) change({ ...slip, legs: [...slip.legs, terms], chipped: false });
  else place(betOn(terms, slip.player));
}

/** @type {(table: Table, player: string) => void} */
const choose = (table, player) => change({ player, stake: lastStakes.get(player) ?? leastStake(table) });

/** @param {Table} table */
const hasAddedCards = (table) => inPlay(table).places.length > 4;

/** @param {Now} now */
export function bettingTaps({ table, legal }) {
  const terms = slip && !hasAddedCards(table) ? legal.place_bet?.terms : [];
  const seat = (/** @type {string} */ player) => choose(table, player);
  return { players: legal.place_bet?.players, player: slip?.player, seat, bet, terms };
}

/** @param {Table} table */
function chipsOf(table) {
  const least = leastStake(table);
  const values = CHIPS.map((units) => units * 10 ** page.money.decimals);
  const usual = values.filter((value) => value % table.rules.chip === 0 && value * 10 >= least);
  return [...new Set([...usual, least])].sort((one, other) => one - other).slice(0, CHIPS_A_ROW);
}

/** @type {(table: Table, player: string) => HTMLElement} */
function row(table, player) {
  const own = slip?.player === player ? slip : undefined;
  const seat = table.seats.get(player);
  const chip = (/** @type {number} */ value) => {
    const onclick = () => change({ ...own, player, stake: value + (own?.chipped ? own.stake : 0), chipped: true });
    const named = { "aria-label": `${money(value)} for ${player}`, "data-key": `${seat} chip ${value}` };
    return h("button.chip", { ...named, "data-repeats": true, onclick }, money(value));
  };
  const whose = {
    "aria-pressed": String(Boolean(own)),
    "data-key": `${seat} last stake`,
    onclick: () => choose(table, player),
  };
  const name = own ? [h("span", `${shownAs(player)}: `), h("b", money(own.stake))] : seatAndName(String(seat), player);
  return h("div", h("button.whose", whose, name), chipsOf(table).map(chip));
}

async function otherStake() {
  const fields = /** @type {Field[]} */ ([{ name: "stake", label: "Stake", kind: "amount" }]);
  const answer = await ask(`Another stake for ${slip?.player}`, { fields, button: "Use it" });
  if (answer && slip) change({ ...slip, stake: answer.stake, chipped: true });
}

/** @param {Now} now */
function closeBets(now) {
  const piles = inPlay(now.table).bets.length ? (now.legal.close_bets?.piles ?? []) : [];
  if (piles.length < 2) return tap({ type: "close_bets", banker_pile: piles[0] });
  return ask("Close bets", {
    fields: [{ name: "pile", label: "The banker's pile", choices: piles.map((pile) => [pile, `Pile ${pile}`]) }],
    button: "Close bets",
    submit: ({ pile }) => record(now, [{ type: "close_bets", banker_pile: Number(pile) }])?.message,
  });
}

/** @param {Now} now */
function combine({ session, legal }) {
  const { players: [player] = [], terms: [leg] = [] } = legal.place_bet ?? {};
  /** @type {Command<"place_bet">} */
  const command = { type: "place_bet", player, kind: "monte_carlo" };
  if (!leg || !wouldAccept(session, { ...command, legs: [leg, leg], let_stand: ANY_REASON })) return null;
  const own = slip;
  const whole = own?.legs && own.legs.length > 1;
  const onclick = () => {
    if (own && whole) place({ ...command, player: own.player, legs: own.legs });
    else change(own && { ...own, legs: own.legs ? undefined : [] });
  };
  const state = { "data-key": "combine", disabled: !own, "aria-pressed": String(Boolean(own?.legs)), onclick };
  return h("button", state, whole ? `Place ${own.legs?.length} legs` : "Monte Carlo");
}

/** What the slip needs next. */
export function slipPrompt() {
  if (!slip) return "Tap a player's chip, and then the place.";
  const legs = slip.legs?.map((terms) => `${money(terms.stake)} ${describe(terms)}`).join("; ");
  return `${shownAs(slip.player)}: ${legs || `${money(slip.stake)}. Tap ${slip.legs ? "each leg's" : "the"} place.`}`;
}

/**
 * The bets on an added card, which has no spots of its own on the layout.
 * @param {Now} now
 */
export function addedCardOffers({ table, legal }) {
  const offer = (/** @type {Terms} */ terms) =>
    h("button", { "data-key": describe(terms), onclick: () => bet(terms) }, `${terms.on} v ${terms.against}`);
  return slip && hasAddedCards(table) && h("div.offers", legal.place_bet?.terms.map(offer));
}

/** @param {Now} now */
export function bettingDock(now) {
  const { table, legal } = now;
  const rows = bySeat(table, legal.place_bet?.players ?? []).map((player) => row(table, player));
  const close = { "data-key": "close bets", disabled: Boolean(slip?.legs?.length), onclick: () => closeBets(now) };
  return [
    h("div.middle", rows.length ? h("div.chips", rows) : h("p", "No further bet can be taken.")),
    h(
      "div.aside",
      h("button", { disabled: !slip, "data-key": "other stake", onclick: otherStake }, "Other stake"),
      combine(now),
      h("button.primary", close, "Close bets"),
    ),
  ];
}

/**
 * Who could still bet, and on what, if a supervisor let it stand.
 * @param {Now} now
 */
export function lateBets({ session, table }) {
  const menu = gameOf(table).moves.menu(inPlay(table), leastStake(table));
  /** @type {(terms: Terms, player: string) => boolean} */
  const stands = (terms, player) => wouldAccept(session, { ...betOn(terms, player), let_stand: ANY_REASON });
  const bettors = bySeat(table, players(table)).filter((player) => menu.some((terms) => stands(terms, player)));
  return { bettors, offered: menu.filter((terms) => bettors.length && stands(terms, bettors[0])) };
}

/** @type {Field} */
const WHY = { name: "let_stand", label: "Why it stands" };

/** @param {Now} now */
export function lateBet(now) {
  const { bettors, offered } = lateBets(now);
  return ask("A late bet", {
    fields: [
      { name: "player", label: "Player", choices: bettors.map((player) => [player, shownAs(player)]) },
      { name: "terms", label: "On", choices: offered.map((terms, index) => [index, describe(terms)]) },
      { name: "stake", label: "Stake", kind: "amount" },
      WHY,
      ...secondPersonFields("Supervisor"),
    ],
    submit({ player, terms, stake, let_stand, ...second }) {
      return record(now, [{ ...betOn({ ...offered[terms], stake }, player), let_stand }], proofOf(second))?.message;
    },
  });
}

/**
 * Offer a bet that was refused to a supervisor, if one could let it stand.
 * @type {(now: Now, command: Command) => HTMLElement | null}
 */
export function letStand(now, command) {
  if (command.type !== "place_bet" || !wouldAccept(now.session, { ...command, let_stand: ANY_REASON })) return null;
  const legs = (command.legs ?? [/** @type {Terms} */ (command)]).map(
    (terms) => `${money(terms.stake)}, ${describe(terms)}`,
  );
  const onclick = async () => {
    const answers = await ask("Let the bet stand", {
      note: `${command.player}: ${legs.join("; ")}`,
      fields: [WHY, ...secondPersonFields("Supervisor")],
      submit: ({ let_stand, ...second }) => record(now, [{ ...command, let_stand }], proofOf(second))?.message,
    });
    if (answers) change(undefined);
  };
  return h("button", { "data-key": "Let it stand", onclick }, "Let it stand");
}
