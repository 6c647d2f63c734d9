"""The failover drill: the nodes of a Patroni cluster die and freeze, while clerks record through two servers."""

from contextlib import ExitStack, closing
from pathlib import Path

from cutbook.ops.simulation.drill.floor import Floor, Outcome, at_work
from cutbook.ops.simulation.drill.patroni import PatroniCluster
from cutbook.ops.simulation.processes import Installation

_KILLED, _FROZEN, _STANDBY = "primaries killed", "primaries frozen", "synchronous standbys killed"


def drill(folder: Path, rounds: int, outcome: Outcome) -> None:
    """Each round kills the primary. Every fourth also freezes it, and kills its synchronous standby."""
    with closing(PatroniCluster()) as cluster:
        cluster.whole()
        owner = Installation(cluster.url(), folder, CUTBOOK_SERVICE_PASSWORD=cluster.password)
        owner.run("migrate", "--service-role", "cutbook_service")
        site = Installation(cluster.url("cutbook_service"), folder, CUTBOOK_CHECKPOINT_SECONDS="5")
        with ExitStack() as stack:
            servers = [stack.enter_context(closing(site.serve())) for _ in range(2)]
            floor = stack.enter_context(at_work(site, Floor(servers, site.token("clerk"), outcome)))
            for round_ in range(1, rounds + 1):
                for name in (_KILLED,) if round_ % 4 else (_KILLED, _FROZEN, _STANDBY):
                    _lose_a_node(cluster, floor, name)
        kept = folder / "kept-after-failovers.txt"
        kept.write_text(site.run("checkpoint"), "utf-8")  # This is refused if anything that was signed has gone.
        _, standby = cluster.whole()
        Installation(cluster.url("cutbook_service", [standby]), folder).run("verify", "--checkpoint", kept)


def _lose_a_node(cluster: PatroniCluster, floor: Floor, name: str) -> None:
    """Every table must be playing again while the node is still down."""
    primary, standby = cluster.whole()
    node = standby if name == _STANDBY else primary
    lose, bring_back = (node.freeze, node.thaw) if name == _FROZEN else (node.kill, node.start)

    def strike() -> None:
        lose()
        floor.time_outage(name, floor.random.choice(floor.servers))

    floor.suffer(name, strike)
    bring_back()
