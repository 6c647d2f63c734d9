import sys
from contextlib import closing

from cutbook.ops.simulation.cluster import Cluster, postgres_programs
from cutbook.ops.simulation.drill.faults import drill
from tests.support.programs import need


def test_a_round_of_every_fault_loses_nothing_and_doubles_nothing(tmp_path):
    need(postgres_programs(), "PostgreSQL's server")
    need(sys.platform == "linux", "Linux's prlimit")
    with closing(Cluster()) as cluster:  # its own, since the drill crashes it
        outcome = drill(cluster, tmp_path, rounds=1)
    assert (outcome.problems, len(outcome.faults)) == ([], 7)
    assert outcome.acknowledged and outcome.unavailable
