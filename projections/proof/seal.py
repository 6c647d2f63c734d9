"""A page that carries its own data and ends with the house's signature: an evidence pack, or a signed report."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from itertools import product

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from cutbook.domain.parsing import encode
from cutbook.domain.record.checkpoint import Checkpoint, base64, check_public_key
from cutbook.domain.refusal import Refusal
from cutbook.projections.proof.finding import Finding
from cutbook.projections.saved_text import tidied

_SEAL = re.compile(r"([A-Za-z0-9+/]{86}==) -->[ \t\r\n]*")


def page_template(name: str, **filters: Callable[..., object]) -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, keep_trailing_newline=True)
    environment.filters |= filters
    return environment.from_string(files(__package__).joinpath(name).read_text("utf-8"))


def as_script(data: object) -> Markup:
    return Markup(encode(data).decode().replace("<", "\\u003c"))


def script_in(page: str, name: str) -> str | None:
    _, found, rest = page.rpartition(f'<script type="application/json" id="{name}">')
    return rest.partition("</script>")[0] if found else None


def sealed(page: str, format: str, key: Ed25519PrivateKey) -> bytes:
    page = tidied(page)
    return f"{page}<!-- seal {base64(key.sign(_sealed_text(page, format)))} -->\n".encode()


def check_keys_given(keys: Sequence[str], named: str) -> None:
    if not keys:
        raise Refusal(
            "key_needed",
            "Give the house's public key with --key, from a source that you trust. The file names "
            f"{named[:200]!r}, but whoever forged it could name their own.",
        )


def check_seal(check: str, text: str, format: str, keys: Sequence[str]) -> Iterator[Finding]:
    """A page is sealed tidied. The first release sealed it as it came, with any carriage return that was in a note."""
    verifiers = [check_public_key(key)[2] for key in keys]
    page, _, last_line = text.rpartition("<!-- seal ")
    if seal := _SEAL.fullmatch(last_line):
        for verifier, form in product(verifiers, (tidied(page), page, page.replace("\r\n", "\n"))):
            with suppress(InvalidSignature):
                verifier.verify(b64decode(seal[1]), _sealed_text(form, format))
                return
    yield Finding(check, "the seal does not match: the file has been altered, or was sealed with another key")


def check_signature(checkpoint: Checkpoint, keys: Sequence[str]) -> Iterator[Finding]:
    if not checkpoint.is_signed_by(keys):
        yield Finding("checkpoint", "it is not signed by the key that was given")


def _sealed_text(page: str, format: str) -> bytes:
    """Two lines, so that it can never be taken for a checkpoint."""
    return f"{format}\n{sha256(page.encode()).hexdigest()}\n".encode()
