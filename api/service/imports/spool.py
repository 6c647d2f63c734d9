"""A file's lines, read through once and kept on disk, so that they can be played more than once in little memory."""

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice
from typing import IO, Any

from cutbook.api.service.imports.line import Line
from cutbook.domain.parsing import encode
from cutbook.projections.progress import Progress

_AT_ONCE = 1000


class Spool:
    """The `fingerprint` is of the commands, so the same play is known again however its file was saved."""

    def __init__(self, file: IO[bytes], lines: Iterable[Line], progress: Progress) -> None:
        self._file, self.total, self.readable = file, 0, True
        fingerprint, remaining, keys = sha256(), iter(lines), Counter[int]()
        while chunk := list(islice(remaining, _AT_ONCE)):
            fingerprint.update(b"".join(encode(line.command) for line in chunk))
            keys.update(hash(line.command.key) for line in chunk if line.command and line.command.key)
            self.total += len(chunk)
            self.readable &= not any(line.problems for line in chunk)
            pickle.dump(chunk, file)
            progress(0, self.total)
        self.fingerprint = fingerprint.hexdigest()[:24]
        self._repeated = {key for key, times in keys.items() if times > 1}

    def chunks(self) -> Iterator[list[Line]]:
        return unpickled(self._file)

    def may_repeat(self, key: str | None) -> bool:
        return key is not None and hash(key) in self._repeated


def unpickled(file: IO[bytes]) -> Iterator[Any]:
    file.seek(0)
    while file.read(1):
        file.seek(-1, 1)
        yield pickle.load(file)  # what was written a moment ago, and nothing from outside
