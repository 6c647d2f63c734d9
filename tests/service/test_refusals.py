"""The refusals of the service, the web and the command line that belong to no other subject's tests."""

import asyncio
import io
import re

import httpx
import pytest
from argon2 import PasswordHasher
from structlog.testing import capture_logs

from cutbook.api.app import create_app
from cutbook.api.service.access import Can
from cutbook.api.service.house import staffing
from cutbook.api.service.house.site_settings import SiteSettings
from cutbook.api.service.proof import backup, notary
from cutbook.api.web.context import Context
from cutbook.api.web.problems import status_of
from cutbook.domain.house.staff import PasswordSet
from cutbook.domain.record.versions import NAMES
from cutbook.domain.refusal import Refusal
from cutbook.ops.cli import program
from cutbook.ops.settings import Settings
from cutbook.projections.proof.pack import check_pack
from tests.support.manual import codes_in_the_manual
from tests.support.play import bet, hand, opening
from tests.support.releases import ROOT
from tests.support.room import ADMIN, refused
from tests.support.served import problem


def test_every_refusal_is_answered_with_the_status_that_the_manual_gives_it():
    listed = {code: int(status) for code, status in codes_in_the_manual() if status}
    assert listed["own_entry"] == 403
    assert {code: status_of(Refusal(code, "")) for code in listed} == listed


def test_every_code_that_the_source_raises_or_the_manual_lists_is_named_by_a_test():
    def text_of(folders, pattern):
        files = (file for folder in folders for file in (ROOT / folder).rglob(pattern))
        return "\n".join(file.read_text("utf-8") for file in files)

    raised = set(re.findall(r'Refusal\(\s*"(\w+)"', text_of(("domain", "projections", "api", "ops"), "*.py")))
    named = set(re.findall(r'"(\w+)"', text_of(["tests"], "test_*.py")))
    assert "own_entry" in raised
    assert (raised | {code for code, _ in codes_in_the_manual()}) - named == set()


class InProcess:
    """The application with no server, and with an admin and a supervisor on its staff."""

    def __init__(self, service):
        self.context, self.tokens = Context(service, rate=2000), {}
        for name, role in (("Kim", "admin"), ("Sam", "supervisor")):
            self.tokens[role] = staffing.issue(service, ADMIN, staffing.add(service, ADMIN, name, role), "token").secret
        self.transport = httpx.ASGITransport(create_app(self.context, checkpoint_seconds=3600))

    def ask(self, role, method, path):
        headers = {"Authorization": f"Bearer {self.tokens[role]}"} if role else {}

        async def asking():
            async with httpx.AsyncClient(transport=self.transport, base_url="http://localhost") as client:
                return await client.request(method, path, headers=headers)

        return asyncio.run(asking())


@pytest.fixture
def app(room):
    running = InProcess(room.service)
    yield running
    running.context.committer.stop()


def test_what_does_not_exist_is_refused_by_its_kind(app):
    for role, request, code, words in [
        ("supervisor", "GET /api/v1/nowhere", "not_found", "There is nothing at this address."),
        ("supervisor", "GET /api/v1/cases/C7", "unknown_case", "There is no case 'C7'."),
        ("admin", "POST /api/v1/staff/Nobody/tokens", "unknown_staff", "There is nobody named 'Nobody' on the staff."),
        ("admin", "DELETE /api/v1/staff/Sam/tokens/0123abcd", "unknown_token", "Sam has no such token."),
    ]:
        answer = app.ask(role, *request.split())
        assert (problem(answer), answer.json()["detail"]) == ((404, code), words)


def test_a_link_that_was_never_issued_or_has_done_its_work_is_expired(app, room):
    for link in (f"/setup?secret={app.context.setup_secret}", "/welcome?secret=guessed"):
        assert problem(app.ask(None, "GET", link)) == (403, "link_expired")
    with refused("link_expired", "there is an admin already"):
        staffing.first_admin(room.service, "Eve", "long enough to use")


def test_a_fault_of_cutbooks_own_gives_the_requests_id_and_nothing_of_its_cause(app, room, monkeypatch):
    monkeypatch.setattr(room.service, "reading", lambda **how: 1 / 0)
    with capture_logs() as logged:
        answer = app.ask("supervisor", "GET", "/api/v1/cases/C7")
    assert [line["event"] for line in logged] == ["fault", "request"]
    assert problem(answer) == (500, "internal_error")
    assert (
        answer.json()["detail"]
        == f"Cutbook has met a fault of its own. Quote request {answer.headers['x-request-id']}."
    )


