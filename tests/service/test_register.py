"""The register: who is one person, what they are called, who is barred, and who can be erased."""

import io
import json
import sqlite3
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from cutbook.api.service.corrections import disputes
from cutbook.api.service.house import registering
from cutbook.api.service.imports.loading_players import load_players
from cutbook.api.service.imports.options import Options
from cutbook.api.service.proof import backup, notary
from cutbook.domain.corrections.rulings import Ruling
from cutbook.projections.exports.journal import journal
from cutbook.projections.exports.tabular import as_csv
from cutbook.projections.proof.pack import check_pack
from cutbook.projections.reports import REPORTS
from cutbook.projections.reports.report import Period
from cutbook.projections.views.duplicates import likely_duplicates
from cutbook.projections.views.look_up import look_up
from tests.support.play import CLOSE, PASS, bet, hand, mispay, opening, play_log
from tests.support.players import bar, erase, exceptions, keep_players_for, register, rename, seat
from tests.support.room import AUDITOR, CLERK, NOON, OTHER_SUPERVISOR, SUPERVISOR, plain, refused
from tests.support.sheets import causes
from tests.support.tampering import raw

FIELD = Path(__file__).parent / "field"


def a_night(room, player, stake=1000, table="M1", banker="Ana", close=True):
    """The player wins their stake on the first card, less a quarter."""
    seated = opening(players=(banker, player, "Dev"))
    room.play(seated, hand(bet("a", player, stake), banker=banker), [CLOSE] * close, table=table)


def found(room, typed):
    with room.reading() as reader:
        return [one.shown_as for one in look_up(reader, typed, 10)]


def duplicates(room):
    with room.reading() as reader:
        return [(one.first.name, one.other.name) for one in likely_duplicates(reader)]


def test_two_men_of_one_name_have_a_statement_each_and_are_told_apart(either_room):
    room = either_room
    first, second = register(room, "John Smith", "00417"), register(room, "john  smith", "9902")
    a_night(room, first)
    a_night(room, second, stake=2000)
    assert [room.report("statement", player=one).total for one in (first, "0 0417", "john smith #9902")] == [
        750,
        750,
        1500,
    ]
    with refused("ambiguous", "2 players are known as John Smith. Give one of: "):
        room.report("statement", player="John Smith")
    assert len(room.report("hands", player="JOHN SMITH").rows) == 2
    assert "John Smith #0417 places bet a" in room.words() and "john smith #9902 places" in room.words("M1.2.1")


def test_a_rename_shows_everywhere_and_programs_keep_the_id(room):
    banker, player = register(room, "Ann Old"), register(room, "Ben Old")
    a_night(room, player, banker=banker, close=False)
    room.play(mispay("a", 1500), PASS)
    case = disputes.open_case(room.service, AUDITOR, disputes.Claim(hand="M1.1.1", claimant=player, claim="short")).case
    rename(room, banker, "Ann New")
    rename(room, player, "=Ben <b>New</b>")
    told = room.replay()
    assert (told.opening.banker, told.owed[0].debtor, told.names[banker]) == (banker, player, "Ann New")
    assert told.owed[0].words == "=Ben <b>New</b> owes Ann New (banker) $5."
    pack = notary.evidence(room.service, case=case)
    checked = check_pack(pack, room.service.site().public_keys)
    assert b"=Ben &lt;b&gt;New&lt;/b&gt; places bet" in pack and "=Ben <b>New</b> claims: short" in checked.words[-1]
    with room.reading() as reader:
        assert f"; players:{banker} is Ann New\n" in "".join(journal(reader, Period()))
        for name, kind in REPORTS.items():
            asked = {"player": player} if name in ("statement", "player-activity") else {}
            made = kind.make(reader, kind.query(**asked, **{"person": "clerk"} if name == "staff-activity" else {}))
            shown = str([made.shown(row, column) for row in made.rows for column in kind.columns(made)])
            assert "Old" not in shown and "p_" not in shown + made.heading, name
        owed = REPORTS["owed"].make(reader, REPORTS["owed"].query())
        header, row = as_csv(owed, REPORTS["owed"].columns(owed), reader.site.currency).decode("utf-8-sig").splitlines()
    cells = dict(zip(header.split(","), row.split(","), strict=True))
    assert (cells["Debtor"], cells["Debtor as recorded"], owed.rows[0].debtor) == ("'=Ben <b>New</b>", player, player)
    assert not any("p_" in text for text in (room.words(), *room.what_if(cards={"2h": "5h"}).words))


