"""The names of the streams, one for each aggregate."""

from functools import lru_cache

SITE = "site"
STAFF = "staff"
PLAYERS = "players"


def sessions_of(table: str) -> str:
    return f"table/{table}/"


def session_stream(table: str, session: int) -> str:
    return f"{sessions_of(table)}{session}"


def corrections_stream(hand: str) -> str:
    return f"hand/{hand}"


def case_stream(case: str) -> str:
    return f"case/{case}"


def drop_stream(drop: str) -> str:
    return f"drop/{drop}"


def stream_of_hand(hand: str) -> str:
    table, session, _ = hand.split(".")
    return session_stream(table, int(session))


@lru_cache(maxsize=8192)
def table_of_stream(stream: str) -> str | None:
    """The table, if the stream is a session's."""
    return stream.split("/")[1] if stream.startswith("table/") else None
