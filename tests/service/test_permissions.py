"""Who may do what, written from the manual and apart from the product's own table."""

import re
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from typing import get_args

import pytest

from cutbook.api.routes import ROUTERS
from cutbook.api.routes.dependencies import Permitted
from cutbook.api.service.access import Caller, Can, digest_of
from cutbook.api.service.recording.second_person import require_second, second_for
from cutbook.domain.house.staff import CredentialIssued, CredentialRevoked, Role, Staff, StaffAdded, StaffChanged
from cutbook.domain.refusal import Refusal
from tests.support.deciding import refusal
from tests.support.hand_files import NOON, Played, won
from tests.support.play import STRIKE, bet, count, deal, opening

ROLES = get_args(Role)
PIT = "clerk supervisor"
OFFICE = "supervisor auditor controller"
# For each kind of work: who may do it, and the routes that it takes. `*` is one part of a path.
WORK = {
    Can.RECORD: (
        PIT,
        "POST /tables/*/commands; POST /tables/*/batches; POST /tables/*/tap-notes; PUT /tables/*/unsent;"
        "POST /tables/*/sessions/*/late-play; POST /hands/*/debts/settlement; POST /hands/*/mispays/*/settlement",
    ),
    Can.READ: (
        f"clerk {OFFICE} reader",
        "GET /tables; GET /tables/*; GET /tables/*/live; GET /floor/live; GET /events; GET /hands; GET /hands.*;"
        "GET /hands/*; POST /hands/*/what-if; GET /tables/*/sessions/*/late-play; GET /imports/template.*",
    ),
    Can.PROPOSE: (f"{PIT} auditor", "POST /hands/*/amendments; POST /hands/*/amendments/*/rejection"),
    Can.SUPERVISE: (
        "supervisor",
        "POST /hands/*/amendments/*/approval; POST /hands/*/mispays; POST /hands/*/mispays/correction;"
        "POST /cases/*/payment; POST /imports; GET /imports/progress; POST /losses/review",
    ),
    Can.REPORT: (
        f"{OFFICE} reader",
        "GET /reports/*; GET /reports/*/signed; GET /exports/*; GET /cases; GET /cases.*; GET /cases/*;"
        "GET /cases/*/evidence; GET /hands/*/evidence; GET /days/*; GET /days/*/unfinished; GET /handover;"
        "GET /checkpoints/latest; GET /proofs/*; GET /verification; GET /losses; GET /ledger-accounts; GET /terms",
    ),
    Can.PROVE: (OFFICE, "POST /checkpoints; POST /verification"),
    Can.VOID: (f"clerk {OFFICE}", "POST /tables/*/sessions/*/void"),
    Can.WORK_CASES: (
        "supervisor auditor",
        "POST /cases; POST /cases/*/hand; POST /cases/*/notes; POST /cases/*/ruling; POST /cases/*/reopening",
    ),
    Can.SEE_DROPS: (f"clerk {OFFICE} reader counter", "GET /drops; GET /drops/*; GET /shifts"),
    Can.PULL: (f"{PIT} controller counter", "POST /tables/*/pulls"),
    Can.COUNT: ("controller counter", "POST /drops/*/counts"),
    Can.SIGN_OFF: ("supervisor controller", "POST /drops/*/sign-off; POST /drops/*/recount; POST /drops/*/withdrawal"),
    Can.CLOSE_DAY: ("controller", "POST /days/*/close; PATCH /ledger-accounts"),
    Can.LOOK_UP: (f"clerk {OFFICE} reader cage", "GET /players; GET /players/*; GET /cards/*"),
    Can.REGISTER: (f"{PIT} cage", "POST /players"),
    Can.KEEP_REGISTER: (
        "supervisor controller cage",
        "PATCH /players/*; PUT /cards/*; POST /players/sheet; POST /players/duplicates/dismissal;"
        "POST /players/*/names; DELETE /players/*/names; POST /players/*/merge; DELETE /players/*/merge",
    ),
    Can.BAR: ("supervisor", "POST /players/*/bars; POST /players/*/bars/*/lifting"),
    Can.ERASE: ("controller", "POST /players/*/erasure"),
    Can.APPROVE_TERMS: ("controller", "POST /terms"),
    Can.MANAGE_STAFF: (
        "admin",
        "GET /staff; POST /staff; PATCH /staff/*; POST /staff/*/tokens; DELETE /staff/*/tokens/*",
    ),
    Can.SET_UP: ("admin", "GET /policies; PATCH /policies; PUT /policies/*; PUT /shifts; PUT /denominations"),
}

