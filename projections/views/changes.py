"""What an amendment changes, in plain words."""

from typing import Any

from msgspec import to_builtins

from cutbook.domain.corrections.rerun import Change, Script
from cutbook.domain.table.state import Table


def what_changes(opening: Table, standing: Script, change: Change) -> list[str]:
    """`standing` is the hand as it stood when the change was proposed."""

    def terms(fields: dict[str, Any]) -> str:
        said = {**fields, "stake": opening.money(fields["stake"])} if "stake" in fields else fields
        legs = [f"a leg of {terms(leg)}" for leg in fields.get("legs", ())]
        return "; ".join(legs) or ", ".join(f"{name} {value}".replace("_", " ") for name, value in said.items())

    lines = [f"The card recorded as {old} was {new}." for old, new in change.cards.items()]
    lines += [f"Pile {pile} showed {card}." for pile, card in change.piles.items()]
    for what, cards in (("The layout was dealt as", change.layout), ("The cards exposed were", change.exposed)):
        lines += [] if cards is None else [f"{what} {' '.join(cards) or 'none'}."]
    for label, bet in change.bets.items():
        lines.append(f"Bet {label} was never placed." if bet is None else f"Bet {label} had {terms(to_builtins(bet))}.")
    return lines
