"""A file's lines, read through once and kept on disk, so that they can be played more than once in little memory."""

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice
from typing import IO, Any, NamedTuple

import msgspec

from cutbook.api.service.imports.line import Line
from cutbook.api.service.imports.sittings import Sitting, Sittings
from cutbook.domain.parsing import encode
from cutbook.projections.log.progress import Progress

AT_ONCE = 1000
_in_one_order = msgspec.json.Encoder(order="deterministic").encode


class Spooled(NamedTuple):
    """`ordinal` counts the file's commands; a row may hold several. A line that cannot be read is in no `sitting`."""

    ordinal: int
    sitting: int | None
    line: Line


class Spool:
    """The `fingerprints` are of the commands: today's, which ignores the order of keys, and the first release's."""

    def __init__(self, file: IO[bytes], lines: Iterable[Line], progress: Progress) -> None:
        self._file, self.total = file, 0
        digests = (sha256(), sha256())
        remaining = iter(lines)
        keys = Counter[int]()
        sittings = Sittings()
        while chunk := list(islice(remaining, AT_ONCE)):
            spooled = []
            for ordinal, line in enumerate(chunk, self.total):
                written = _in_one_order(line.command)
                digests[0].update(written)
                digests[1].update(encode(line.command))
                spooled.append(Spooled(ordinal, sittings.add(ordinal, line, written), line))
            keys.update(hash(line.key) for line in chunk if line.key)
            self.total += len(chunk)
            pickle.dump(spooled, file)
            progress(0, self.total)
        self.fingerprints = tuple(dict.fromkeys(digest.hexdigest()[:24] for digest in digests))
        self.sittings: list[Sitting] = sittings.all
        self._repeated = {key for key, times in keys.items() if times > 1}

    def chunks(self) -> Iterator[list[Spooled]]:
        return unpickled(self._file)

    def may_repeat(self, key: str | None) -> bool:
        return key is not None and hash(key) in self._repeated

    def keys_of(self, ordinal: int, line: Line, attempt: int) -> tuple[str, ...]:
        """The key that a line is recorded under, and any other that it may have been.

        A further `attempt` is for play whose keys are taken, by a session that is void or that it differs from.
        """
        if attempt:
            return (f"file:{self.fingerprints[0]}:{ordinal}:again-{attempt}",)
        if line.key:
            return (line.key,)
        ref = f":{line.command.key}" if line.command and line.command.key else ""
        return tuple(f"file:{fingerprint}:{ordinal}{ref}"[:255] for fingerprint in self.fingerprints)


def unpickled(file: IO[bytes]) -> Iterator[Any]:
    file.seek(0)
    while file.read(1):
        file.seek(-1, 1)
        yield pickle.load(file)  # what was written a moment ago, and nothing from outside