CLERK, SUPERVISOR = Caller("Pat", "clerk", "api"), Caller("Sam", "supervisor", "api")
NEEDS_APPROVAL = "This needs a supervisor's approval."
TIMES = {"began": "2026-03-10T10:00:00Z", "ended": "2026-03-10T11:00:00Z"}
ENTRIES = {
    "bet": lambda: Played(opening(), deal(), bet("a", "Ben", 500)),
    "strike of a bet": lambda: Played(opening(), deal(), bet("a", "Ben", 500), STRIKE),
    "strike of a payout": lambda: won().play(STRIKE),
    "bet let stand": lambda: Played(opening(), deal(), bet("a", "Ben", 50) | {"let_stand": "a regular"}),
    "carry_over": lambda: Played(opening()[0], {"type": "carry_over", "seats": {"Ana": 1}}),
    "restatement": lambda: Played(opening(), count("bank", 9000), {"type": "restate_bank", "reason": "as counted"}),
    "count": lambda: Played(opening(), count("bank", 9000)),
    "gap": lambda: Played(
        opening(), {"type": "record_gap", **TIMES, "seats": {}, "reason": "a fire", "bank": 0, "box": 0}
    ),
}


def events_of(entry):
    return ENTRIES[entry]().entries[-1].events


def someone(role):
    return Caller(f"another {role}", role, "api")


def roles_that_may(act):
    def may(role):
        try:
            act(someone(role))
        except Refusal as refused:
            assert refused.code == "not_permitted"
            return False
        return True

    return set(filter(may, ROLES))


def test_each_kind_of_work_is_for_the_roles_that_the_manual_names():
    found = {power: roles_that_may(lambda caller, power=power: caller.require(power)) for power in Can}
    assert found == {power: set(roles.split()) for power, (roles, _) in WORK.items()}


def test_every_route_asks_for_the_permission_of_its_work():
    listed = {route.strip(): power for power, (_, routes) in WORK.items() for route in routes.split(";")}
    unused = set(listed)
    for route in (route for router in ROUTERS for route in router.routes):
        name = f"{route.method} {route.path.removeprefix('/api/v1')}"
        (fitting,) = (one for one in listed if re.fullmatch(re.escape(one).replace(r"\*", "[^/]+"), name))
        asked = [need.call.power for need in route.dependant.dependencies if isinstance(need.call, Permitted)]
        assert asked == [listed[fitting]], name
        unused.discard(fitting)
    assert unused == set()


@pytest.mark.parametrize(
    ("role", "who"), [("reader", "A reader"), ("auditor", "An auditor"), ("cage", "A cage's system")]
)
def test_a_refusal_names_the_role_and_the_work(role, who):
    with refusal("not_permitted", f"{who} cannot record play."):
        someone(role).permitted_to(Can.RECORD)


def test_the_pit_sees_no_drops_figures_no_notes_and_no_reason_for_a_bar():
    office = {*OFFICE.split(), "reader"}
    assert {role for role in ROLES if someone(role).sees_drop_figures} == {*office, "counter"}
    assert {role for role in ROLES if someone(role).sees_of_players["reasons"]} == office
    assert {role for role in ROLES if someone(role).sees_of_players["notes"]} == {*office, "cage"}


def test_the_command_line_records_as_its_user_and_needs_no_sign_in():
    operator = Caller.operator("kim")
    assert operator == Caller("os:kim", "operator", "command_line")
    assert all(operator.permitted_to(power).as_of(Staff(), NOON).granted is power for power in Can)


def staff_with(kind="token"):
    issued = CredentialIssued("1", "Sam", kind, "a digest", NOON, expires=NOON + timedelta(hours=1))
    return Staff().after([StaffAdded("Sam", "supervisor"), issued])


def signed_in():
    return Caller.holding(staff_with(), "a digest", "token", NOON)


def test_a_secret_is_known_by_its_hash_even_if_it_is_not_text():
    assert (digest_of("secret"), digest_of("\ud800")) == (sha256(b"secret").hexdigest(), sha256(b"?").hexdigest())


@pytest.mark.parametrize(("kind", "via"), [("token", "api"), ("session", "console")])
def test_a_caller_is_whoever_holds_the_credential(kind, via):
    assert Caller.holding(staff_with(kind), "a digest", kind, NOON) == Caller(
        "Sam", "supervisor", via, ("a digest", kind)
    )
    assert Caller.holding(staff_with(kind), "a guess", kind, NOON) is None


def test_a_person_who_is_demoted_before_their_write_does_not_keep_their_role():
    demoted = staff_with().evolve(StaffChanged("Sam", "clerk", active=True))
    as_a_clerk = Caller("Sam", "clerk", "api", ("a digest", "token"))
    with refusal("not_permitted", "A clerk cannot do a supervisor's work."):
        signed_in().permitted_to(Can.SUPERVISE).as_of(demoted, NOON)
    assert signed_in().permitted_to(Can.RECORD).as_of(demoted, NOON) == replace(as_a_clerk, granted=Can.RECORD)
    assert signed_in().as_of(demoted, NOON) == as_a_clerk
    assert signed_in().as_of(staff_with(), NOON) == signed_in()


