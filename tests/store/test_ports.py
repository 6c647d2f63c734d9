import socket
import subprocess
import sys

from cutbook.ops.simulation.ports import free_port


def test_two_processes_are_never_given_one_port():
    mine = {free_port() for _ in range(1000)}
    script = "from cutbook.ops.simulation.ports import free_port; print(*(free_port() for _ in range(1000)))"
    theirs = set(map(int, subprocess.check_output([sys.executable, "-c", script]).split()))
    assert theirs and not mine & theirs


def test_a_port_is_not_given_again_while_its_server_starts_or_listens():
    ports = [free_port() for _ in range(100)]
    assert len(set(ports)) == 100
    with socket.create_server(("127.0.0.1", ports[0])):
        assert ports[0] not in {free_port() for _ in range(1000)}
