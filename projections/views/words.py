"""Each event in plain words, with the reason for each result."""

from collections.abc import Callable, Sequence

from cutbook.domain.aggregate import Event
from cutbook.domain.cards import show
from cutbook.domain.corrections.difference import Difference
from cutbook.domain.games import game_of, rulebook
from cutbook.domain.money import Currency
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.state import Table
from cutbook.domain.values import Limits, Position, Rules
from cutbook.projections.views.settlement_words import SettlementEvent, SettlementWords

PASS_REASONS: dict[str, str] = {
    "ace_turned": "a player's pile showed an ace",
    "exhausted": "the bank is exhausted",
    "deal_limit": "the agreed number of deals has been played",
    "voluntary": 'the banker called "Aces"',
    "declined": "the banker declined it",
    "banker_left": "the banker left",
    "table_closed": "the table closed",
}
THE_HOUSE = "the house"
WITHHELD = "withheld"
SETTLED = {"paid": "paid", "repaid": "repaid", "paid_by_house": "paid by the house", "written_off": "written off"}
PAY_AT = {"each_card": "at each card", "end_of_hand": "at the end of the hand"}
_VOID_CAUSES = {"layout": "its layout is void", "no_bets": "nobody bet", "bank_passed": "the bank is passing"}


def narrate(table: Table, events: Sequence[Event]) -> list[str]:
    """One sentence or so for each event of an entry, given the table before it."""
    lines, settlement = [], None
    for event in events:
        if isinstance(event, SettlementEvent):
            settlement = settlement or SettlementWords(table)
            lines.append(settlement.tell(event))
            continue
        lines.append(_within_a_hand(table, event) or _around_the_hand(table, event))
        if not isinstance(event, e.EntryStruck):
            table = evolve(table, event)
    return lines


def house_rules(position: Position, currency: Currency) -> str:
    return rules_in_words(position.rules, currency, position.limits)


def rules_in_words(rules: Rules, currency: Currency, limits: Limits | None = None) -> str:
    money = currency.spoken
    parts = [f"minimum bet {money(rules.min_bet)}", f"smallest chip {money(rules.chip)}"]
    optional = {
        f"{rules.cut_percent}% cut on the first card, {rules.house_percent}% of it to the house": rules.cut_percent,
        f"the bank passes after {rules.deal_limit} hands": rules.deal_limit,
        "money moves at the end of the hand": rules.pay_at == "end_of_hand",
        "a hand's losses cannot pay its winners": not rules.losses_fund_payouts,
        "added cards": rules.added_cards,
        f"a fee of {money(rules.hand_fee)} a hand": rules.hand_fee,
    }
    if limits:
        parts.append(f"the banker's limits {money(limits.min_bet)} to {money(limits.max_bet)}")
    return "; ".join([*parts, *(words for words, holds in optional.items() if holds)]) + "."


def rule_value(rule: str, value: int | bool | str | None, money: Callable[[int], str]) -> str:
    """One house rule's setting."""
    if value is None:
        return "unlimited"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return PAY_AT.get(value, value)
    if rule.endswith("percent"):
        return f"{value}%"
    return str(value) if rule == "deal_limit" else money(value)


def who_owes_whom(opening: Table, owed: Difference) -> list[str]:
    """A difference as debts, each of them to or from the hand's banker."""
    banker = f"{opening.banker} (banker)"
    parties = [(name, gain) for name, gain in owed.players.items() if name != opening.banker]
    debts = [
        f"{banker} owes {name} {amount}." if gain > 0 else f"{name} owes {banker} {amount}."
        for name, gain in (*parties, (THE_HOUSE if owed.house > 0 else "The house", owed.house))
        if gain and (amount := opening.money(abs(gain)))
    ]
    if owed.cut:
        cut, house, rest = map(opening.money, (owed.cut, owed.house_share, owed.banker_share))
        debts.append(f"That includes a change of {cut} in the cut: {house} for the house and {rest} for the banker.")
    return debts or ["No money changes hands."]


def _within_a_hand(table: Table, event: Event) -> str | None:
    game, money = game_of(table).words, table.money
    match event:
        case e.HandStarted():
            return f"Hand {event.hand} starts. {table.banker} holds a bank of {money(table.bank)}."
        case e.Shuffled():
            return f"{event.player} shuffles."
        case e.PackCut():
            return f"{event.player} cuts."
        case e.LayoutDealt() | e.PilesDealt():
            return game.explain_deal(event)
        case e.CardExposed():
            waiting = table.rules.pay_at == "end_of_hand"
            return game.explain_card(table.in_play, event) + (_decided(event) if waiting else "")
        case e.BetPlaced():
            legs = "; ".join(f"{money(terms.stake)}, {game.describe(terms)}" for terms in event.legs.values())
            return f"{event.player} places {'Monte Carlo ' * (len(event.legs) > 1)}bet {event.bet}: {legs}."
        case e.BetsClosed():
            return "Bets close." + (f" Pile {event.banker_pile} is the banker's." if event.banker_pile else "")
        case e.CardAdded():
            return f"{show(event.card)} is added to the layout, and bets reopen on it."
        case e.HandCompleted():
            return f"The hand is complete, with {money(event.bank)} in the bank.{_unseen(event.unseen_piles)}"
        case e.HandVoided():
            cause = _VOID_CAUSES.get(event.cause) or f"a misdeal ({event.reason})"
            return f"The hand is void: {cause}.{_unseen(event.unseen_piles)}"
        case e.HandFeeCharged():
            return f"{event.banker} pays the house its fee of {money(event.amount)}, from outside the bank."
        case e.CutterSettled():
            shares = f"{money(event.house_share)} to the house and {money(event.banker_share)} to {event.banker}"
            return f"The Cutter splits {money(event.house_share + event.banker_share)}{_as_counted(table)}: {shares}."
        case e.BankPassed():
            to = event.next_banker or (
                f"the winner of a cut between {' and '.join(event.tied)}" if event.tied else "nobody"
            )
            back = f" {event.banker} takes back {money(event.returned)}." if event.returned else ""
            return f"The bank passes from {event.banker} to {to}: {PASS_REASONS[event.reason]}.{back}"
    return None


