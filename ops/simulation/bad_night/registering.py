"""Keeping the register while the night goes on. Whatever is done to it, no figure may move."""

from datetime import date
from random import Random

from cutbook.api.service.house import policies, registering
from cutbook.api.service.house.registering import NewPlayer, PlayerChange
from cutbook.api.service.proof.backup import export_log
from cutbook.domain.refusal import Refusal
from cutbook.ops.simulation.bad_night.agreement import asking, figures_through
from cutbook.ops.simulation.bad_night.night import ADMIN, CLERK, CONTROLLER, FLOOR, REGISTERED, TYPED, Night, agree
from cutbook.projections.players import people

_SURNAME = "Quenneville"  # Nobody types it at a table.
_MAY_BE_REFUSED = ("nothing_changes", "already_done", "unknown_player", "cannot_erase", "player_erased")


class Registrar:
    def __init__(self, night: Night, random: Random) -> None:
        self._night = night
        self._service = night.service
        self._random = random
        policies.set_figures(night.service, ADMIN, policies.SiteFigures(retention_years=0))
        for number, player in enumerate(REGISTERED):
            registering.register(night.service, CLERK, NewPlayer(f"Ben {_SURNAME}", f"00{number}", player=player))

    def now_and_then(self) -> None:
        if self._random.random() < 0.06:
            self._move(self._random.choice(("rename", "link", "unlink", "merge", "merge undone")))

    def finish(self) -> None:
        """Each person's activity comes to what the books have for them. Then everybody is erased."""
        with self._service.reading() as reader:
            ask = asking(reader)
            books = {row.account: row.closing for row in ask("trial-balance").rows}
            for player in (*REGISTERED, *TYPED):
                theirs = {player, *people.recorded_as(reader, [reader.directory.players.person(player)])}
                booked = sum(books.get(f"players:{one}", 0) for one in theirs)
                for report in ("statement", "player-activity"):
                    agree(f"the {report} of {player}", ask(report, player=player).total, booked)
        for player in REGISTERED:
            self._move("erasure", player)
        agree("names in the backup", [line for line in export_log(self._service.log) if _SURNAME.encode() in line], [])

    def _move(self, move: str, player: str | None = None) -> None:
        service = self._service
        before = self._figures()
        (one, other) = self._random.sample(REGISTERED, 2)
        typed = self._random.choice(TYPED)
        try:
            match move:
                case "rename":
                    registering.revise(service, FLOOR, one, PlayerChange(f"{typed} {_SURNAME}"))
                case "link":
                    registering.link(service, FLOOR, one, typed.upper())
                case "unlink":
                    registering.unlink(service, FLOOR, one, typed)
                case "merge":
                    registering.merge(service, FLOOR, one, other)
                case "merge undone":
                    registering.undo_merge(service, FLOOR, one)
                case _:
                    registering.erase(service, CONTROLLER, player or one, f"Mr {_SURNAME} asked")
        except Refusal as refusal:
            if refusal.code not in _MAY_BE_REFUSED:
                raise
        else:
            self._night.done[move] += 1
        agree(f"the books after a {move}", self._figures(), before)

    def _figures(self) -> object:
        with self._service.reading() as reader:
            return figures_through(asking(reader), date.max)
