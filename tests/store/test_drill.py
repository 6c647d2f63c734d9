import sys
from contextlib import closing

import pytest

from cutbook.ops.simulation.cluster import Cluster, postgres_programs
from cutbook.ops.simulation.drill import failover, faults
from cutbook.ops.simulation.drill.floor import Outcome
from cutbook.ops.simulation.drill.patroni import has_patroni
from tests.support.programs import need

pytestmark = pytest.mark.long


def test_a_round_of_every_fault_loses_nothing_and_doubles_nothing(tmp_path):
    need(postgres_programs(), "PostgreSQL's server")
    need(sys.platform == "linux", "Linux's prlimit")
    with closing(Cluster()) as cluster:  # its own, since the drill crashes it
        faults.drill(cluster, tmp_path, 1, outcome := Outcome())
    assert (outcome.problems, len(outcome.faults)) == ([], 8)
    assert outcome.acknowledged and outcome.unavailable


def test_killing_the_primary_of_a_patroni_cluster_loses_nothing(tmp_path):
    need(has_patroni() and sys.platform == "linux", "Patroni and etcd, on Linux")
    failover.drill(tmp_path, 1, outcome := Outcome())
    assert (outcome.problems, outcome.faults) == ([], {"primaries killed": 1})
    assert outcome.acknowledged and outcome.unavailable