@pytest.mark.parametrize("typed", ["Aces", "7h", "bank", "1", "O'Neil, Jr"])
def test_a_linked_name_is_replaced_only_where_it_is_the_player(room, rooms, typed):
    plainly = rooms("plainly.db")
    for one, name in ((room, typed), (plainly, "Zed Zimmer")):
        a_night(one, name, close=False)
        one.play(mispay("a", 1500), PASS)
        one.amend(bets={"a": {"stake": 2000}})
    before = plain(room.replay())
    registering.link(room.service, SUPERVISOR, register(room, "Zed Zimmer"), typed.upper())
    legend = f"   Zed Zimmer was recorded as '{typed}'.\n"
    assert legend in room.words() and room.words().replace(legend, "") == plainly.words()
    after = plain(room.replay())
    for told in (before, after):
        told["steps"] = [step | {"words": []} for step in told["steps"]]
    assert (after["steps"], after["opening"]) == (before["steps"], before["opening"])


def test_spellings_are_one_person_to_reports_and_stay_apart_in_the_books(room):
    for spelling in ("José Ito", "jose\u0301 ito", "JOSÉ  ITO"):
        a_night(room, spelling)
        a_night(room, "Cho", banker=spelling, table="M2")
    assert len(room.report("tenures", banker="josé ito").rows) == len(room.report("hands", player="José Ito").rows) == 3
    theirs = [amount for account, amount in room.balances().items() if account.lower().endswith("ito")]
    assert (len(theirs), room.report("statement", player="José Ito").total) == (3, sum(theirs))
    assert room.report("statement", player="Jose Ito").near_names[0].name == "José Ito"


def test_a_sheet_uses_the_known_spelling_and_a_log_is_warned(room):
    room.clock.now += timedelta(days=10)
    summary, _ = room.take((FIELD / "spellings.csv").read_bytes())
    assert {name: amount for name, amount in room.balances().items() if "ito" in name.lower()} == {
        "players:Ben Ito": 12000
    }
    assert "Players read as they are known: 'ben ito' as Ben Ito" in "\n".join(summary.notes())
    assert room.take((FIELD / "spellings.csv").read_bytes())[0].new == 0
    _, outcomes = room.take(play_log(opening(players=("BEN ITO", "Eve", "eve")), table="m1"), "play.jsonl")
    warned = [warning.partition(".")[0] for one in outcomes for warning in one.warnings]
    assert warned == [
        "Table m1 is another spelling of M1, and is recorded apart from it",
        "'BEN ITO' is another spelling of 'Ben Ito'",
        "'eve' is another spelling of 'Eve'",
    ]
    assert list(room.table("m1").seats) == ["BEN ITO", "Eve", "eve"]


def test_a_sheet_reads_a_card_as_its_holder_and_keeps_a_name_as_typed(room):
    holder = register(room, "Ben Ito", "00417")
    register(room, "Ana")
    sheet = "Table,Action,Player,Seat,Game,Cutter,Time\n"
    sheet += "M1,open table,,,Monte,Lee,2026-03-09 21:00\n,seat,Ana,1\n,seat,00417,2"
    notes = "\n".join(room.take(sheet)[0].notes())
    assert list(room.table().seats) == ["Ana", holder]
    assert (
        "'00417' as Ben Ito" in notes and "a registered player has the name (link it, or give the card): Ana." in notes
    )


