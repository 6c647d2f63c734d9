"""The table after an event. Nothing is decided here: every amount and result comes from the event."""

from msgspec.structs import replace

from cutbook.domain.aggregate import Event
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Bet, Hand, Result, Table
from cutbook.domain.values import Limits, Place


def evolve(table: Table, event: Event) -> Table:
    match event:
        case e.CardExposed():
            return replace(table, hand=_exposed(table.in_play, event))
        case e.BetPlaced():
            return replace(table, hand=_placed(table.in_play, event))
        case e.BetCollected():
            hand = table.in_play
            hand = replace(hand, unsettled=_without(hand.unsettled, event.bet), collected=hand.collected + event.stake)
            return replace(table, hand=hand, bank=table.bank + event.stake)
        case e.BetPaid():
            hand = table.in_play
            hand = replace(
                hand, unsettled=_without(hand.unsettled, event.bet), paid=hand.paid | {event.bet: event.paid}
            )
            return replace(table, hand=hand, bank=table.bank - event.paid)
        case e.Shuffled():
            return replace(table, hand=replace(table.in_play, last_shuffle=event.player))
        case e.PackCut():
            return replace(table, hand=replace(table.in_play, phase="cutting", last_cut=event.player))
        case e.HandStarted():
            hand = Hand(event.hand, table.dealer, table.tenure)
            return replace(table, hand=hand, last_hand=None, hands=table.hands + 1, bank_counted=None)
        case e.LayoutDealt():
            return replace(table, hand=replace(table.in_play, phase="betting", layout=event.cards, places=event.places))
        case e.PilesDealt():
            return replace(table, hand=replace(table.in_play, phase="betting", piles=(None,) * event.piles))
        case e.BetsClosed():
            hand = table.in_play
            hand = replace(hand, phase="exposing", locked=len(hand.slips), banker_pile=event.banker_pile)
            return replace(table, hand=hand)
        case e.HandCompleted():
            return replace(table, hand=None, last_hand=replace(table.in_play, phase="completed"), deals=table.deals + 1)
        case e.HandVoided():
            return replace(table, hand=None, last_hand=replace(table.in_play, phase="void"))
        case e.HouseCutTaken():
            hand = table.in_play
            hand = replace(hand, cuts=hand.cuts | {event.bet: event.amount})
            return replace(table, hand=hand, box=table.box + event.amount)
        case e.BetReturned():
            hand = table.in_play
            bets = _without(hand.bets, event.bet) if event.cause == "withdrawn" else hand.bets
            return replace(table, hand=replace(hand, bets=bets, unsettled=_without(hand.unsettled, event.bet)))
        case e.CardAdded():
            hand = table.in_play
            places = (*hand.places, Place(event.card[0], (event.card,)))
            return replace(table, hand=replace(hand, phase="betting", places=places))
    return _around_the_hand(table, event)