def test_a_proof_is_given_only_within_a_tree_that_has_been_reached(room):
    room.play(opening())
    with refused("not_in_tree", "A tree of 0 events does not hold 1"):
        notary.inclusion(room.service, 1, None)
    size = notary.sign(room.service).size
    for position, asked in ((size + 1, None), (1, size + 1)):
        with refused("not_in_tree", f"A tree of {asked or size} events does not hold {position}"):
            notary.inclusion(room.service, position, asked)
    assert notary.inclusion(room.service, size, None).proof


def test_a_pack_is_not_checked_with_the_key_that_it_names_itself(room):
    room.play(opening(), hand(bet("a", "Ben", 500)))
    with refused("key_needed", "whoever forged it could name their own"):
        check_pack(notary.evidence(room.service, "M1.1.1"), keys=[])


def test_a_backup_is_not_restored_over_a_store_that_has_events(room):
    room.play(opening())
    size = room.service.log.size()
    with room.service.database.reading():
        saved = b"".join(backup.export_log(room.service.log))
    with refused("store_not_empty", f"this has {size} events"):
        backup.restore(room.service.log, io.BytesIO(saved))


@pytest.mark.parametrize(("demo", "kind"), [(True, "a demo, of simulated play"), (False, "a real one")])
def test_demo_and_real_play_are_never_mixed(rooms, demo, kind):
    room = rooms(demo=demo)
    room.play(opening())
    SiteSettings(demo=demo).check_not_mixed(room.service.site())
    with refused("demo_store", f"This store is {kind}."):
        SiteSettings(demo=not demo).check_not_mixed(room.service.site())


def test_a_leg_in_a_sheet_follows_its_monte_carlo(room):
    sheet = "Table,Time,Action,Kind,On,Amount\nM1,2026-03-10 11:00,leg,circle,7,5\n"
    _, (outcome,) = room.take(sheet, dry_run=True)
    assert [(one.cell, one.code) for one in outcome.problems] == [("C2", "out_of_turn")]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DB", ":memory:"),
        ("CURRENCY", "doubloons"),
        ("TIMEZONE", "Mars/Olympus"),
        ("DAY_STARTS", "25:00"),
        ("RATE_LIMIT", "0"),
        ("CHECKPOINT_SECONDS", "often"),
    ],
)
def test_a_setting_that_cannot_be_read_is_named(name, value):
    with refused("bad_setting", f"CUTBOOK_{name} must be"):
        Settings.read({f"CUTBOOK_{name}": value})


@pytest.fixture
def cutbook(room, tmp_path, monkeypatch):
    """The command line in this process, on the room's store."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CUTBOOK_DB", room.database)
    monkeypatch.setenv("CUTBOOK_KEYS", str(tmp_path / "keys"))
    return lambda arguments: program.app(arguments.split(), standalone_mode=False)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("report takings", "There is no report 'takings'."),
        ("report revenue --player Ana", "This does not take '--player'."),
        ("shifts day", "Give each shift with its start"),
        ("export log --output store.db", "store.db is the store itself."),
    ],
)
def test_wrong_usage_of_the_command_line_is_named(cutbook, arguments, words):
    with refused("usage", words):
        cutbook(arguments)


def test_an_auditor_is_not_handed_a_log_that_holds_a_password_in_use(cutbook, room, monkeypatch):
    staffing.add(room.service, ADMIN, "Ana", "clerk")
    with monkeypatch.context() as as_released, room.service.writer.transaction() as transaction:
        as_released.setitem(NAMES, PasswordSet, "password_set.v1")
        transaction.add_to_staff(ADMIN, PasswordSet("Ana", PasswordHasher().hash("long enough to use")))
    with refused("holds_a_secret", "passwords in the log: Ana."):
        cutbook("export log --for-auditor")


def test_a_write_goes_by_the_role_that_its_caller_has_as_it_takes_the_lock(room):
    service = room.service
    secret = staffing.issue(service, ADMIN, staffing.add(service, ADMIN, "Pat", "clerk"), "token").secret
    let_in = service.identify(secret, "token").permitted_to(Can.RECORD)
    staffing.change(service, ADMIN, "Pat", role="auditor")
    with refused("not_permitted", "An auditor cannot record play."):
        room.play(opening(), by=let_in)


@pytest.mark.parametrize(("path", "example"), [("cases/17", "C12"), ("drops/17", "D17")])
def test_a_malformed_name_in_a_path_is_told_its_own_form(app, path, example):
    answer = app.ask("supervisor", "GET", f"/api/v1/{path}")
    assert (problem(answer), example in answer.json()["detail"]) == ((422, "invalid"), True), answer.text