def test_paper_goes_on_in_a_tablets_session_under_the_names_of_those_who_sat_there(room):
    ana, ben, _ = (register(room, name) for name in ("Ana", "Ben Ito", "Ben Ito"))
    room.play(opening(players=(ana, ben)))
    room.clock.now += timedelta(hours=1)
    sheet = "Table,Time,Action,Player,Amount,Kind,On,Cards\nM1,2026-03-10 12:30,shuffle,Ana\n,,cut,ben ito\n"
    sheet += ",,deal,,,,,2s 5d Qh 6c\n,,bet,Ben Ito,10,circle,2\n,,close bets\n,,expose,,,,,5h\n"
    summary, _ = room.take(sheet + ",,leave,Ben Ito")
    assert (summary.recorded, room.balances()[f"players:{ben}"], list(room.table().seats)) == (True, -1000, [ana])
    again, _ = room.take(sheet)
    assert (again.new, again.refused) == (0, 0)


def test_a_copy_of_a_tablets_session_is_told_which_registered_player_it_has(room):
    room.play(opening(players=(register(room, "Zoë"), "Ben")))
    sheet = "Table,Time,Action,Player,Seat,Game,Cutter\nM1,2026-03-10 12:00,open table,,,Monte,Lee\n,,seat,Zoë,1"
    (problem,) = causes(room.take(sheet))
    assert "has the registered player Zoë (give their card or id) here" in problem.message


def test_a_merge_links_moves_no_posting_and_can_be_undone(either_room):
    room = either_room
    kept, twin, third = register(room, "Jon Smith", "1"), register(room, "Smith, John"), register(room, "J Smyth")
    for player in (kept, twin, third, "Johnny"):
        a_night(room, player)
    books = room.balances()
    registering.link(room.service, SUPERVISOR, third, "johnny")
    registering.merge(room.service, SUPERVISOR, third, twin)
    registering.merge(room.service, SUPERVISOR, twin, kept)
    assert (room.report("statement", player="Johnny").total, room.balances()) == (3000, books)
    assert "Jon Smith places bet" in room.words("M1.4.1")
    with refused("nothing_changes", "one player already"):
        registering.merge(room.service, SUPERVISOR, kept, third)
    with refused("already_done", "linked to"):
        registering.link(room.service, SUPERVISOR, kept, "Johnny")
    with refused("unknown_player", "has not been typed"):
        registering.link(room.service, SUPERVISOR, kept, "Jonathan Smith")
    registering.undo_merge(room.service, SUPERVISOR, twin)
    assert [room.report("statement", player=one).total for one in (kept, twin)] == [750, 2250]
    assert (room.balances(), room.findings()) == (books, [])


def test_likely_duplicates_are_listed_until_they_are_merged_or_told_apart(room):
    kept, twin = register(room, "John Smith", "1"), register(room, "Smyth, Jon")
    other = register(room, "John Smith", "2")
    register(room, "Joan Smart")
    a_night(room, "J. Smith")
    pairs = duplicates(room)
    assert pairs[-1] == ("John Smith", "John Smith") and set(pairs[:-1]) == {
        ("John Smith", "Smyth, Jon"),
        ("John Smith", "J. Smith"),
    }
    registering.merge(room.service, SUPERVISOR, twin, kept)
    registering.link(room.service, SUPERVISOR, kept, "J. Smith")
    registering.tell_apart(room.service, SUPERVISOR, other, kept)
    assert duplicates(room) == []


