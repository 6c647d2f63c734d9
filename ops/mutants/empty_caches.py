"""A pytest plugin. A cached function would answer from an earlier test, and so its mutant would never run."""

import sys
from collections.abc import Callable

_clearers: list[Callable[[], None]] = []


def pytest_collection_finish() -> None:
    if not _clearers:
        modules = [module for name, module in sys.modules.items() if name.startswith("cutbook.domain")]
        values = (value for module in modules for value in vars(module).values())
        _clearers.extend(value.cache_clear for value in values if hasattr(value, "cache_clear"))


def pytest_runtest_setup() -> None:
    for clear in _clearers:
        clear()
