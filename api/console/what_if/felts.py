"""A version of a hand as the what-if page draws it, with the editor that each card, pile and bet leads to."""

from msgspec.structs import replace

from cutbook.api.console.what_if.other_version import OtherVersion
from cutbook.domain.corrections.change import Script
from cutbook.domain.corrections.rerun import Run
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.state import Hand, Table
from cutbook.domain.values import Value
from cutbook.projections.views.changes import bet_in_words, bets_in, exposed_in, layout_in, piles_in
from cutbook.projections.views.live import Scene, scene


class Tap(Value, frozen=True):
    editor: str
    changed: bool


class BetLine(Value, frozen=True):
    label: str
    words: str
    result: str
    tap: Tap


class Felt(Value, frozen=True):
    """`taps` are by the felt's own name for a part. `dealt` is a layout that the rules refused."""

    scene: Scene
    dealt: list[str] | None
    taps: dict[str, Tap]
    bets: list[BetLine]


def felts_of(version: OtherVersion) -> list[Felt]:
    """The record, and then the other version. A tap on either edits the other version."""
    return [_felt(version, version.standing, version.record), _felt(version, tuple(version.script), version.run)]


def _felt(version: OtherVersion, script: Script, run: Run) -> Felt:
    table = _at_the_end(run)
    hand, lines = table.hand or table.last_hand, []
    taps = _card_taps(version, script)
    for label, bet in bets_in(script).items():
        tap = Tap(f"bet/{label}", label in version.change.bets)
        lines.append(BetLine(label, bet_in_words(table, bet), _result(table, hand, label), tap))
        taps |= {f"bet {leg.label}": tap for leg in (hand.bets if hand else ()) if leg.slip == label}
    refused = None if hand and hand.layout else layout_in(script) or None
    return Felt(scene(table), refused, taps, lines)


def _at_the_end(run: Run) -> Table:
    """The table as the hand leaves it, before the bank passes."""
    table = run.opening
    for event in run.events:
        table = evolve(table, event)
        if isinstance(event, e.HandCompleted | e.HandVoided):
            break
    seated = {one.player: one.seat for one in run.script if isinstance(one, c.SeatPlayer)}
    return replace(table, seats=run.opening.seats | seated)


def _card_taps(version: OtherVersion, script: Script) -> dict[str, Tap]:
    old, new = piles_in(version.standing), piles_in(version.script)
    taps = {f"pile {pile}": Tap(f"pile/{pile}", old.get(pile) != new.get(pile)) for pile in version.piles}
    if version.piles:
        return taps | {f"card {card}": taps[f"pile {n}"] for n, card in piles_in(script).items() if n in version.piles}
    for row, cards_in in (("layout", layout_in), ("exposed", exposed_in)):
        recorded, changed = cards_in(version.standing), cards_in(version.script)
        for index, card in enumerate(cards_in(script)):
            if len(recorded) == len(changed):
                tap = Tap(f"{row}/{index + 1}", recorded[index] != changed[index])
            elif card in changed:
                tap = Tap(f"{row}/{changed.index(card) + 1}", card not in recorded)
            else:
                tap = Tap(row, changed=True)
            taps.setdefault(f"card {card}", tap)
    return taps


def _result(table: Table, hand: Hand | None, label: str) -> str:
    if hand is None or label not in hand.slips:
        return "not reached"
    legs = [bet for bet in hand.bets if bet.slip == label]
    if not legs:
        return "withdrawn"
    if any(leg in hand.unsettled for leg in legs):
        return "undecided"
    won = sum(hand.paid.get(leg.label, 0) - hand.cuts.get(leg.label, 0) for leg in legs)
    lost = sum(leg.terms.stake for leg in legs if (result := hand.results.get(leg.label)) and not result.won)
    if won == lost:
        return "breaks even" if won else "returned"
    cut = " after the cut" * any(leg.label in hand.cuts for leg in legs)
    return f"{'wins' if won > lost else 'loses'} {table.money(abs(won - lost))}{cut}"
