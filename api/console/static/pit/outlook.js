// What to draw and to offer. With nothing unsent, that is exactly what the server says is legal.
// With taps unsent, it is a sketch of where they lead: no result is worked out here, and the server judges each later.

const AT_HAND = ["strike", "void_hand", "seat_player", "unseat_player", "fund_bank", "note_irregularity", "pass_bank"];

export function outlook(view, queue) {
  if (!queue.length) return { scene: view.scene, legal: Object.fromEntries(view.legal.map((one) => [one.type, one])), sure: true };
  const scene = structuredClone(view.scene);
  if (!view.phase) scene.hand = null;
  for (const { banker, commands } of queue.filter((entry) => !entry.late)) {
    if (banker) Object.assign(scene, { banker, bank: 0, hand: null });
    for (const command of commands) sketch(scene, command, view);
  }
  return { scene, legal: offers(scene, view), sure: false };
}

function sketch(scene, command, view) {
  const { type, player } = command;
  if (type === "pass_bank" || (type === "unseat_player" && player === scene.banker)) {
    const seated = clockwise(scene);
    Object.assign(scene, { banker: seated[(seated.indexOf(scene.banker) + 1) % seated.length], bank: 0, hand: null });
  }
  if (type === "strike") takeBack(scene, view);
  if (type === "shuffle" && scene.hand?.phase !== "shuffling") {
    scene.hand = { phase: "shuffling", layout: [], places: [], piles: [], exposed: [], bets: [] };
  }
  if (type === "seat_player") scene.seats = { ...scene.seats, [player]: command.seat };
  if (type === "unseat_player") delete scene.seats[player];
  if (type === "fund_bank") scene.bank += command.amount;
  if (type === "appoint_banker") scene.banker = player;
  if (type === "void_hand") scene.hand = null;
  const hand = scene.hand;
  if (!hand) return;
  if (type === "shuffle") hand.last_shuffle = player;
  if (type === "cut") Object.assign(hand, { phase: "cutting", last_cut: player });
  if (type === "deal_layout") Object.assign(hand, { phase: "betting", layout: command.cards, places: places(command.cards) });
  if (type === "deal_piles") Object.assign(hand, { phase: "betting", piles: Array(command.piles).fill(null) });
  if (type === "place_bet") hand.bets.push(...(command.legs ?? [command]).map((terms) => ({ player, terms, status: "open" })));
  if (type === "withdraw_bet") hand.bets = hand.bets.filter((bet) => bet.bet?.split(".")[0] !== command.bet);
  if (type === "close_bets") Object.assign(hand, { phase: "exposing", banker_pile: command.banker_pile });
  if (type === "expose") hand.exposed.push(command.card);
  if (type === "expose" && command.pile) hand.piles[command.pile - 1] = command.card;
  if (type === "add_to_layout") Object.assign(hand, { phase: "betting", places: [...hand.places, place(hand.exposed.at(-1))] });
}

/** What is struck is nearly always the last card, or the last bet. */
function takeBack(scene, view) {
  if (!scene.hand && view.scene.hand?.exposed.length) scene.hand = { ...structuredClone(view.scene.hand), phase: "exposing" };
  const hand = scene.hand;
  if (hand?.phase === "betting") hand.bets.pop();
  if (hand?.phase !== "exposing") return;
  const card = hand.exposed.pop();
  hand.piles = hand.piles.map((turned) => (turned === card ? null : turned));
  if (!card) hand.phase = "betting";
}

export const clockwise = (scene) => Object.keys(scene.seats).sort((one, other) => scene.seats[one] - scene.seats[other]);
const place = (...cards) => ({ rank: cards[0][0], cards });

/** Further cards go to the top right, and whatever they cover joins the top left. */
function places([left, right, ...rest]) {
  const top = [left, right, ...rest.slice(2)];
  return [place(...top.slice(0, -1)), place(top.at(-1)), place(rest[0]), place(rest[1])];
}

function offers(scene, view) {
  const hand = scene.hand;
  const players = Object.keys(scene.seats);
  const monte = view.game === "monte_bank";
  const legal = Object.fromEntries(AT_HAND.map((type) => [type, { players }]));
  const unturned = (hand?.piles ?? []).flatMap((card, index) => (card ? [] : [index + 1]));
  const staked = unturned.filter((pile) => hand.bets.some((bet) => bet.terms.pile === pile));
  const broker = view.game === "banker_and_broker";
  if (scene.banker) legal.shuffle = legal.cut = { players };
  if (hand?.phase === "cutting") {
    legal[monte ? "deal_layout" : "deal_piles"] = { piles: broker ? [...new Set([0, 1].map((more) => Math.min(7, players.length + more)))] : [3] };
  } else if (hand?.phase === "betting") {
    const terms = monte ? layoutBets(hand.places) : broker ? unturned.map((pile) => ({ kind: "pile", pile })) : [{ kind: "no_ace_deuce_jack" }];
    legal.place_bet = { players: players.filter((player) => player !== scene.banker), terms };
    legal.close_bets = { piles: broker ? unturned.filter((pile) => !staked.includes(pile)) : [] };
  } else if (hand?.phase === "exposing") {
    const piles = !broker ? unturned : hand.exposed.length ? staked : [hand.banker_pile];
    if (monte || piles.length) legal.expose = { piles };
    if (view.rules.added_cards && hand.exposed.length) legal.add_to_layout = {};
  }
  return legal;
}

export function layoutBets(places) {
  const ranks = places.filter((one) => !one.matched).map((one) => one.rank);
  const crosses = ranks.flatMap((on) => ranks.filter((rank) => rank !== on).map((against) => ({ kind: "criss_cross", on, against })));
  const added = places.slice(4).map((one) => one.rank);
  if (added.length) return crosses.filter(({ on, against }) => added.includes(on) || added.includes(against));
  return [...ranks.map((on) => ({ kind: "circle", on })), ...crosses, ...["top", "bottom", "left", "right"].map((side) => ({ kind: "doubler", side }))];
}
