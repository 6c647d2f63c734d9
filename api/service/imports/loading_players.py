"""Loading the register from a sheet. The same sheet again changes nothing.

Nothing is stored unless every row is good. It is then stored a part at a time, so that the tables do not wait.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import IO

from cutbook.api.service.access import Caller
from cutbook.api.service.house.register_change import Commitment, changing, check_same_holder, registration, revision
from cutbook.api.service.house.registering import PlayerChange, new_id
from cutbook.api.service.imports.files.reading import ENCODINGS
from cutbook.api.service.imports.files.register_sheet import PlayerRow, read_players
from cutbook.api.service.imports.line import Problem
from cutbook.api.service.imports.options import Choice, NeedsChoice, Options
from cutbook.api.service.imports.wording import first_few, problems_to_settle
from cutbook.api.service.service import Service
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log.database import patiently
from cutbook.projections.log.progress import Progress, unwatched
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.players.register import RegisterRow
from cutbook.projections.reader import Reader
from cutbook.projections.views.words import counted

_AT_ONCE = 500
_MOST_TOLD, _MOST_NAMED = 1000, 20

_Numbered = tuple[PlayerRow, int]  # with how many rows that have no card, up to this one, have its name


class LoadedPlayers(Value, frozen=True):
    """`renamed` and `problems` have the first thousand. `notes` say how the file was read, and what was `assumed`."""

    recorded: bool
    verdict: str
    new: int
    changed: int
    unchanged: int
    renamed: list[str]
    problems: list[Problem]
    notes: list[str]
    assumed: Choice | None


@dataclass
class _Preview:
    """What loading would do. `namesakes` are new, though the register has their names."""

    problems: list[Problem]
    counts: Counter[str] = field(default_factory=Counter)
    renamed: list[str] = field(default_factory=list)
    namesakes: list[str] = field(default_factory=list)


def load_players(
    service: Service, caller: Caller, file: IO[bytes], options: Options, dry_run: bool, progress: Progress = unwatched
) -> LoadedPlayers:
    try:
        rows, problems, layout = read_players(file, service.site().currency, options)
    except NeedsChoice as refusal:
        rows = []
        problems = [Problem(refusal.code, refusal.message, 0, choice=refusal.choice)]
        layout = None
    parts = list(_parts(rows))
    with service.reading(read_models=False) as reader:
        preview = _preview(reader, parts, problems)
    recorded = not (dry_run or preview.problems)
    if recorded:
        for number, part in enumerate(parts, 1):
            patiently(partial(_store, service, caller, part))
            progress(min(number * _AT_ONCE, len(rows)), len(rows))
    notes = list(layout.in_words()) if layout else []
    if preview.namesakes:
        listed = "; ".join(first_few(preview.namesakes, _MOST_NAMED))
        notes.append(f"New, though the register has that name already: {listed}. See Likely duplicates.")
    return LoadedPlayers(
        recorded,
        _verdict(recorded, preview.counts, len(preview.problems)),
        new=preview.counts["new"],
        changed=preview.counts["changed"],
        unchanged=preview.counts["unchanged"],
        renamed=preview.renamed[:_MOST_TOLD],
        problems=sorted(preview.problems, key=lambda problem: problem.line)[:_MOST_TOLD],
        notes=notes,
        assumed=ENCODINGS if layout and layout.encoding_assumed else None,
    )


def _preview(reader: Reader, parts: list[list[_Numbered]], unreadable: list[Problem]) -> _Preview:
    preview = _Preview(list(unreadable))
    with_zeros = {one.card.lstrip("0"): one for one in reader.directory.register.with_cards_beginning("0", BEYOND)}
    first_rows = dict[str, int]()  # by player
    for row, known, name_is_known in (one for part in parts for one in _with_namesakes(reader, part)):
        number = row.line.number
        try:
            _check_zeros(row, known, with_zeros)
            change = _change(row, known)
            if known and (earlier := first_rows.setdefault(known[0].player, number)) != number:
                both = f"Rows {earlier} and {number} are both {known[0].name}'s entry"
                raise Refusal("card_taken", f"{both}. To pass a card on, first load its holder's new one by itself.")
            if name_is_known and not known:
                preview.namesakes.append(f"{row.said.name} (row {number})")
            reader.database.check_holds(row.said)
        except Refusal as refusal:
            told = Refusal(refusal.code, reader.directory.worded(refusal.message), field=refusal.field)
            preview.problems.append(row.line.problem(told))
            continue
        preview.counts["unchanged" if change is None else "changed" if known else "new"] += 1
        if known and known[0].name != row.said.name:
            preview.renamed.append(f"Row {number}: {known[0].name} becomes {row.said.name}.")
    return preview


def _parts(rows: list[PlayerRow]) -> Iterator[list[_Numbered]]:
    """A row with a card or an id is taken once, however often it is there."""
    seen = Counter[str]()
    part = list[_Numbered]()
    for row in rows:
        seen[key := row.player or row.said.card or f" {folded(row.said.name)}"] += 1
        if seen[key] == 1 or key.startswith(" "):
            part.append((row, seen[key]))
        if len(part) == _AT_ONCE:
            yield part
            part = []
    yield part


def _matched(reader: Reader, part: list[_Numbered]) -> Iterator[tuple[PlayerRow, list[RegisterRow]]]:
    """Each row with the entries that have its id and its card; or, if it has neither, one with its name and no card."""
    register = reader.directory.register
    rows = [row for row, _ in part]
    by_id = register.of(row.player for row in rows if row.player)
    by_card = register.with_cards(row.said.card for row in rows)
    by_name = defaultdict[str, list[RegisterRow]](list)
    for entry in sorted(register.named(row.said.name for row in rows if not (row.player or row.said.card))):
        if not entry.card:
            by_name[folded(entry.name)].append(entry)
    for row, nth in part:
        if row.player or row.said.card:
            yield row, list(dict.fromkeys(filter(None, [by_id.get(row.player or ""), by_card.get(row.said.card)])))
        else:
            yield row, by_name[folded(row.said.name)][nth - 1 : nth]


def _change(row: PlayerRow, known: list[RegisterRow]) -> Commitment | None:
    """A blank cell leaves what the register has."""
    if row.player and row.player not in (entry.player for entry in known):
        raise Refusal("unknown_player", "No player has that id. Leave it blank for a new one.", field="player")
    if known[1:]:
        raise Refusal("card_taken", f"That card is {known[1].name}'s. Take it off their entry first.", field="card")
    if known and not row.player:
        check_same_holder(known[0], row.said.name)
    if not known:
        return registration(new_id(), row.said)
    said = PlayerChange(row.said.name, row.said.card or None, row.said.notes or None).applied_to(known[0].particulars)
    return None if said == known[0].particulars else revision(known[0].player, said)


def _with_namesakes(reader: Reader, part: list[_Numbered]) -> Iterator[tuple[PlayerRow, list[RegisterRow], bool]]:
    """Each match, and whether anybody has that name. Two may share one, so a new card is still a new player."""
    names = {folded(entry.name) for entry in reader.directory.register.named(row.said.name for row, _ in part)}
    return ((row, known, folded(row.said.name) in names) for row, known in _matched(reader, part))


def _check_zeros(row: PlayerRow, known: list[RegisterRow], with_zeros: dict[str, RegisterRow]) -> None:
    card = row.said.card
    if card and (holder := with_zeros.get(card)) and card not in (entry.card for entry in known):
        advice = "If the spreadsheet has dropped its zeros, format the column as text, and take the numbers again."
        raise Refusal("ambiguous", f"{holder.name} is registered with card {holder.card}. {advice}", field="card")


def _store(service: Service, caller: Caller, part: list[_Numbered]) -> None:
    with changing(service, caller) as change:
        change.commit(list(filter(None, (_change(*pair) for pair in _matched(change.reader, part)))))


def _verdict(recorded: bool, counts: Counter[str], problems: int) -> str:
    if problems:
        return f"Nothing is loaded: {problems_to_settle(problems)}."
    if not counts:
        return "There is no player in this file."
    done = ("Registered", "changed") if recorded else ("Would register", "change")
    said = f"{done[0]} {counted(counts['new'], 'new player')}, and {done[1]} {counts['changed']:,}."
    return f"{said} {counts['unchanged']:,} were as the register has them." if counts["unchanged"] else said
