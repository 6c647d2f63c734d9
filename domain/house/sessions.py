"""What the site records about a session, and the session's own stream knows nothing of."""

from cutbook.domain.aggregate import Event


class OpenedBeside(Event, frozen=True, tag="opened_beside"):
    """A session from paper takes the table's next number, while the `live` one stays open and stays the table's own."""

    table: str
    session: int
    live: int


class ImportedAnyway(Event, frozen=True, tag="imported_anyway"):
    """Play was imported into a session, though it `differs_from` other play of the same table and time."""

    table: str
    session: int
    differs_from: str


class SessionVoided(Event, frozen=True, tag="session_voided"):
    """A session should never have been recorded. All its postings, and those of its corrections, are reversed."""

    table: str
    session: int
    reason: str
