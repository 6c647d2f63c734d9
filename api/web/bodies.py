"""Reading what a request sends, within limits, and sending files back."""

import re
from collections.abc import AsyncIterator, Iterable
from functools import partial
from tempfile import SpooledTemporaryFile

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect

from cutbook.domain.refusal import Refusal

LARGEST_BODY = 2**20
LARGEST_UPLOAD = 256 * 2**20
MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html",
    "journal": "text/plain",
    "jsonl": "application/x-ndjson",
}


async def chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    size = 0
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise _too_large(limit)
    try:
        async for chunk in request.stream():
            if (size := size + len(chunk)) > limit:
                raise _too_large(limit)
            yield chunk
    except ClientDisconnect:
        raise Refusal("malformed", "The request was cut short.") from None


def _too_large(limit: int) -> Refusal:
    return Refusal("too_large", f"This request's body may be {limit >> 20} MiB at most.")


async def body_of(request: Request) -> bytes:
    return b"".join([chunk async for chunk in chunks(request, LARGEST_BODY)])


def download(name: str, parts: Iterable[bytes]) -> Response:
    """The file is made in full first, so a slow download never holds the store open, nor ends in half a file."""
    file = SpooledTemporaryFile(LARGEST_BODY)  # noqa: SIM115 (closed once it has been sent)
    for part in parts:
        file.write(part)
    safe_name = re.sub("[^A-Za-z0-9._-]", "_", name)
    headers = {"Content-Length": str(file.tell()), "Content-Disposition": f'attachment; filename="{safe_name}"'}
    file.seek(0)
    blocks = iter(partial(file.read, 2**16), b"")
    media_type = MEDIA_TYPES[name.rpartition(".")[2]]
    return StreamingResponse(blocks, 200, headers, media_type, BackgroundTask(file.close))
