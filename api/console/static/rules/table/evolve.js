// The table after an event. Nothing is decided here: every amount and result comes from the event.
import { overcut } from "./events.js";
import { dealer, inPlay, latestHand, newHand, newTable } from "./state.js";

/**
 * @import {Event} from "./events.js"
 * @import {Bet, Hand, Table} from "./state.js"
 */

/** @type {(table: Table, event: Event) => Table} */
export function evolve(table, event) {
  /** @type {(change: (hand: Hand) => Partial<Hand>, around?: Partial<Table>) => Table} */
  const inHand = (change, around) => ({ ...table, ...around, hand: { ...inPlay(table), ...change(inPlay(table)) } });
  switch (event.type) {
    case "card_exposed":
      return inHand((hand) => exposed(hand, event));
    case "bet_placed":
      return inHand((hand) => placed(hand, event));
    case "bet_collected":
      return inHand(
        (hand) => ({ unsettled: without(hand.unsettled, event.bet), collected: hand.collected + event.stake }),
        { bank: table.bank + event.stake },
      );
    case "bet_paid":
      return inHand(
        (hand) => ({
          unsettled: without(hand.unsettled, event.bet),
          paid: new Map(hand.paid).set(event.bet, event.paid),
        }),
        { bank: table.bank - event.paid },
      );
    case "shuffled":
      return inHand(() => ({ last_shuffle: event.player }));
    case "pack_cut":
      return inHand(() => ({ phase: "cutting", last_cut: event.player }));
    case "hand_started":
      return {
        ...table,
        hand: newHand(event.hand, dealer(table), table.tenure),
        last_hand: null,
        hands: table.hands + 1,
        bank_counted: null,
      };
    case "layout_dealt":
      return inHand(() => ({ phase: "betting", layout: event.cards, places: event.places }));
    case "piles_dealt":
      return inHand(() => ({ phase: "betting", piles: Array(event.piles).fill(null) }));
    case "bets_closed":
      return inHand((hand) => ({
        phase: "exposing",
        locked: hand.slips.length,
        banker_pile: event.banker_pile ?? null,
      }));
    case "hand_completed":
      return { ...table, hand: null, last_hand: { ...inPlay(table), phase: "completed" }, deals: table.deals + 1 };
    case "hand_voided":
      return { ...table, hand: null, last_hand: { ...inPlay(table), phase: "void" } };
    case "house_cut_taken":
      return inHand((hand) => ({ cuts: new Map(hand.cuts).set(event.bet, event.amount) }), {
        box: table.box + event.amount,
      });
    case "bet_returned":
      return inHand((hand) => ({
        bets: event.cause === "withdrawn" ? without(hand.bets, event.bet) : hand.bets,
        unsettled: without(hand.unsettled, event.bet),
      }));
    case "card_added":
      return inHand((hand) => ({
        phase: "betting",
        places: [...hand.places, { rank: event.card[0], cards: [event.card] }],
      }));
    default:
      return aroundTheHand(table, event);
  }
}