def _decided(event: e.CardExposed) -> str:
    if not (event.won or event.lost):
        return ""
    results = [f"{word} {', '.join(bets)}" for word, bets in (("wins", event.won), ("loses", event.lost)) if bets]
    return f" It {' and '.join(results)}; money moves at the end of the hand."


def _unseen(piles: tuple[int, ...]) -> str:
    return f" Not turned, so unseen: pile {', '.join(map(str, piles))}." if piles else ""


def _around_the_hand(table: Table, event: Event) -> str:
    money = table.money
    match event:
        case e.TableOpened():
            return f"Table {event.table} opens for {rulebook(event.rules_version)[event.game].title}."
        case e.TableClosed():
            return "The table closes."
        case e.PlayerSeated():
            return f"{event.player} takes seat {event.seat}."
        case e.PlayerUnseated():
            return f"{event.player} leaves."
        case e.CardsCutForBank():
            cards = ", ".join(f"{player} {show(card)}" for player, card in event.cards.items())
            return f"The cut for the bank: {cards}." + (" There is a tie." if len(event.best) > 1 else "")
        case e.BankerChosen():
            return f"{event.player} takes the bank."
        case e.BankFunded():
            return f"{event.banker} puts {money(event.amount)} in the bank."
        case e.LimitsSet():
            return f"The banker's limits are {money(event.min_bet)} to {money(event.max_bet)}."
        case e.MispayRecorded():
            paid = f"{event.player} was paid {money(event.paid)} on bet {event.bet}, where {money(event.due)} was due"
            cut = f"; the cut taken was {money(event.cut or 0)}, not {money(event.cut_due)}" * bool(event.overcut)
            return f"Mispay: {paid}{cut} ({event.reason})."
        case e.IrregularityNoted():
            stands = f", bet {event.bet} let stand" if event.bet else ""
            return f"Noted, {event.kind.replace('_', ' ')}{stands}: {event.note}"
        case e.CutterRelieved():
            box = money(event.box) + _as_counted(table)
            return f"{event.incoming} relieves {event.outgoing} as Cutter, and takes over a box of {box}."
        case e.CashCounted():
            variance = over_or_short(event.variance, Currency(table.currency, table.decimals))
            return f"The {event.of} is counted at {money(event.counted)}: {variance}."
        case e.BankRestated():
            restated = f"The bank is restated from {money(event.was)} to {money(event.bank)}, as counted"
            return f"{restated} ({event.reason}). The difference is {event.banker}'s."
        case e.GapRecorded():
            minutes = counted(round((event.ended - event.began).total_seconds() / 60), "minute")
            took = f"The house took {money(event.fees)} in fees and {money(event.house_share)} of the cut"
            holds = f"{event.banker} holds a bank of {money(event.bank)}" if event.banker else "Nobody holds the bank"
            box = f", and the box has {money(event.box)}" * bool(table.cutter and event.banker)
            return f"A gap: {minutes} of play went unrecorded ({event.reason}). {took}. {holds}{box}."
        case e.EntryStruck():
            bank = f" The bank goes back to {money(event.bank_after)}." if event.bank_after != event.bank_before else ""
            return f"Struck, with all that it caused: {event.took_back[0].replace('_', ' ')} ({event.reason}).{bank}"
        case e.PositionCarried():
            if not event.late_reason:
                return f"Play carries over, with {money(event.bank)} in the bank."
            back = f" {event.banker} puts back what the close returned." if event.bank else ""
            return f"Late play ({event.late_reason}) resumes, with {money(event.bank)} in the bank.{back}"
    raise TypeError(f"{event.type} has no words")


def _as_counted(table: Table) -> str:
    variance = over_or_short(table.box_variance, Currency(table.currency, table.decimals))
    return f", which was counted {variance}" if table.box_variance else ""


def over_or_short(variance: int, currency: Currency) -> str:
    return f"{currency.spoken(abs(variance))} {'over' if variance > 0 else 'short'}" if variance else "correct"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {plural or noun + 's'}"
