"""What each party gains or loses from one version of a hand to another."""

from cutbook.domain.corrections.hand_cash import HandCash
from cutbook.domain.money import whole_chips
from cutbook.domain.table.session import Events
from cutbook.domain.values import Position, Rules, Value


class Difference(Value, frozen=True):
    """What each party gains or loses by a version. `players` has the banker too; with `house` it sums to nothing."""

    players: dict[str, int]
    house: int
    cut: int
    house_share: int
    banker_share: int
    hand_fee: int

    @property
    def gainers(self) -> list[str]:
        return [player for player, gain in self.players.items() if gain > 0]


def difference(opening: Position, recorded: Events, before: Events, after: Events, rules: Rules) -> Difference:
    """From one version of a hand to another, which is played under `rules`.

    The house's share is rounded once, on the whole distance from the record, so amending back undoes it exactly.
    """
    first, old, new = map(HandCash.of, (recorded, before, after))

    def house_share(version: HandCash, percent: int) -> int:
        return whole_chips(version.cut * percent - first.cut * opening.rules.house_percent, opening.rules.chip)

    players = new.winnings
    players.subtract(old.winnings)
    cut, fee = new.cut - old.cut, new.fee - old.fee
    share = house_share(new, rules.house_percent) - house_share(old, opening.rules.house_percent)
    players[opening.banker or ""] = -players.total() - share - fee
    return Difference(
        players={name: gain for name, gain in players.items() if gain},
        house=share + fee,
        cut=cut,
        house_share=share,
        banker_share=cut - share,
        hand_fee=fee,
    )
