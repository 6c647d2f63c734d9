"""Packs, checkpoints and keys, as mail, an editor or a Windows shell may have saved them again."""

import json
import re


def text_of(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark."""
    return data.decode(json.detect_encoding(data), errors="replace")


def tidied(text: str) -> str:
    """Without blank space around the text or at the end of a line, and with one newline after each line."""
    return "".join(line.rstrip(" \t") + "\n" for line in re.split("\r\n|\r|\n", text.strip(" \t\r\n")))
