"""The command line. Most of a short command's time is its imports, so `main` prepares for them before it makes any."""

import gc
import sys
from importlib import import_module


def main() -> None:
    gc.set_threshold(50_000)  # Python's own 700 has the collector walk each module many times over as it loads.
    _import_structlog_without_rich()
    from cutbook.ops.cli import program

    gc.freeze()  # What was imported is not walked again, not even on the way out.
    program.run()


def _import_structlog_without_rich() -> None:
    """It would load all of rich, which typer installs, for coloured tracebacks that a log of JSON never has."""
    sys.modules["rich"] = None  # type: ignore[assignment]
    try:
        import_module("structlog")
    finally:
        del sys.modules["rich"]
