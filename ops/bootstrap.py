"""Puts a service together from the settings."""

import getpass
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import structlog

from cutbook.api.service.access import Caller
from cutbook.api.service.recording.writer import Clock
from cutbook.api.service.service import Service, wall_clock
from cutbook.domain.refusal import Refusal
from cutbook.ops.settings import Settings
from cutbook.ops.stores import connect, is_url
from cutbook.ops.stores.store import Store
from cutbook.ops.stores.upgrading import bring_up_to_date, has_log, raise_format

Access = Literal["write", "read", "audit"]
"""To `write` makes the store if there is none. To `read` takes that for an empty one. To `audit` changes nothing."""


def operator() -> Caller:
    try:
        return Caller.operator(getpass.getuser())
    except (KeyError, OSError):  # A container's user may have no name.
        return Caller.operator("unknown")


@contextmanager
def open_service(settings: Settings, access: Access, clock: Clock = wall_clock) -> Iterator[Service]:
    with open_store(settings, access) as store:
        service = Service(store, settings.site, settings.keys, operator(), clock)
        if access != "audit":
            service.site()  # which refuses a store of another currency
        yield service


@contextmanager
def open_store(settings: Settings, access: Access) -> Iterator[Store]:
    address = settings.database
    with ExitStack() as stack:
        store = None
        if access == "write" or is_url(address) or Path(address).exists():
            store = stack.enter_context(closing(connect(address, read_only=access == "audit")))
        if access != "write" and not (store and has_log(store)):
            where = "that PostgreSQL address" if is_url(address) else address
            if access == "audit":
                raise Refusal("no_store", f"There is no Cutbook store at {where}. Is CUTBOOK_DB set?")
            print(f"There is no store at {where} yet, so this starts from an empty one.", file=sys.stderr)
            scratch = stack.enter_context(TemporaryDirectory(prefix="cutbook-"))
            store = stack.enter_context(closing(connect(str(Path(scratch, "empty.db")))))
        assert store is not None
        if access != "audit":
            bring_up_to_date(store)
        if access == "write":
            raise_format(store)
        if access == "write" and store.narrow_encoding:
            advice = "Text that it cannot hold is refused. Back the store up, and restore it into a UTF8 database."
            structlog.get_logger().warning("database_not_utf8", encoding=store.narrow_encoding, advice=advice)
        yield store
