from contextlib import ExitStack, closing

import pytest
from argon2 import PasswordHasher, profiles
from hypothesis import HealthCheck, settings

from cutbook.api.service.house import staffing
from cutbook.ops.simulation.cluster import Cluster, postgres_programs
from tests.support.programs import need
from tests.support.proxies import pgbouncer
from tests.support.releases import released_postgres, released_sqlite
from tests.support.room import open_room
from tests.support.warm import WarmInstallation

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def usual_hasher():
    """Passwords that the tests set are hashed cheaply. A hash states its own cost, so a server checks them cheaply."""
    usual = staffing._hasher
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(staffing, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))
        yield usual


@pytest.fixture(scope="session")
def cluster():
    need(postgres_programs(), "PostgreSQL's server")
    with closing(Cluster()) as running:
        yield running


@pytest.fixture
def pooler(cluster):
    with pgbouncer(cluster) as port:
        yield port


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    cluster = request.getfixturevalue("cluster")
    return cluster.url(cluster.new_database())


@pytest.fixture
def rooms(tmp_path):
    """Opens rooms, on SQLite unless told where, and closes them afterwards."""
    with ExitStack() as stack:
        yield lambda where="store.db", **site: stack.enter_context(
            open_room(where if "://" in where else str(tmp_path / where), tmp_path, **site)
        )


@pytest.fixture
def room(rooms):
    return rooms()


@pytest.fixture
def either_room(rooms, database):
    return rooms(database)


@pytest.fixture
def site(tmp_path):
    """The command line, on the same store as `room`."""
    return WarmInstallation(str(tmp_path / "store.db"), tmp_path)


@pytest.fixture(params=["sqlite", "postgres"])
def released(request, tmp_path):
    """A store as the first release left it."""
    return (
        released_sqlite(tmp_path)
        if request.param == "sqlite"
        else released_postgres(request.getfixturevalue("cluster"))
    )