def test_a_look_up_takes_a_card_or_a_few_letters_with_recent_players_first(either_room):
    room = either_room
    names = {"Anabel Ortiz": "00417", "Zoë Anand": "AB-12", "Ann O'Neil": None, "王小明": None, "100% _x_": None}
    ids = {name: register(room, name, card) for name, card in names.items()}
    a_night(room, ids["Zoë Anand"], banker="Bo")
    assert found(room, "an") == ["Zoë Anand", "Anabel Ortiz", "Ann O'Neil"]
    asked = {";00417?": "Anabel Ortiz", "ab 12": "Zoë Anand", "oneil a": "Ann O'Neil", "小明": "王小明", "de": "Dev"}
    assert {typed: found(room, typed) for typed in asked} == {typed: [name] for typed, name in asked.items()}
    assert [found(room, typed) for typed in ("417", "%", "_", "nabel")] == [[]] * 4
    rename(room, ids["Anabel Ortiz"], "Belle Ortiz", card="")
    assert (found(room, "00417"), found(room, "anab"), found(room, "ortiz")) == ([], [], ["Belle Ortiz"])


def test_a_card_is_one_players_and_a_retry_registers_nobody_twice(room):
    holder, chosen = register(room, "Ben Ito", "00417"), "p_" + "a" * 16
    assert (
        register(room, "Ben Ito", "004-17"),
        registering.set_holder(room.service, CLERK, "00417", "B Ito", None),
    ) == (holder,) * 2
    assert [register(room, "Cho", player=chosen) for _ in range(2)] == [chosen] * 2
    with refused("key_reused"):
        register(room, "Dev", player=chosen)
    with refused("card_taken"):
        register(room, "Somebody Else", "00417")
    with refused("card_taken"):
        rename(room, chosen, card="00417")
    with refused("invalid", "is not a player's id"):
        register(room, holder)
    with refused("unknown_player"):
        rename(room, "Ben Ito", "Ben")
    assert room.service.log.size() == 4


def test_a_bar_refuses_a_seat_under_every_id_and_spelling_but_only_on_its_days(room):
    player, twin = register(room, "Ben Ito"), register(room, "B Ito")
    a_night(room, "Benny")
    registering.link(room.service, SUPERVISOR, twin, "Benny")
    registering.merge(room.service, SUPERVISOR, twin, player)
    bar(room, twin, start="2026-03-11", to="2026-03-12")
    room.play(opening(), seat(player), {"type": "unseat_player", "player": player})
    for hours, name in ((12, player), (30, "BENNY"), (65.9, twin)):  # from midnight, to the end of the gaming day
        room.clock.now = NOON + timedelta(hours=hours)
        with refused("player_barred", "Ben Ito is barred, and cannot be seated. Call a supervisor."):
            room.play(seat(name), by=SUPERVISOR)
    with refused("player_barred"):
        room.play(opening()[0], {"type": "carry_over", "seats": {player: 1}}, by=SUPERVISOR, table="M2")
    room.clock.now = NOON + timedelta(hours=66)
    room.play(seat(player))
    assert exceptions(room) == []
    with refused("invalid", "before it begins"):
        bar(room, player, to="2025-03-20")


def test_a_barred_players_seat_that_was_taken_already_is_recorded_as_an_exception(room):
    player = register(room, "Ben Ito")
    bar(room, player)
    _, outcomes = room.take(play_log(opening(), [seat(player), CLOSE]), "play.jsonl")
    assert "listed as an exception" in outcomes[-2].warnings[0]
    room.play({"type": "unseat_player", "player": player}, seat(player, at=NOON.isoformat()), by=SUPERVISOR, late=1)
    room.play(opening())
    for at, second in ((None, SUPERVISOR), (NOON.isoformat(), None), (NOON.isoformat(), AUDITOR)):
        with refused("player_barred"):
            room.play(seat(player, at=at), second=second)
    room.play(seat(player, at=NOON.isoformat()), second=SUPERVISOR)
    listed = room.report("exceptions", kind="barred_player").rows
    assert [(row.detail, row.second) for row in listed[1:]] == [
        ("in session M1.1, Ben Ito takes a seat while barred", None),
        ("in session M1.2, Ben Ito takes a seat while barred", "supervisor"),
    ]
    room.clock.now += timedelta(minutes=1)
    registering.lift_bar(room.service, SUPERVISOR, player, 1, "on appeal")
    room.play(opening(), seat(player), table="M2")
    assert (len(listed), room.findings()) == (3, [])


