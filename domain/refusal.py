"""The one way in which Cutbook says no."""


class Refusal(Exception):
    """A request that changed nothing. Programs read `code`, which is stable; people read `message`.

    `field` is the field of the command or query to look at, where one is to blame.
    """

    def __init__(self, code: str, message: str, *, field: str | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return self.message


class LaterRelease(Refusal):
    """The record holds something that this release was not taught. That is not damage."""

    def __init__(
        self, unknown: str, advice: str = "Use that release; or, if there is none, run `cutbook verify`."
    ) -> None:
        super().__init__("unknown_event", f"A later release wrote {unknown}, which this Cutbook cannot read. {advice}")
        self.unknown = unknown
