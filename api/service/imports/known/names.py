"""A sheet's names are read as they are known: m1 as M1, 'ben ito' as Ben Ito, and a card number as its holder.
Where it goes on in a table's session, a name is also that of the registered player who has sat there.

A play log's names are a program's. They stay as they are, with a warning.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import cast

from msgspec.structs import replace

from cutbook.api.service.imports.files.layout import Layout
from cutbook.api.service.imports.line import Line
from cutbook.api.service.recording.spelling import player_warning, table_warning
from cutbook.api.service.recording.vetting import seated_by
from cutbook.domain.house.particulars import card_as_kept
from cutbook.domain.names import folded, known_table
from cutbook.domain.record.envelope import read
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.projections.players import people
from cutbook.projections.reader import Reader


class KnownNames:
    def __init__(self, reader: Reader, layout: Layout) -> None:
        self._reader, self._layout = reader, layout
        self._recorded_tables = reader.tables()
        self._tables = dict[str, str]()
        self._players = dict[str, str]()
        self._met = set[str]()
        self._meant = dict[tuple[str | None, str], str | None]()
        self._first_spelt = dict[str, str]()
        self._seated = defaultdict[str | None, dict[str, str]](dict)  # at each table, by folded name
        self._in_session = dict[str | None, set[str]]()  # who has sat in the recorded session that a table goes on in

    def read(self, lines: Iterable[Line]) -> Iterator[Line]:
        for line in lines:
            yield self._with_warnings(line) if self._layout.kind == "play log" else self._as_known(line)

    def _with_warnings(self, line: Line) -> Line:
        command, warning = line.command, None
        if isinstance(command, c.OpenTable) and line.table:
            warning = table_warning(line.table, self._table(line.table))
        elif isinstance(command, c.SeatPlayer):
            warning = player_warning(command.player, self._spelling(command.player))
        return replace(line, warning=warning) if warning else line

    def _as_known(self, line: Line) -> Line:
        table = line.table and self._table(line.table)
        command = line.command
        if table and line.table and table != line.table:
            self._layout.tables_respelled[line.table] = table
            command = command and replace(command, table=table)
        if isinstance(command, c.OpenTable):
            self._seated[table].clear()
            self._in_session[table] = set()
        elif isinstance(command, c.CutForBank):
            cards = {self._at(table, player): card for player, card in command.cards.items()}
            command = replace(command, cards=cards) if len(cards) == len(command.cards) else command
        elif command and (typed := getattr(command, "player", None)):
            command = replace(command, player=self._at(table, typed, sits=isinstance(command, c.SeatPlayer)))
        return replace(line, table=table, command=command)

    def _table(self, typed: str) -> str:
        if typed not in self._tables:
            self._tables[typed] = known_table(typed, self._recorded_tables, self._reader.site.terms.tables)
            if self._layout.kind != "play log" or self._tables[typed] == typed:
                self._recorded_tables.append(typed)
        return self._tables[typed]

    def _at(self, table: str | None, typed: str, sits: bool = False) -> str:
        """Two spellings that the record has both of may both have a seat, and so stay as they are."""
        seated = self._seated[table]
        player = self._in_its_session(table, typed) or self._player(typed)
        if sits:
            seated[player] = seated[folded(typed)] = player
        if (player := seated.get(player) or seated.get(folded(typed), player)) != typed:
            self._layout.players_respelled.setdefault(typed, self._reader.directory.name(player))
        return player

    def _in_its_session(self, table: str | None, typed: str) -> str | None:
        if table not in self._in_session:
            self._in_session[table] = self._sat_at(table) if table else set()
        if (sat := self._in_session[table]) and (table, typed) not in self._meant:
            self._meant[table, typed] = people.the_one_at_hand(self._reader, typed, sat)
        return self._meant[table, typed] if sat else None

    def _sat_at(self, table: str) -> set[str]:
        latest = self._reader.latest_session(table)
        rows = self._reader.log.back_through(latest.stream, (e.PlayerSeated, e.PositionCarried, e.GapRecorded))
        return {player for row in rows for player in seated_by(cast(e.TableEvent, read(row).event))}

    def _player(self, typed: str) -> str:
        if typed not in self._players:
            reader = self._reader
            card = card_as_kept(typed)
            if people.is_recorded(reader, typed):
                self._players[typed] = typed
            elif holder := reader.directory.register.with_cards([card]).get(card):
                self._players[typed] = holder.player
            else:
                self._players[typed] = self._spelling(typed)
            player = self._players[typed]
            if player not in self._met and not reader.directory.names([player]) and reader.directory.namesakes(typed):
                self._layout.registered_namesakes.append(player)
            self._met.add(player)
        return self._players[typed]

    def _spelling(self, typed: str) -> str:
        if (key := folded(typed)) not in self._first_spelt:
            self._first_spelt[key] = people.known_spelling(self._reader, typed) or typed
        return self._first_spelt[key]
