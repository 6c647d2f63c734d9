"""The command line. Most of a short command's time is its imports, so `main` prepares for them before it makes any."""

import gc


def main() -> None:
    gc.set_threshold(50_000)  # Python's own 700 has the collector walk each module many times over as it loads.
    from cutbook.ops.cli import program

    gc.freeze()  # What was imported is not walked again, not even on the way out.
    program.run()
