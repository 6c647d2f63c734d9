"""The settings, all from the environment."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import time
from pathlib import Path
from typing import TypeVar

from babel.numbers import is_currency

from cutbook.api.service.house.site_settings import SiteSettings
from cutbook.domain.house.zones import zone_named
from cutbook.domain.refusal import Refusal
from cutbook.ops.stores import is_url

T = TypeVar("T")


def _own_folder() -> Path:
    return Path(os.path.expanduser("~/.local/share/cutbook"))  # noqa: PTH111 (pathlib fails for a user with no home)


@dataclass(frozen=True)
class Settings:
    database: str = field(default="cutbook.db", repr=False)
    keys: Path = field(default_factory=_own_folder)
    site: SiteSettings = field(default_factory=SiteSettings)
    rate_limit: int = 2000
    checkpoint_seconds: int = 300
    trusted_proxies: str = "127.0.0.1"

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> "Settings":
        def setting(name: str, read: Callable[[str], T], expected: str) -> T | None:
            text = environment.get(f"CUTBOOK_{name}", "").strip()
            try:
                return read(text) if text else None
            except (ValueError, KeyError, OSError):
                shown = "" if name == "DB" else f", not {text!r}"  # which may hold a password
                raise Refusal("bad_setting", f"CUTBOOK_{name} must be {expected}{shown}.") from None

        usual = cls()
        return cls(
            database=setting("DB", _database, "a SQLite file's path or a postgresql:// URL") or usual.database,
            keys=setting("KEYS", Path, "a folder") or usual.keys,
            site=SiteSettings(
                currency=setting("CURRENCY", _currency, "a currency's code, such as USD"),
                timezone=setting("TIMEZONE", _timezone, "a time zone, such as America/Los_Angeles"),
                day_starts=setting("DAY_STARTS", _time_of_day, "a time of day, such as 06:00"),
            ),
            rate_limit=setting("RATE_LIMIT", _positive, "a number of requests a second") or usual.rate_limit,
            checkpoint_seconds=setting("CHECKPOINT_SECONDS", _positive, "a number of seconds")
            or usual.checkpoint_seconds,
            trusted_proxies=setting("TRUSTED_PROXIES", str, "addresses") or usual.trusted_proxies,
        )


def _checked(value: T, holds: object) -> T:
    if not holds:
        raise ValueError
    return value


def _database(text: str) -> str:
    is_path = "://" not in text and text != ":memory:" and not re.search(r"\b(host|password|dbname)=", text)
    return _checked(text, is_path or is_url(text))


def _currency(text: str) -> str:
    return _checked(text.upper(), is_currency(text.upper()))


def _timezone(text: str) -> str:
    return zone_named(text).key


def _time_of_day(text: str) -> time:
    hour, minute = text.split(":")
    return time(int(hour), int(minute))


def _positive(text: str) -> int:
    return _checked(int(text), 0 < int(text) <= 10**9)
