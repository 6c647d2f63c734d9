"""What a table needs next, for its screen and for the end of every refusal."""

from cutbook.domain.games import game_of
from cutbook.domain.table.state import Table


def waiting_for(table: Table) -> str:
    hand, game = table.hand, game_of(table)
    if not table.open:
        return "The table is closed."
    if len(table.seats) < 2 and (hand is None or hand.phase in ("shuffling", "cutting")):
        return "Waiting for players to sit down."
    if table.banker is None:
        if not game.rules.cut_order:
            return "Waiting for a banker to be appointed."
        return f"Waiting for {' and '.join(table.tied) or 'everyone seated'} to cut for the bank."
    if hand is None:
        step = "fund the bank" if table.bank < table.rules.min_bet else "shuffle"
        return f"Waiting for {table.who(table.banker)} to {step}."
    if hand.phase == "betting":
        return "Waiting for bets, or for them to close."
    if hand.phase == "exposing":
        piles = " or ".join(str(pile) for pile in game.moves.piles_to_turn(hand) if pile)
        return f"Waiting for pile {piles} to be turned." if piles else "Waiting for the next card."
    if hand.last_shuffle != hand.banker:
        return f"{table.who(hand.banker)} shuffles last."
    if (last := game.rules.last_to_cut(table)) and last != hand.last_cut:
        return f"{table.who(last)} cuts last."
    return "Waiting for the deal." if hand.last_cut else "Waiting for the cut."
