from datetime import timedelta

import pytest

from cutbook.domain.house.staff import (
    CredentialIssued,
    CredentialRevoked,
    Member,
    PasswordSet,
    Staff,
    StaffAdded,
    StaffChanged,
)
from cutbook.domain.table.events import TableClosed
from tests.support.deciding import refusal
from tests.support.hand_files import NOON

LATER = NOON + timedelta(hours=1)


def credential(name, kind, issued=NOON, expires=None):
    return CredentialIssued(f"id of {name}'s {kind}", name, kind, f"{name}'s {kind}", issued, expires)


STAFF = Staff().after(
    [
        StaffAdded("Pat", "clerk"),
        StaffAdded("Kim", "admin"),
        PasswordSet("Pat", "a digest"),
        credential("Pat", "token"),
        credential("Pat", "session", expires=LATER),
        credential("Kim", "session"),
    ]
)


def test_a_name_is_on_the_staff_once_in_whatever_case():
    assert STAFF.add(" Lee ", "cutter") == StaffAdded("Lee", "cutter")
    assert STAFF.member(" pAT ") == Member("Pat", "clerk", password="a digest")
    with refusal("staff_exists", "Pat is on the staff already."):
        STAFF.add("PAT", "auditor")
    with refusal("unknown_staff", f"There is nobody named '{'x' * 64}' on the staff."):
        STAFF.member("x" * 65)


@pytest.mark.parametrize("name", [" ", "..", "x" * 65, "a\tb", "os:root", "a/b", "a\\b"])
def test_a_name_cannot_pass_for_the_command_lines_user_or_break_an_address(name):
    with refusal("invalid", "A name is 1 to 64 printable characters, with no colon or slash."):
        STAFF.add(name, "clerk")
    assert STAFF.add("X" * 64, "clerk").name == "X" * 64


@pytest.mark.parametrize(("role", "active"), [("supervisor", None), (None, False)])
def test_an_admin_does_not_change_their_own_role_or_deactivate_themselves(role, active):
    with refusal("own_entry", "Another admin must change your role, or deactivate you."):
        STAFF.change("kim", role, active, by="Kim")


def test_a_change_keeps_what_it_leaves_out_and_must_change_something():
    assert STAFF.change("pat", "auditor", None, by="Kim") == StaffChanged("Pat", "auditor", active=True)
    assert STAFF.change("pat", None, False, by="Kim") == StaffChanged("Pat", "clerk", active=False)
    with refusal("nothing_changes", "That would change nothing for Pat."):
        STAFF.change("pat", "clerk", True, by="Kim")


def test_a_new_role_keeps_the_password_and_the_credentials():
    staff = STAFF.evolve(StaffChanged("Pat", "auditor", active=True))
    assert staff.holder("Pat's token", "token", NOON) == Member("Pat", "auditor", password="a digest")


def test_deactivating_someone_ends_their_password_and_credentials_for_good():
    staff = STAFF.evolve(StaffChanged("Pat", "auditor", active=False))
    assert (staff.member("Pat"), staff.active_names) == (Member("Pat", "auditor", active=False), ["Kim"])
    with refusal("staff_inactive", "Pat has been deactivated."):
        staff.active_member("pat")
    back = staff.evolve(StaffChanged("Pat", "clerk", active=True))
    assert (back.active_member("Pat"), list(back.credentials)) == (Member("Pat", "clerk"), ["Kim's session"])


def test_only_an_active_admin_counts_as_one():
    assert (STAFF.has_admin, STAFF.evolve(StaffChanged("Kim", "admin", active=False)).has_admin) == (True, False)


def test_a_new_password_ends_that_persons_sessions_but_not_their_tokens():
    staff = STAFF.evolve(PasswordSet("Pat", "another"))
    assert (staff.member("Pat").password, list(staff.credentials)) == ("another", ["Pat's token", "Kim's session"])


def test_a_credential_proves_its_holder_only_as_its_own_kind_and_until_it_expires_or_is_revoked():
    assert STAFF.holder("Pat's session", "session", LATER - timedelta(seconds=1)).name == "Pat"
    assert STAFF.holder("Pat's session", "session", LATER) is None
    assert STAFF.holder("Pat's session", "token", NOON) is None
    revoked = STAFF.evolve(CredentialRevoked("id of Pat's token", "Pat"))
    assert (revoked.holder("Pat's token", "token", NOON), len(revoked.credentials)) == (None, 2)


@pytest.mark.parametrize(("issued", "kept"), [(NOON, 1), (LATER, 0)])
def test_credentials_that_have_expired_are_forgotten_when_another_is_issued(issued, kept):
    staff = STAFF.evolve(credential("Kim", "link", issued))
    assert (len(staff.held_by("Pat", "session")), staff.held_by("Pat", "token")) == (kept, [credential("Pat", "token")])


def test_another_streams_event_is_a_fault():
    with pytest.raises(TypeError, match=r"^table_closed does not happen to the staff$"):
        STAFF.evolve(TableClosed())
