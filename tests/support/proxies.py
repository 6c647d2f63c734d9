"""What stands between a client and its server."""

import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

from cutbook.ops.simulation.cluster import folder_for_postgres, postgres_user
from cutbook.ops.simulation.ports import free_port
from tests.support.programs import program
from tests.support.waiting import eventually


@contextmanager
def _running(command, settings):
    """Gives its port. `settings` are those of the file that the command ends with."""
    port, folder = free_port(), folder_for_postgres()
    (folder / "settings").write_text(settings(port, folder))

    def listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([*command, folder / "settings"], cwd=folder, user=postgres_user()) as process:
        try:
            eventually(listening)
            yield port
        finally:
            process.kill()
            shutil.rmtree(folder)


def pgbouncer(cluster):
    """Nothing that a session has set outlives a transaction."""

    def settings(port, folder):
        return f"""[databases]
* = host=127.0.0.1 port={cluster.port} user=owner
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_reset_query_always = 1
"""

    return _running([program("pgbouncer", "/usr/sbin/pgbouncer"), "--quiet"], settings)


def nginx(server):
    """As it comes, it buffers what it passes on. Here it compresses it too."""

    def settings(port, folder):
        paths = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        site = f"listen 127.0.0.1:{port}; location / {{ proxy_pass {server.url}; }}"
        return f"""daemon off; master_process off; pid {folder}/pid; events {{}}
            http {{ {paths} access_log off; gzip on; gzip_types *; server {{ {site} }} }}"""

    return _running([program("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-c"], settings)
