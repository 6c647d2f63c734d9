"""The house's checkpoints, and its key."""

import sys
from typing import Annotated

import typer

from cutbook.api.service.proof import notary, origins
from cutbook.domain.record.checkpoint import public_key
from cutbook.ops.cli.common import (
    opened,
)

app = typer.Typer()


@app.command()
def checkpoint(
    new_key: Annotated[bool, typer.Option("--new-key", help="If the signing key is lost, make another.")] = False,
    new_origin: Annotated[
        bool, typer.Option("--new-origin", help="If events that were signed are lost, sign under a new name.")
    ] = False,
) -> None:
    """Print a signed checkpoint of the whole log. Keep it somewhere that the house cannot change."""
    with opened("write") as service:
        before = service.site().origin
        if new_key:
            origins.signing_key(service, replace_lost=True)
        if new_origin:
            notary.accept_loss(service)
        signed = notary.sign(service, thorough=True)
    print(signed.note, end="")
    if before and signed.origin != before:
        advice = "Tell whoever keeps your checkpoints, and give them what `cutbook key` prints."
        print(f"This log has parted from {before}, and signs as {signed.origin} from now on. {advice}", file=sys.stderr)


@app.command()
def key() -> None:
    """Print the house's public key. Whoever checks a checkpoint, a pack or a signed report needs it."""
    with opened("write") as service:
        known = service.site().public_keys
        print(known[-1] if known else public_key(*origins.signing_key(service)))
