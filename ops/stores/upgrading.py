"""Making a store's tables, and bringing those of an earlier release up to date. The log itself never changes."""

from contextlib import suppress
from functools import partial
from typing import Any

from cutbook.domain.record.format import FORMAT, check_format
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.ops.stores.store import APPEND_ONLY, Store
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Busy, patiently
from cutbook.projections.log.derived_table import DerivedTable
from cutbook.projections.log.later_releases import check_readable, check_what_is_new, stored_format
from cutbook.projections.log.passwords import PASSWORDS, password_statements
from cutbook.projections.models import DERIVED_TABLES, MODELS, of_a_later_release
from cutbook.projections.players.register import REGISTER, register_statements
from cutbook.projections.projecting.projector import projected

_TRACKING = "CREATE TABLE tracking (application_name TEXT PRIMARY KEY, notification_id BIGINT)"
_UNVERSIONED_TRACKING = "projections.1"  # The first release had one position for all of its tables.
_NOT_DERIVED = {"tracking", REGISTER, PASSWORDS}

_ColumnsByTable = dict[str, list[str]]


def has_log(store: Store) -> bool:
    """Whether Cutbook's tables are here. Those of a later format are refused."""
    if "store_format" not in store.tables():
        return False
    check_format("store", stored_format(store))
    return True


def bring_up_to_date(store: Store) -> None:
    """Create whatever is missing or stale. The new read models fill from the log, before any of them is read."""
    tables = store.tables()
    if later := of_a_later_release(tables):
        raise LaterRelease(f"the table {later}", "Use that release.")
    founded = has_log(store)
    if founded and "tracking" in tables:
        check_what_is_new(Log(store))
    elif founded:
        check_readable(Log(store), 0)
    if not founded or not tables.keys() >= _NOT_DERIVED or _stale(tables):
        patiently(partial(_create, store))
    if _superseded(tables) and not store.is_standby():
        with suppress(Busy):  # They can wait for next time.
            drop_superseded(store)


def raise_format(store: Store) -> None:
    """Before anything is recorded. An earlier release then refuses the store, and takes no new event for damage."""

    def record_it() -> None:
        with store.writing("log"):
            store.insert("store_format", [(FORMAT,)])

    if stored_format(store) < FORMAT:
        if not store.may_drop("store_format"):
            raise _needs_migrating()
        patiently(record_it)


def _needs_migrating() -> Refusal:
    return Refusal("no_store", "The store's tables are not all up to date. Run `cutbook migrate` as their owner.")


def drop_superseded(store: Store) -> None:
    """Drop the earlier versions of the read models, once today's have read as far as they had.

    They stay for as long as the store's format lets an earlier release open it.
    """
    if stored_format(store) < FORMAT:
        return
    log = Log(store)
    old = list(filter(store.may_drop, _superseded(store.tables())))
    tracking = log.recorder.tracking()
    names = [*old, _UNVERSIONED_TRACKING]
    if old and projected(log) >= min(max(tracking.get(name, 0) for name in names), log.size()):
        with store.writing("projections"):
            for name in old:
                store.execute(f"DROP TABLE IF EXISTS {name}")
            for name in names:
                store.execute("DELETE FROM tracking WHERE application_name = ?", [name])


def _stale(tables: _ColumnsByTable) -> list[DerivedTable[Any]]:
    return [table for table in DERIVED_TABLES if tables.get(str(table)) != table.columns]


def _superseded(tables: _ColumnsByTable) -> list[str]:
    return [name for table in DERIVED_TABLES for name in _earlier_versions(table, tables)]


def _earlier_versions(table: DerivedTable[Any], tables: _ColumnsByTable) -> list[str]:
    """The oldest first. Somebody else's table, which only has the name of an unversioned one, is not among them."""
    ours = (name for name, columns in tables.items() if name != table.unversioned or columns[:2] == ["position", "n"])
    versions = {version: name for name in ours if (version := table.version_of(name)) and version < table.version}
    return [versions[version] for version in sorted(versions)]


def _create(store: Store) -> None:
    with store.writing("log"), store.writing("projections"):
        tables = store.tables()
        stale = _stale(tables)
        if not stale and tables.keys() >= _NOT_DERIVED and has_log(store):  # Another process has just done it.
            return
        if not store.may_create() or not all(store.may_drop(str(one)) for one in stale if str(one) in tables):
            raise _needs_migrating()
        if not has_log(store):
            _create_log(store, tables)
        _create_beside_the_log(store, tables)
        if "tracking" not in tables:
            others = [str(model) for model in MODELS if str(model) in tables]
            for statement in (_TRACKING, *(store.grants_like(others[0], "tracking") if others else ())):
                store.execute(statement)
        for table in stale:
            # A read model that is new to the store is open to whoever may read or keep the others.
            source = str(table) if str(table) in tables else ["tracking", *_earlier_versions(table, tables)][-1]
            grants = store.grants_like(source, str(table))
            for statement in (f"DROP TABLE IF EXISTS {table}", *table.statements(store.text_type), *grants):
                store.execute(statement)
            store.execute("DELETE FROM tracking WHERE application_name = ?", [str(table)])


def _create_beside_the_log(store: Store, tables: _ColumnsByTable) -> None:
    for table, statements, private in (
        (REGISTER, register_statements, ("salt", "name", "card", "notes", "words")),
        (PASSWORDS, password_statements, ("hash",)),
    ):
        if table not in tables:
            for statement in (*statements(store.text_type), *store.keeping_private(table, private, table == REGISTER)):
                store.execute(statement)


def _create_log(store: Store, tables: _ColumnsByTable) -> None:
    if store.narrow_encoding:
        problem = f"This database's encoding is {store.narrow_encoding}, which cannot hold every name."
        raise Refusal("wrong_format", f"{problem} Create one with ENCODING 'UTF8' TEMPLATE template0.")
    for name in sorted(tables):
        if name in (*APPEND_ONLY, *_NOT_DERIVED) or any(table.version_of(name) for table in DERIVED_TABLES):
            raise Refusal("wrong_format", f"This database is not Cutbook's: it has its own table {name}.")
    for statement in (*store.log_tables, "CREATE TABLE store_format (version INTEGER NOT NULL)"):
        store.execute(statement)
    store.insert("store_format", [(FORMAT,)])
