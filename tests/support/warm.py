"""The command line and the server as real processes, forked from one that has done their imports already.

Importing takes a second or two, and the tests start some hundreds. The manual's examples and the demo start cold.
"""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cutbook.ops.simulation.processes import PROGRAM, Installation, Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "cutbook.ops.cli.program", "cutbook.ops.server", "pytest"])


def _be_cutbook(arguments, environment, folder, streams, source):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT), number)
    if source:
        sys.path.insert(0, str(source))
        for name in [name for name in sys.modules if name.partition(".")[0] == "cutbook"]:
            del sys.modules[name]
    from cutbook.ops.cli import main

    sys.stdin, sys.argv = open(0, encoding="utf-8"), ["cutbook", *arguments]  # noqa: SIM115
    main()


class _Forked:
    """As much of `Popen` as the tests use. `streams` are the files of standard input, output and error."""

    def __init__(self, arguments, environment, folder, streams, source=None):
        self._process = _FORKS.Process(target=_be_cutbook, args=(arguments, environment, folder, streams, source))
        self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            self.kill()
            raise subprocess.TimeoutExpired("cutbook", timeout)
        return self.returncode

    def send_signal(self, number):
        os.kill(self.pid, number)


class _WarmServer(Server):
    def _launch(self, command):
        return _Forked(command[len(PROGRAM) :], self._environment, Path.cwd(), (os.devnull, self.log, self.log))


class WarmInstallation(Installation):
    source = None  # a folder with another `cutbook` to run in place of this one

    def attempt(self, *arguments, stdin=""):
        with TemporaryDirectory() as scratch:
            given, *printed = streams = [Path(scratch, name) for name in ("in", "out", "err")]
            given.write_text(stdin, "utf-8")
            status = _Forked(list(map(str, arguments)), self.environment, self.folder, streams, self.source).wait()
            return subprocess.CompletedProcess(arguments, status, *(one.read_text("utf-8") for one in printed))

    def serve(self, log=None):
        return _WarmServer([*PROGRAM, "serve"], self.environment, log)
