"""The two real stores, behind one setting."""

from cutbook.ops.stores.store import Store


def connect(address: str, read_only: bool = False) -> Store:
    """`address` is a SQLite file's path, or a postgresql:// URL. Each driver is imported only when it is needed."""
    if is_url(address):
        from cutbook.ops.stores.postgres import PostgresStore

        return PostgresStore(address)
    from cutbook.ops.stores.sqlite import SQLiteStore

    return SQLiteStore(address, read_only)


def is_url(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))
