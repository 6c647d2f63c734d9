"""Nothing but the store itself stops play, and a server says truly whether it can record."""

import math
import resource
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from cutbook.ops.simulation.drill.relay import APPEND, Relay
from cutbook.ops.simulation.processes import PROGRAM
from cutbook.projections.models.debts import DEBTS
from tests.support.play import PASS, bet, hand, opening, play_log
from tests.support.served import problem, serving
from tests.support.tampering import raw
from tests.support.waiting import eventually
from tests.support.warm import WarmInstallation

A_NIGHT = play_log(opening(), hand(bet("a", "Ben", 1000)), table="PAPER")


@pytest.fixture
def name(cluster):
    return cluster.new_database()


@pytest.fixture
def served(cluster, name, tmp_path):
    with serving(tmp_path, cluster.url(name)) as running:
        yield running


@pytest.fixture
def relay(cluster):
    with closing(Relay(cluster.port)) as between:
        yield between


def readiness(served):
    return served.client.get("/readyz").status_code


def sleepers(served):
    with raw(served.site.database) as connection:
        sql = "SELECT COUNT(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"
        return connection.execute(sql).fetchone()[0]


def test_play_resumes_by_itself_when_a_writer_freezes_in_the_middle_of_a_statement(cluster, name, served, relay, rooms):
    with ThreadPoolExecutor() as pool:
        frozen = rooms(cluster.url(name, port=relay.port))
        writing = pool.submit(lambda: time.sleep(0.5) or frozen.play(opening(), table="FROZEN", key="k"))
        try:
            relay.stall_within(b"idempotency_key IN")
            assert readiness(served) == 503
            eventually(lambda: served.send("M1", opening(), key="k").status_code == 200)
        finally:
            relay.flowing.set()
    assert writing.exception().code == "store_unavailable"


def test_play_resumes_by_itself_when_an_import_is_stopped_with_the_lock(cluster, name, served, relay, tmp_path):
    (tmp_path / "night.jsonl").write_text(A_NIGHT)
    environment = WarmInstallation(cluster.url(name, port=relay.port), tmp_path).environment
    command = [*PROGRAM, "import", "night.jsonl"]
    with subprocess.Popen(command, env=environment, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as importing:
        try:
            relay.just_before(APPEND, lambda: importing.send_signal(signal.SIGSTOP))
            assert readiness(served) == 503
            eventually(lambda: served.send("M1", opening(), key="k").status_code == 200)
            assert readiness(served) == 200
        finally:
            importing.send_signal(signal.SIGCONT)
        said = [line for line in importing.stderr.read().splitlines() if not line.startswith("Importing")]
        assert [line.startswith("cutbook: The store is not available") for line in said] == [True]
    assert problem(served.ask("clerk", "GET", "/tables/PAPER")) == (404, "unknown_table")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_an_import_whose_output_nobody_reads_never_stops_play(database, tmp_path, options):
    """One table's mistakes are told as one, so it takes many tables to fill the pipe."""
    mistakes = [play_log([bet("b", "Ben", 500)], table=table) for table in ("PAPER", *(f"T{n}" for n in range(5000)))]
    (tmp_path / "bad.jsonl").write_text(A_NIGHT + "".join(mistakes))
    with serving(tmp_path, database) as served:
        command, pipes = [*PROGRAM, "import", "bad.jsonl", *options], {"stdout": -1, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, env=served.site.environment, cwd=tmp_path, **pipes) as importing:
            eventually(lambda: b"hand" in importing.stdout.readline())
            served.play("M1", opening())
            assert importing.poll() is None
            importing.stdout.read()
        assert importing.returncode == 1


def test_heavy_reads_are_capped_and_queued_and_end_when_their_clients_leave(cluster, name, served):
    served.play("M1", opening())
    served.ask("auditor", "GET", "/reports/owed").raise_for_status()
    slow = f"""ALTER TABLE {DEBTS} RENAME TO slow;
        CREATE FUNCTION slowly() RETURNS SETOF slow LANGUAGE sql AS 'SELECT pg_sleep(600); SELECT * FROM slow';
        CREATE VIEW {DEBTS} AS SELECT * FROM slowly()"""
    cluster.execute(slow, name)
    with ExitStack() as clients:
        for path in ("owed", "owed.csv") * 25:
            client = clients.enter_context(socket.create_connection(("127.0.0.1", served.server.port)))
            token = served.tokens["auditor"]
            client.sendall(f"GET /api/v1/reports/{path} HTTP/1.1\r\nAuthorization: Bearer {token}\r\n\r\n".encode())
        eventually(lambda: (served.metric("cutbook_heavy_jobs"), sleepers(served)) == (50, 5))
        served.play("M1", hand(bet("a", "Ben", 1000)))
        assert served.ask("clerk", "GET", "/tables/M1").status_code == readiness(served) == 200
    eventually(lambda: served.metric("cutbook_heavy_jobs") == sleepers(served) == 0)
    assert served.ask("auditor", "GET", "/reports/revenue").status_code == 200
    assert "Traceback" not in served.log()


def test_everything_answers_while_the_database_is_frozen(cluster, name, relay, tmp_path):
    with serving(tmp_path, cluster.url(name, port=relay.port), passwords=True) as served, ThreadPoolExecutor() as pool:
        relay.flowing.clear()
        signing_in, ready = pool.submit(served.browser, "clerk"), pool.submit(readiness, served)
        assert math.isnan(served.metric("cutbook_projection_lag_events"))
        assert (signing_in.result().signed_in.status_code, ready.result()) == (503, 503)
        relay.flowing.set()
        eventually(lambda: readiness(served) == 200)
        assert served.browser("clerk").signed_in.status_code == 303


def test_a_server_that_can_only_read_is_not_ready(cluster, name, served):
    cluster.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    cluster.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    eventually(lambda: served.ask("clerk", "GET", "/events").status_code == 200)
    assert readiness(served) == 503
    cluster.execute(f"ALTER DATABASE {name} RESET ALL")
    eventually(lambda: readiness(served) == 200)


def test_a_server_whose_sqlite_file_cannot_grow_is_not_ready(tmp_path):
    with serving(tmp_path) as served:
        resource.prlimit(served.server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        assert readiness(served) == 503


def test_sigterm_rolls_a_long_import_back_and_says_so(cluster, name, served):
    dawdle = """CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN PERFORM pg_sleep(8); RETURN NULL; END $$;
        CREATE TRIGGER dawdle AFTER INSERT ON events EXECUTE FUNCTION dawdle()"""
    cluster.execute(dawdle, name)
    with ThreadPoolExecutor() as pool:
        importing = pool.submit(served.ask, "supervisor", "POST", "/imports", content=A_NIGHT)
        eventually(lambda: sleepers(served))
        served.server.close()
    assert problem(answer := importing.result()) == (503, "store_unavailable")
    assert ("this was not done" in answer.text, served.server.process.returncode) == (True, 0)
    eventually(lambda: not sleepers(served))
    assert "PAPER" not in served.site.run("export", "log")


def test_a_full_temporary_folder_is_named_and_play_goes_on(served):
    served.play("M1", opening(), hand(bet("a", "Ben", 1000)))
    resource.prlimit(served.server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    for answer in (
        served.ask("supervisor", "POST", "/imports", content=A_NIGHT),
        served.ask("supervisor", "GET", "/reports/tenures.xlsx"),
    ):
        assert (problem(answer), "temporary folder" in answer.text) == ((503, "no_room"), True)
    served.play("M1", PASS)