def test_erasure_waits_for_a_bar_a_seat_a_case_a_debt_and_the_years(room):
    player = register(room, "Ben Ito")
    a_night(room, player, close=False)
    room.play(mispay("a", 1500))
    disputes.open_case(room.service, AUDITOR, disputes.Claim(hand="M1.1.1", claimant="Dev", claim="he was overpaid"))
    bar(room, player, start="2026-04-01", to="2026-04-02")
    mends = {
        "they have a seat at table M1": lambda: room.play(CLOSE),
        "case C1 is unfinished": lambda: disputes.rule(room.service, AUDITOR, "C1", Ruling("denied", "known")),
        "a debt is open on hand M1.1.1": lambda: room.settle(player, by=OTHER_SUPERVISOR),
        "a bar has yet to end": lambda: setattr(room.clock, "now", NOON.replace(year=2031, day=9)),
        "kept until 2031-03-10": lambda: setattr(room.clock, "now", NOON.replace(year=2031)),
    }
    for obstacle, mend in mends.items():
        with refused("cannot_erase", obstacle):
            erase(room, player)
        mend()
    assert erase(room, player).erased == [player]
    for again in (
        lambda: erase(room, player),
        lambda: rename(room, player, "Ben"),
        lambda: room.play(opening(), seat(player)),
    ):
        with refused("player_erased"):
            again()
    assert erase(room, register(room, "Never Played")).typed_names == []


def everything_in(room):
    if "://" not in room.database:
        return b"".join(path.read_bytes() for path in Path(room.database).parent.glob("store.db*"))
    with raw(room.database) as connection:
        connection.execute("ANALYZE")
        tables = [*room.service.database.tables(), "pg_stats"]
        return str([connection.execute(f"SELECT t::text FROM {table} t").fetchall() for table in tables]).encode()


def test_after_an_erasure_the_name_is_nowhere_and_the_books_are_unmoved(either_room, rooms):
    room = either_room
    keep_players_for(room, 0)
    player, twin = register(room, "Quentin Xavier", "77001234", notes="left-handed"), register(room, "Q Xavier")
    a_night(room, player)
    a_night(room, "Cho", banker=twin)
    registering.merge(room.service, SUPERVISOR, twin, player)
    rename(room, player, "Quentin Xylander")
    bar(room, player, "Xylander threw a chair", "2026-01-01", "2026-01-02")
    books, secrets = room.balances(), (b"quentin", b"xavier", b"xylander", b"77001234", b"left-handed", b"chair")
    salts = [salt.encode() for (salt,) in room.service.database.select("SELECT salt FROM register")]
    assert all(secret in everything_in(room).lower() for secret in (*secrets, *salts))
    checkpoint = notary.sign(room.service)
    assert erase(room, twin, "Mr XYLANDER, card 77001234, wrote in").erased == [player, twin]
    saved = b"".join(backup.export_log(room.service.log))
    assert [secret for secret in (*secrets, *salts) if secret in (everything_in(room) + saved).lower()] == []
    assert (room.balances(), room.findings(checkpoint)) == (books, [])
    assert f"Erased player #{player[-4:]} places bet" in room.words()
    restored = rooms("restored.db")
    backup.restore(restored.service.log, io.BytesIO(saved))
    assert (restored.balances(), restored.findings(checkpoint)) == (books, [])


def test_no_page_of_a_busy_sqlite_register_keeps_an_erased_name(room):
    random = Random(1)
    names = [f"Zq{random.getrandbits(40):010x}" for _ in range(3000)]
    load_players(room.service, SUPERVISOR, io.BytesIO("\n".join(["Name", *names]).encode()), Options(), dry_run=False)
    ids = dict(room.service.database.select("SELECT name, player FROM register"))
    with sqlite3.connect(room.database) as reader:  # It holds the journal open for a while.
        reader.execute("BEGIN").execute("SELECT COUNT(*) FROM register")
        erase(room, ids[names[0]])
    for name in names[1:30]:
        erase(room, ids[name])
    left = everything_in(room).lower()
    assert [name for name in names[:31] if name.lower().encode() in left] == [names[30]]