@pytest.mark.parametrize(
    ("since", "hours"), [([CredentialRevoked("1", "Sam")], 0), ([StaffChanged("Sam", "supervisor", False)], 0), ([], 1)]
)
def test_a_credential_that_ends_before_its_write_is_no_longer_signed_in(since, hours):
    with refusal("not_signed_in", "Sign in, or send a valid token as 'Authorization: Bearer TOKEN'."):
        signed_in().permitted_to(Can.RECORD).as_of(staff_with().after(since), NOON + timedelta(hours=hours))


@pytest.mark.parametrize("entry", ["bet", "strike of a bet"])
def test_ordinary_play_needs_nobody_else_and_names_nobody_who_is_offered(entry):
    assert second_for(events_of(entry), CLERK, None) is second_for(events_of(entry), CLERK, SUPERVISOR) is None


@pytest.mark.parametrize("entry", ["strike of a payout", "bet let stand", "carry_over", "restatement"])
def test_a_ruling_is_a_supervisors_own_or_has_ones_approval(entry):
    events = events_of(entry)
    with refusal("second_person_needed", NEEDS_APPROVAL):
        second_for(events, CLERK, None)
    assert roles_that_may(lambda second: second_for(events, CLERK, second)) == {"supervisor"}
    assert (second_for(events, CLERK, SUPERVISOR), second_for(events, SUPERVISOR, None)) == ("Sam", None)


@pytest.mark.parametrize("caller", [CLERK, SUPERVISOR])
def test_a_count_is_witnessed_by_another_clerk_or_supervisor(caller):
    events = events_of("count")
    with refusal("second_person_needed", "This needs a second person, who counts too."):
        second_for(events, caller, None)
    with refusal("own_entry", "Nobody approves or witnesses their own entry."):
        second_for(events, caller, caller)
    assert roles_that_may(lambda second: second_for(events, caller, second)) == {"clerk", "supervisor"}


@pytest.mark.parametrize(("caller", "seconds"), [(CLERK, {"supervisor"}), (SUPERVISOR, {"clerk", "supervisor"})])
def test_a_gap_takes_two_people_of_whom_one_is_a_supervisor(caller, seconds):
    events, needed = events_of("gap"), "a second person, who counts too; and one of the two must be a supervisor"
    with refusal("second_person_needed", f"This needs {needed}."):
        second_for(events, caller, None)
    assert roles_that_may(lambda second: second_for(events, caller, second)) == seconds


def test_late_play_and_a_departure_need_a_supervisor():
    with refusal("second_person_needed", NEEDS_APPROVAL):
        second_for((), Caller("Pat", "clerk", "late"), None)
    with refusal("second_person_needed", "This needs a supervisor's approval: Lee is not on the staff."):
        second_for((), CLERK, None, "Lee is not on the staff")
    assert second_for((), CLERK, SUPERVISOR, "Lee is not on the staff") == "Sam"


@pytest.mark.parametrize(("caller", "second"), [(SUPERVISOR, None), (CLERK, SUPERVISOR)])
def test_no_supervisor_approves_their_own_seat(caller, second):
    with refusal("own_entry", "Nobody approves their own seat. This needs another supervisor."):
        second_for((), caller, second, "Sam is on the staff", seated={"sam"})
    assert second_for((), caller, someone("supervisor"), "Sam is on the staff", seated={"sam"}) == "another supervisor"


def test_a_clerk_who_takes_a_seat_is_asked_for_a_supervisor():
    with refusal("second_person_needed", "This needs a supervisor's approval: Pat is on the staff."):
        second_for((), CLERK, None, "Pat is on the staff", seated={"pat"})


@pytest.mark.parametrize("entry", ["count", "gap", "strike of a payout"])
def test_the_command_line_never_stands_in_for_a_second_person(entry):
    message = "This needs a second person, and the command line cannot stand in for one."
    with refusal("second_person_needed", message):
        second_for(events_of(entry), Caller.operator("kim"), SUPERVISOR)


@pytest.mark.parametrize("entry", ["carry_over", "bet let stand"])
def test_the_command_line_imports_what_one_supervisor_could_enter(entry):
    assert second_for(events_of(entry), Caller.operator("kim"), None) is None


def test_a_second_person_needs_the_power_that_is_asked_for():
    pulling = roles_that_may(lambda second: require_second(CLERK, second, Can.PULL, if_none="It takes two."))
    assert pulling == {"clerk", "supervisor", "controller", "counter"}
