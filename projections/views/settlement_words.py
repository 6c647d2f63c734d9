"""Each bet that is collected, paid, cut or returned, in words, with the reason."""

from cutbook.domain.games import game_of
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table

SettlementEvent = e.BetCollected | e.BetPaid | e.BetReturned | e.HouseCutTaken
_RETURN_CAUSES = {
    "withdrawn": "the bet was withdrawn",
    "hand_voided": "the hand is void",
    "bank_exhausted": "the bank ran out",
}


class SettlementWords:
    """For one entry, from the table as its first bet is settled. To evolve the table for each would be quadratic."""

    def __init__(self, table: Table) -> None:
        self._table, self._hand = table, table.in_play
        self._bets = {bet.label: bet for bet in self._hand.bets}
        self._paid = dict(self._hand.paid)
        self._stakes_paid = set[int]()
        self._any_collected = self._hand.collected > 0

    def tell(self, event: SettlementEvent) -> str:
        """Give it the events in order."""
        words = self._words(event)
        self._any_collected |= isinstance(event, e.BetCollected)
        if isinstance(event, e.BetPaid):
            self._paid[event.bet] = event.paid
            self._stakes_paid.add(event.stake)
        return words

    def _words(self, event: SettlementEvent) -> str:
        game = game_of(self._table).words
        hand = self._hand
        money = self._table.money
        bet = self._bets.get(event.bet) or hand.bet(event.bet)  # which refuses one that is not there
        subject = f"{bet.player}'s bet {bet.label} ({money(bet.terms.stake)}, {game.describe(bet.terms)})"
        match event:
            case e.BetCollected():
                return f"{subject} loses: {game.why(hand, bet)}."
            case e.BetPaid():
                odds = "evens" if event.due == event.stake else f"{event.due // event.stake} to 1"
                won = f"{subject} wins at {odds}: {game.why(hand, bet)}."
                if event.paid == event.due:
                    return f"{won} It is paid {money(event.paid)}."
                return f"{won} It is paid {money(event.paid)} of {money(event.due)}: {self._ran_out(event.stake)}."
            case e.HouseCutTaken():
                paid = self._paid[bet.label]
                percent = self._table.rules.cut_percent
                rounded = "" if paid * percent == event.amount * 100 else ", rounded down to a whole chip"
                taken = f"The Cutter takes {money(event.amount)} from {bet.player}"
                return f"{taken}: {percent}% of the {money(paid)} that bet {bet.label} won on the first card{rounded}."
        if bet.label in hand.results:
            return f"{subject} won, but is returned unpaid: {self._ran_out(event.stake)}."
        return f"{subject} is returned: {_RETURN_CAUSES[event.cause]}."

    def _ran_out(self, stake: int) -> str:
        cause = "the bank ran out"
        if not self._table.rules.losses_fund_payouts and self._any_collected:
            cause += " (stakes lost in this hand cannot pay its winners)"
        if stake in self._stakes_paid:
            return f"{cause}, and an equal stake was placed earlier"
        return f"{cause}, and higher stakes are paid first" if self._stakes_paid else cause
