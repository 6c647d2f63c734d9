"""A drop stays on the list of unfinished work, however many days close over it."""

from cutbook.projections.views.count_room import count_room
from tests.support.drops import WIN, a_tenure, close, count_drop, later, pull, sign_off
from tests.support.play import CLOSE, opening
from tests.support.room import SUPERVISOR


def close_today(room):
    """Gives the drops that the close left unfinished, and moves on to the next day."""
    outstanding = close(room, room.clock.now.date()).outstanding
    later(room, days=1)
    return [(one.subject, one.kind) for one in outstanding if one.kind in ("not_counted", "not_signed_off")]


def test_a_drop_is_unfinished_at_every_close_until_it_is_counted_and_signed_off(room):
    for table, counted in (("M1", None), ("M2", 500), ("M3", 600)):
        a_tenure(room, table)
        drop = pull(room, table)
        if counted:
            count_drop(room, drop, counted)
    for _ in range(4):
        assert close_today(room) == [("D1", "not_counted"), ("D2", "not_signed_off")]
    with room.reading() as reader:
        assert [one.drop for one in count_room(reader, with_counted=True).drops] == ["D1", "D2"]
    count_drop(room, "D1", 600)
    for _ in range(3):
        assert close_today(room) == [("D2", "not_signed_off")]
    sign_off(room, "D2")
    assert close_today(room) == []


def test_a_finished_drop_that_late_play_reaches_is_unfinished_from_then_on(room):
    played = room.clock.now.isoformat()
    room.play(opening(100_000, hand_fee=100), WIN, CLOSE)
    later(room, minutes=10)
    count_drop(room, pull(room), 600)
    for _ in range(2):
        assert close_today(room) == []
    room.play([{**command, "at": played} for command in WIN], late=1, by=SUPERVISOR)
    for _ in range(3):
        assert close_today(room) == [("D1", "not_signed_off")]
