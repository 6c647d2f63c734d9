"""Turning a file into text, however a spreadsheet, mail, an editor or a Windows shell saved it."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from cutbook.domain.refusal import Refusal

_TOLD_APART = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_BLOCK = 2**20


def encoding_of(file: IO[bytes]) -> str | None:
    """Judged by the first stretch that is more than plain ASCII. None if it is in none of the usual encodings."""
    from charset_normalizer import from_bytes  # slow to import, and seldom needed

    file.seek(0)
    while block := file.read(_BLOCK):
        if not block.isascii() or b"\0" in block:
            whole_characters = block if b"\0" in block else block + file.readline(_BLOCK)
            matches = from_bytes(whole_characters, cp_isolation=_TOLD_APART)
            # Its own best is the one most like prose, which in cards, names and hashes can be UTF-8 garbled.
            match = next((one for one in matches if "utf_8" in one.could_be_from_charset), matches.best())
            return named_encoding(match.encoding) if match else None
    return "utf-8"


def named_encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        io.TextIOWrapper(io.BytesIO(), name, "cutbook.unreadable").read()  # Not every codec is of text.
        return codecs.lookup(name).name
    raise Refusal("invalid", f"There is no encoding {name[:40]!r}. Name one such as windows-1251.", field="encoding")


# What cannot be decoded becomes a character that no name, card or hash may hold, and so is refused where it stands.
codecs.register_error("cutbook.unreadable", lambda error: ("\uffff", getattr(error, "end", 1)))


def lines_of(file: IO[bytes], encoding: str, longest: int) -> Iterator[str]:
    """From the start. A line that is too long is cut, and so lacks its end."""
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, "cutbook.unreadable", newline=None)
    try:
        while line := text.readline(longest):
            rest = line
            while len(rest) == longest and not rest.endswith("\n"):
                rest = text.readline(longest)
            yield line.removeprefix("\ufeff")
    except UnicodeError:
        raise Refusal("bad_file", f"The file is not in the encoding {encoding}.") from None
    finally:
        if not file.closed:
            text.detach()


def text_of(data: bytes) -> str:
    """With its line ends as they are, since a seal may cover them."""
    return data.decode(encoding_of(io.BytesIO(data)) or "utf-8", "cutbook.unreadable").removeprefix("\ufeff")


def tidied(text: str) -> str:
    """Without blank space around the text or at the end of a line, and with one newline after each line."""
    return "".join(line.rstrip(" \t") + "\n" for line in re.split("\r\n|\r|\n", text.strip(" \t\r\n")))
