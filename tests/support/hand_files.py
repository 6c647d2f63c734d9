"""One session and the corrections to its first hand, kept in lists: enough to test the domain with no store."""

from datetime import UTC, date, datetime

from msgspec import Raw

from cutbook.domain.corrections import amendments, mispays, settling
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.events import PointsBack
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import history_of
from cutbook.domain.money import USD
from cutbook.domain.parsing import convert, encode
from cutbook.domain.record.envelope import NO_HASH, Stamp, seal
from cutbook.domain.table import events as e
from cutbook.domain.table.commands import AnyCommand, RecordMispay
from cutbook.domain.table.session import Session, decide
from tests.support.play import bet, hand, opening

HAND = "M1.1.1"
DAY = date(2026, 3, 10)
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
STARTS = 9  # The opening, four seats, the cut and its banker, and the funding come before the first hand.


def command(plain):
    return convert(plain, AnyCommand)


def change(**plain):
    return convert(plain, Change)


def stake(amount, label="a"):
    return {"bets": {label: {"stake": amount}}}


def won(*bets, cards="Kh 2h", **rules):
    """Ana banks $100, and Ben's $10 wins evens. The win is not on the first card, so there is no cut."""
    return Played(opening(**rules), hand(*(bets or [bet("a", "Ben", 1000)]), cards=cards))


def won_with_a_cut(*bets, **rules):
    """Ben's $40 wins on the first card. The cut is $10, of which the house's share is $5."""
    return won(*(bets or [bet("a", "Ben", 4000)]), cards="2h", **rules)


class Played:
    def __init__(self, *commands, **stamped):
        self.session, self.entries, self.corrections, self.position = Session.unopened("M1", USD), [], [], 1
        self.play(*commands, **stamped)

    def play(self, *commands, by="clerk", second=None, day=DAY):
        for plain in (one for part in commands for one in (part if isinstance(part, list) else [part])):
            typed = command(plain) if isinstance(plain, dict) else plain
            events, self.session = decide(self.session, typed)
            stamp = Stamp(by, "api", NOON, NOON, day, len(events), second=second, command=Raw(encode(typed)))
            self.entries.append(self._sealed("table/M1/1", self.session.version - len(events) + 1, stamp, events))
            corrected = any(isinstance(entry.events[0], PointsBack) for entry in self.corrections)
            if isinstance(events[0], e.MispayRecorded) and corrected:
                self.add(*mispays.after_table_mispays(self.file), by=by)
        return self

    def add(self, *events, by="supervisor"):
        """Record a correction, and give its events."""
        if events:
            version = 1 + sum(len(entry.events) for entry in self.corrections)
            stamp = Stamp(by, "api", NOON, NOON, DAY, len(events))
            self.corrections.append(self._sealed(f"hand/{HAND}", version, stamp, events))
        return events

    def _sealed(self, stream, version, stamp, events):
        self.position += len(events)
        return seal(NO_HASH, self.position - len(events), stream, version, stamp, events)

    def history(self, start=0):
        """Of the hand that begins at a `start`, counting struck ones too."""
        starts = [n for n, entry in enumerate(self.entries) if isinstance(entry.events[0], e.HandStarted)]
        return history_of(self.entries[starts[start] :], USD)

    @property
    def file(self):
        return HandFile(self.history(), list(self.corrections))

    @property
    def owed(self):
        return [(debt.debtor, debt.creditor, debt.amount) for debt in self.file.debts]

    def propose(self, by="auditor", cash_was_right=False, based_on=None, **changed):
        proposal = amendments.Proposal(change(**changed), "seen on camera", cash_was_right, based_on)
        return self.add(amendments.propose(self.file, proposal), by=by)[0]

    def approve(self, number=1, by="supervisor", case=None):
        return self.add(*amendments.approve(self.file, number, by, case), by=by)

    def reject(self, number=1, by="supervisor", case=None):
        return self.add(amendments.reject(self.file, number, "not so", by, case), by=by)[0]

    def amend(self, **proposed):
        return self.approve(self.propose(**proposed).number)

    def find_mispay(self, paid, label="a", cut=None, by="supervisor"):
        return self.add(*mispays.find_mispay(self.file, RecordMispay(label, paid, "on camera", cut)), by=by)

    def correct_mispay(self, paid, label="a", cut=None, by="relief", seen=None):
        restated = RecordMispay(label, paid, "mistyped", cut)
        return self.add(*mispays.correct_mispay(self.file, restated, by, seen), by=by)

    def settle(self, player="Ben", how="paid", by="relief", policies=(), **part):
        asked = settling.Settling(player, how, "at the cage", **part)
        return self.add(*settling.settle_debt(self.file, asked, by, policies), by=by)

    def settle_mispay(self, how="repaid", label="a", by="relief", policies=()):
        return self.add(*settling.settle_mispay(self.file, label, how, "at the cage", by, policies), by=by)
