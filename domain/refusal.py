"""The one way in which Cutbook says no."""


class Refusal(Exception):
    """A request that changed nothing. Programs read `code`, which is stable; people read `message`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