/** @type {(table: Table, event: Event) => Table} */
function aroundTheHand(table, event) {
  switch (event.type) {
    case "table_opened": {
      const { game, rules, rules_version, cutter } = event;
      return {
        ...newTable(event.table, event.session, table.currency),
        game,
        rules,
        rules_version,
        cutter,
        open: true,
      };
    }
    case "table_closed":
      return { ...table, open: false, seats: new Map(), tied: [] };
    case "player_seated":
      return { ...table, seats: new Map(table.seats).set(event.player, event.seat) };
    case "player_unseated": {
      const seats = new Map([...table.seats].filter(([player]) => player !== event.player));
      return { ...table, seats, tied: table.tied.filter((player) => seats.has(player)) };
    }
    case "cards_cut_for_bank":
      return { ...table, tied: event.best };
    case "banker_chosen":
      return newTenure(table, event.player);
    case "bank_funded":
      return { ...table, bank: table.bank + event.amount, funded: true, bank_counted: null };
    case "limits_set":
      return { ...table, limits: { min_bet: event.min_bet, max_bet: event.max_bet } };
    case "cutter_settled":
      return { ...table, box: table.box - event.house_share - event.banker_share };
    case "bank_passed":
      return { ...newTenure(table, event.next_banker), bank: table.bank - event.returned, tied: event.tied ?? [] };
    case "mispay_recorded": {
      const was = latestHand(table);
      const hand = { ...was, mispaid: [...was.mispaid, event.bet], overcut: was.overcut + overcut(event) };
      const cash = event.from_bank && {
        bank: table.bank - event.paid + event.due,
        box: table.box + overcut(event),
        bank_counted: null,
      };
      return { ...table, ...cash, ...(table.hand ? { hand } : { last_hand: hand }) };
    }
    case "cutter_relieved":
      return { ...table, cutter: event.incoming };
    case "cash_counted":
      if (event.of === "box") return { ...table, box_variance: table.box_variance + event.variance };
      return {
        ...table,
        bank_variance: table.bank_variance + event.variance,
        bank_counted: table.hand ? null : event.counted,
      };
    case "bank_restated": // A mispay of the last hand is in the count, so can no longer move the bank.
      return { ...table, bank: event.bank, funded: true, bank_variance: 0, bank_counted: null, last_hand: null };
    case "gap_recorded":
      return afterAGap(table, event);
    case "position_carried": {
      const { bank, box, deals, hands, limits, tied = [] } = event;
      const carried = { seats: new Map(Object.entries(event.seats)), bank, box, deals, hands, limits, tied };
      return { ...newTenure(table, event.banker), ...carried, funded: bank > 0, open: true };
    }
    case "hand_fee_charged":
    case "irregularity_noted":
      return table;
    default:
      throw new TypeError(`${event.type} does not happen at a table`);
  }
}

/** @type {(table: Table, banker: string | null) => Table} */
const newTenure = (table, banker) => ({
  ...table,
  banker,
  tenure: table.tenure + Number(banker !== null),
  tied: [],
  deals: 0,
  funded: false,
  limits: null,
  bank_variance: 0,
  box_variance: 0,
  bank_counted: null,
});

/**
 * The tenure goes on if its banker still holds the bank.
 * @type {(before: Table, gap: Event<"gap_recorded">) => Table}
 */
function afterAGap(before, { seats, banker, bank, box }) {
  const table = banker === null || banker !== before.banker ? newTenure(before, banker) : before;
  const inOrder = Object.entries(seats).sort(([, one], [, other]) => one - other);
  const found = { seats: new Map(inOrder), bank, box, funded: table.funded || bank > 0 };
  return { ...table, ...found, bank_variance: 0, box_variance: 0, bank_counted: null, last_hand: null };
}

/** @type {(bets: Bet[], label: string) => Bet[]} */
const without = (bets, label) => bets.filter((bet) => bet.label !== label);

/** @type {(hand: Hand, event: Event<"bet_placed">) => Partial<Hand>} */
function placed(hand, { bet: slip, player, legs }) {
  const bets = Object.entries(legs).map(([label, terms]) => ({ label, slip, player, terms }));
  const slips = [...hand.slips, slip];
  const locked = hand.phase === "exposing" ? slips.length : hand.locked;
  return { slips, locked, bets: [...hand.bets, ...bets], unsettled: [...hand.unsettled, ...bets] };
}

/** @type {(hand: Hand, event: Event<"card_exposed">) => Partial<Hand>} */
function exposed(hand, { card, pile, matched, won = [], lost = [] }) {
  const results = new Map(hand.results);
  for (const label of won) results.set(label, { won: true, card });
  for (const label of lost) results.set(label, { won: false, card });
  return {
    exposed: [...hand.exposed, card],
    places: hand.places.map((place) => (matched && place.rank === card[0] ? { ...place, matched } : place)),
    piles: hand.piles.map((turned, index) => (index + 1 === pile ? card : turned)),
    results,
  };
}