EDITS = {
    "UPDATE register SET name = 'Eve' WHERE card = '1'": "has been edited",
    "UPDATE register SET card = '9' WHERE card = '1'": "has been edited",
    "UPDATE register SET words = ' nobody' WHERE card = '1'": "has been edited",
    "UPDATE register SET notes = 'nothing much' WHERE name = ''": "has been edited",
    "UPDATE register SET player = (SELECT player FROM register WHERE card = '2') WHERE card = '1'": "has been edited",
    "DELETE FROM register WHERE card = '1'": "is gone, with no erasure",
    "INSERT INTO register SELECT 1, player, salt, 'Eve', card, notes, words FROM register WHERE card = '1'": "vouch",
    "INSERT INTO register SELECT 999, player, salt, 'Eve', card, notes, words FROM register WHERE card = '1'": "vouch",
}


@pytest.mark.parametrize(("edit", "words"), EDITS.items())
def test_an_edit_to_the_register_is_found_without_quoting_it(either_room, edit, words):
    bar(either_room, register(either_room, "Ben Ito", "1"))
    register(either_room, "Cho", "2")
    with raw(either_room.database) as connection:
        connection.execute(edit)
    (finding,) = either_room.findings()
    assert (finding.check, words in finding.message, "Ito" in str(finding)) == ("register", True, False)


def test_the_register_is_in_the_backup_and_an_edit_to_that_is_found(room, rooms, database):
    player = register(room, "Zoë Ito", "00417", notes="two\nlines")
    bar(room, player)
    saved = b"".join(backup.export_log(room.service.log))
    restored = rooms(database if "://" in database else "restored.db")
    backup.restore(restored.service.log, io.BytesIO(saved))
    assert (found(restored, "zoe"), restored.findings()) == (["Zoë Ito"], [])
    with refused("player_barred"):
        restored.play(opening(), seat(player))
    edited = rooms("edited.db")
    backup.restore(edited.service.log, io.BytesIO(saved.replace(b"00417", b"00418")))
    assert [finding.check for finding in edited.findings()] == ["register"]
    lines = [line for line in saved.splitlines(keepends=True) if json.loads(line).get("card") != "00417"]
    with refused("bad_backup", "1 of its 2 rows of the register"):
        backup.restore(rooms("short.db").service.log, io.BytesIO(b"".join(lines)))


def test_a_released_stores_typed_names_open_unchanged_and_can_be_linked(released, rooms):
    room = rooms(released)
    books, row = room.balances(), next(row for row in room.report("hands").rows if row.players)
    typed, before = row.players[0], plain(room.replay(row.hand))
    statement = room.report("statement", player=typed)
    assert (statement.total, statement.names, before["names"]) == (books[f"players:{typed}"], {}, {})
    player = register(room, "Registered Name")
    registering.link(room.service, SUPERVISOR, player, typed)
    assert (room.report("statement", player=player).rows, room.balances()) == (statement.rows, books)
    assert "Registered Name places" in room.words(row.hand)
    assert [step["events"] for step in plain(room.replay(row.hand))["steps"]] == [
        step["events"] for step in before["steps"]
    ]
    assert room.findings() == []


def test_an_erasure_names_the_same_name_where_it_was_typed_and_never_linked(room):
    room.play(opening())
    assert erase(room, register(room, "BEN")).typed_names == ["Ben"]


def test_a_preview_names_a_registered_namesake_once_however_the_sheet_spells_it(room):
    room.clock.now += timedelta(days=10)
    register(room, "Ben Ito", "417")
    summary, _ = room.take((FIELD / "spellings.csv").read_bytes())
    assert summary.layout.registered_namesakes == ["Ben Ito"]
