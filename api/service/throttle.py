"""Limits on how fast requests, and guesses at a password, may come. Each process keeps its own."""

from collections.abc import Callable
from math import ceil
from threading import Lock
from time import monotonic

from cutbook.domain.refusal import Refusal

_MOST_REMEMBERED = 10_000


class TooFast(Refusal):
    def __init__(self, what: str, wait: float) -> None:
        self.seconds = ceil(wait)
        super().__init__("too_many_requests", f"Too many {what}. Try again in {self.seconds} seconds.")


class Buckets:
    """Each name may spend `burst` at once, and earns `rate` a second back."""

    def __init__(self, what: str, rate: float, burst: float, clock: Callable[[], float] = monotonic) -> None:
        self._what = what
        self._rate = rate
        self._burst = burst
        self._clock = clock
        self._levels: dict[str, tuple[float, float]] = {}
        self._lock = Lock()

    def spend(self, name: str) -> None:
        with self._lock:
            now = self._clock()
            level, then = self._levels.pop(name, (self._burst, now))
            level = min(self._burst, level + (now - then) * self._rate)
            self._levels[name] = (level - (level >= 1), now)
            if len(self._levels) > _MOST_REMEMBERED:
                del self._levels[next(iter(self._levels))]
        if level < 1:
            raise TooFast(self._what, (1 - level) / self._rate)

    def refund(self, name: str) -> None:
        with self._lock:
            if name in self._levels:
                level, then = self._levels[name]
                self._levels[name] = (level + 1, then)


class Lockout:
    """Five wrong passwords for a name, then one a minute; fifty from an address, then one every ten seconds."""

    def __init__(self) -> None:
        self._names = Buckets("wrong passwords for that name", 1 / 60, 5)
        self._addresses = Buckets("wrong passwords from here", 1 / 10, 50)

    def attempt(self, name: str, address: str) -> None:
        self._addresses.spend(address)
        self._names.spend(name)

    def succeeded(self, name: str, address: str) -> None:
        self._addresses.refund(address)
        self._names.refund(name)
