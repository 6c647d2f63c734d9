"""The store has one clock, for reads and writes alike."""

import json
import zoneinfo
from contextlib import closing
from datetime import datetime, timedelta
from importlib.resources import files

from cutbook.domain.house.zones import zone_named
from tests.support.play import bet, hand, opening
from tests.support.warm import WarmInstallation

LOS_ANGELES = "America/Los_Angeles"
PLAY = "".join(json.dumps(one | {"table": "M2"}) + "\n" for one in opening())


def clock_changes(room):
    return [row.detail for row in room.report("exceptions", kind="clock_change").rows]


def test_a_command_that_records_no_play_leaves_the_clock_and_says_so(rooms, tmp_path):
    room = rooms(timezone=LOS_ANGELES)
    room.play(opening(), hand(bet("a", "Ben", 100)))
    elsewhere = WarmInstallation(room.database, tmp_path, CUTBOOK_TIMEZONE="UTC", CUTBOOK_DAY_STARTS="00:00")
    for command in ("checkpoint", "staff add Pat --role clerk", "close-day 2026-03-01", "report revenue --json"):
        ran = elsewhere.attempt(*command.split())
        assert (ran.returncode, f"the store's clock is {LOS_ANGELES}" in ran.stderr) == (0, True), ran.stderr
    assert (json.loads(ran.stdout)["timezone"], room.service.site().timezone) == (LOS_ANGELES, LOS_ANGELES)
    assert clock_changes(room) == []


def test_an_import_changes_the_clock_only_with_new_play_and_announces_it(rooms, tmp_path):
    room = rooms(timezone=LOS_ANGELES)
    room.play(opening(hand_fee=100), hand(bet("a", "Ben", 100)))
    elsewhere = WarmInstallation(room.database, tmp_path, CUTBOOK_TIMEZONE="UTC")
    assert "would change the store's clock to UTC" in elsewhere.attempt("import", "-", "--dry-run", stdin=PLAY).stderr
    assert [elsewhere.attempt("import", "-", stdin=text).returncode for text in ("", PLAY + "nonsense")] == [0, 1]
    assert clock_changes(room) == []
    assert (
        "clock is now UTC, with days starting at 06:00. It was Am"
        in elsewhere.attempt("import", "-", stdin=PLAY).stderr
    )
    assert clock_changes(room) == [
        f"the clock was set to UTC, with days starting at 06:00; it had been {LOS_ANGELES} and 06:00"
    ]
    room.play(hand(bet("a", "Ben", 100)))  # by a process that was started with the old setting
    report = room.report("revenue")
    assert (report.timezone, [str(row.gaming_day) for row in report.rows]) == ("UTC", ["2026-03-09", "2026-03-10"])
    assert room.findings() == []


def test_a_server_sets_the_clock_as_it_starts_and_announces_it(room, tmp_path):
    room.play(opening())
    site = WarmInstallation(room.database, tmp_path, CUTBOOK_DAY_STARTS="04:30")
    for _ in range(2):
        with closing(site.serve(tmp_path / "server.log")):
            pass
    printed = (tmp_path / "server.log").read_text("utf-8")
    assert (printed.count("clock is now UTC, with days starting at 04:30"), printed.count('"clock_changed"')) == (1, 1)
    assert len(clock_changes(room)) == 1


def test_the_pinned_zones_are_used_and_not_the_systems(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Macau").write_bytes(files("tzdata.zoneinfo").joinpath("UTC").read_bytes())
    zoneinfo.reset_tzpath([tmp_path])
    try:
        zones = zoneinfo.ZoneInfo.no_cache("Asia/Macau"), zone_named("Asia/Macau")
    finally:
        zoneinfo.reset_tzpath()
    assert [datetime(2026, 1, 1, tzinfo=zone).utcoffset() for zone in zones] == [timedelta(0), timedelta(hours=8)]
