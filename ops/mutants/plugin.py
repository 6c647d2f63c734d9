"""A pytest plugin for mutmut's runs. It changes how soon a mutant is killed, and empties caches that would hide one."""

import os
import sys
from collections.abc import Callable, Sequence
from itertools import zip_longest
from pathlib import Path

import pytest

_LAST_KILLER = Path("last-killer")
_cache_clearers: list[Callable[[], None]] = []


def pytest_collection() -> bool | None:
    """Collecting every test that reaches a mutant takes far longer than running the one that kills it."""
    return _trying_a_mutant() or None


def pytest_runtestloop(session: pytest.Session) -> bool | None:
    if not _trying_a_mutant():
        return None
    for tests in _likeliest_first(session.config.args):
        items = session.perform_collect(tests)
        for item, following in zip_longest(items, items[1:]):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
            if session.testsfailed:
                _LAST_KILLER.write_text(item.nodeid, encoding="utf-8")
                return True
    return True


def pytest_collection_finish() -> None:
    if not _cache_clearers:
        modules = [module for name, module in sys.modules.items() if name.startswith("cutbook.domain")]
        values = (value for module in modules for value in vars(module).values())
        _cache_clearers.extend(value.cache_clear for value in values if hasattr(value, "cache_clear"))


def pytest_runtest_setup() -> None:
    """A cached function would answer from an earlier test, and so its mutant would never run."""
    for clear in _cache_clearers:
        clear()


def _trying_a_mutant() -> bool:
    return "__mutmut_" in os.environ.get("MUTANT_UNDER_TEST", "")


def _likeliest_first(tests: Sequence[str]) -> list[list[str]]:
    """A function's mutants are tried in a row. So first the test that killed the last, then its file, then the rest."""
    last = _LAST_KILLER.read_text(encoding="utf-8", errors="replace") if _LAST_KILLER.exists() else ""
    by_file: dict[str, list[str]] = {last.partition("::")[0]: []}
    for test in tests:
        if test != last:
            by_file.setdefault(test.partition("::")[0], []).append(test)
    return [batch for batch in ([last] if last in tests else [], *by_file.values()) if batch]
