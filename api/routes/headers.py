"""The headers that the API reads: a command's key, the table as it was last seen, and a second person."""

import re
from collections.abc import Sequence

from fastapi import Request

from cutbook.api.web.identity import SECOND_PERSON
from cutbook.domain.parsing import is_printable
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command

_TAG = '(?:W/)?"[0-9]{1,18}(?:-[0-9a-f]{16}(?:-w[0-9a-f]{8})?)?"'
_IF_MATCH = rf"\*|[0-9]{{1,18}}|{_TAG}(?: *, *{_TAG})*"
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"')  # a string of RFC 9651

KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Required, unless a single command has its own key. The same again gives the first answer.",
    "schema": {"type": "string", "maxLength": 255},
}
IF_MATCH = {
    "name": "If-Match",
    "in": "header",
    "description": "The table's ETag, or its version, as last seen. The request is refused if the table has moved on.",
    "schema": {"type": "string", "pattern": f"^({_IF_MATCH})$"},
}
IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The table's ETag, as last seen. If it is the same now, the answer is 304 with no body.",
    "schema": {"type": "string"},
}
SECOND = {
    "name": SECOND_PERSON,
    "in": "header",
    "description": "Who approves or witnesses: Bearer and their token, or Basic and their name and password.",
    "schema": {"type": "string"},
}


def if_match(request: Request) -> list[int | str] | None:
    """A version may be in quotes. A weak tag is kept as it is, and so matches nothing, as RFC 9110 has it."""
    if (given := request.headers.get("if-match")) is None:
        return None
    if not re.fullmatch(_IF_MATCH, given):
        raise Refusal("invalid", "If-Match is the table's ETag; or its version, a whole number.")
    tags = re.split(" *, *", given)
    if all(tag.startswith("W/") for tag in tags):
        raise Refusal("table_moved_on", "If-Match takes no weak tag, as a proxy may make. Send it without the W/.")
    return [int(bare) if (bare := tag.strip('"')).isdecimal() else tag for tag in tags]


def already_has(request: Request, etag: str) -> bool:
    """A proxy that compresses an answer makes its tag weak, and If-None-Match takes that too."""
    tags = request.headers.get("if-none-match", "").split(",")
    return any(tag.strip().removeprefix("W/") in (etag, "*") for tag in tags)


def key_of(request: Request) -> str:
    return key_and_spellings(request, (), None)[0]


def key_and_spellings(
    request: Request, commands: Sequence[Command], in_body: str | None
) -> tuple[str, tuple[str, ...]]:
    """A key is the same with quotes or without. The first release stored the quotes, so both are looked for."""
    sent = request.headers.get("idempotency-key")
    if sent and not sent.isascii():  # A header is read as Latin-1, and was most likely sent as UTF-8.
        sent = sent.encode("latin-1").decode(errors="backslashreplace")
    if not (sent := sent or in_body):
        raise Refusal("key_required", "Send an Idempotency-Key header, so that a retry is never recorded twice.")
    if len(sent) > 255 or not is_printable(sent):
        raise Refusal("invalid", "An Idempotency-Key is 1 to 255 printable characters.")
    if quoted := _QUOTED.fullmatch(sent):
        bare = re.sub(r"\\(.)", r"\1", quoted[1])
        key = sent if any(command.key == sent for command in commands) else bare
        return key, (sent, bare)
    escaped = sent.replace("\\", "\\\\").replace('"', '\\"')
    return sent, (sent, f'"{escaped}"')