def _around_the_hand(table: Table, event: Event) -> Table:
    match event:
        case e.TableOpened():
            return Table(
                table=event.table,
                session=event.session,
                currency=event.currency,
                decimals=table.decimals,
                game=event.game,
                rules=event.rules,
                rules_version=event.rules_version,
                cutter=event.cutter,
                open=True,
            )
        case e.TableClosed():
            return replace(table, open=False, seats={}, tied=())
        case e.PlayerSeated():
            return replace(table, seats=table.seats | {event.player: event.seat})
        case e.PlayerUnseated():
            seats = {player: seat for player, seat in table.seats.items() if player != event.player}
            return replace(table, seats=seats, tied=tuple(player for player in table.tied if player in seats))
        case e.CardsCutForBank():
            return replace(table, tied=event.best)
        case e.BankerChosen():
            return _new_tenure(table, event.player)
        case e.BankFunded():
            return replace(table, bank=table.bank + event.amount, funded=True, bank_counted=None)
        case e.LimitsSet():
            return replace(table, limits=Limits(event.min_bet, event.max_bet))
        case e.CutterSettled():
            return replace(table, box=table.box - event.house_share - event.banker_share)
        case e.BankPassed():
            return replace(_new_tenure(table, event.next_banker), bank=table.bank - event.returned, tied=event.tied)
        case e.MispayRecorded():
            hand = table.latest_hand
            hand = replace(hand, mispaid=(*hand.mispaid, event.bet), overcut=hand.overcut + event.overcut)
            if event.from_bank:
                bank = table.bank - event.paid + event.due
                table = replace(table, bank=bank, box=table.box + event.overcut, bank_counted=None)
            return replace(table, hand=hand) if table.hand else replace(table, last_hand=hand)
        case e.CutterRelieved():
            return replace(table, cutter=event.incoming)
        case e.CashCounted(of="bank"):
            counted = None if table.hand else event.counted
            return replace(table, bank_variance=table.bank_variance + event.variance, bank_counted=counted)
        case e.CashCounted(of="box"):
            return replace(table, box_variance=table.box_variance + event.variance)
        case e.BankRestated():  # A mispay of the last hand is in the count, so can no longer move the bank.
            return replace(table, bank=event.bank, funded=True, bank_variance=0, bank_counted=None, last_hand=None)
        case e.GapRecorded():
            return _after_a_gap(table, event)
        case e.PositionCarried():
            carried = {
                name: getattr(event, name) for name in ("seats", "bank", "box", "deals", "hands", "limits", "tied")
            }
            return replace(_new_tenure(table, event.banker), **carried, funded=event.bank > 0, open=True)
        case e.HandFeeCharged() | e.IrregularityNoted():
            return table
    raise TypeError(f"{event.type} does not happen at a table")


def _new_tenure(table: Table, banker: str | None) -> Table:
    return replace(
        table,
        banker=banker,
        tenure=table.tenure + (banker is not None),
        tied=(),
        deals=0,
        funded=False,
        limits=None,
        bank_variance=0,
        box_variance=0,
        bank_counted=None,
    )


def _after_a_gap(table: Table, gap: e.GapRecorded) -> Table:
    """The tenure goes on if its banker still holds the bank."""
    if gap.banker is None or gap.banker != table.banker:
        table = _new_tenure(table, gap.banker)
    seats = dict(sorted(gap.seats.items(), key=lambda seated: seated[1]))
    table = replace(table, seats=seats, bank=gap.bank, box=gap.box, funded=table.funded or gap.bank > 0)
    return replace(table, bank_variance=0, box_variance=0, bank_counted=None, last_hand=None)


def _without(bets: tuple[Bet, ...], label: str) -> tuple[Bet, ...]:
    return tuple([bet for bet in bets if bet.label != label])


def _placed(hand: Hand, event: e.BetPlaced) -> Hand:
    bets = tuple([Bet(label, event.bet, event.player, terms) for label, terms in event.legs.items()])
    slips = (*hand.slips, event.bet)
    locked = len(slips) if hand.phase == "exposing" else hand.locked
    return replace(hand, slips=slips, locked=locked, bets=hand.bets + bets, unsettled=hand.unsettled + bets)


def _exposed(hand: Hand, event: e.CardExposed) -> Hand:
    if not hand.exposed:
        hand = replace(hand, first_bets=hand.bets)
    card, places, piles, results = event.card, hand.places, hand.piles, hand.results
    if event.matched:
        places = tuple([replace(place, matched=True) if place.rank == card[0] else place for place in places])
    if event.pile:
        piles = (*piles[: event.pile - 1], card, *piles[event.pile :])
    if event.won or event.lost:
        results = (
            results | dict.fromkeys(event.won, Result(True, card)) | dict.fromkeys(event.lost, Result(False, card))
        )
    return replace(hand, exposed=(*hand.exposed, card), places=places, piles=piles, results=results)
