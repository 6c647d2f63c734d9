"""One hand: replaying it, trying another version of it, and proposing that as an amendment."""

from typing import Annotated

import typer

from cutbook.api.service.corrections import amending
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.change import Change
from cutbook.domain.parsing import convert, parse
from cutbook.domain.values import Reason
from cutbook.ops.cli.common import AsJson, opened, reading
from cutbook.ops.cli.output import print_json
from cutbook.projections.views.replay import in_words, replay_of
from cutbook.projections.views.what_if import what_if

app = typer.Typer()
HandArgument = Annotated[str, typer.Argument(metavar="HAND", help="Its table, session and number, as M1.3.17.")]
ChangeArgument = Annotated[
    str,
    typer.Argument(
        metavar="CHANGE",
        help="""JSON, as '{"cards": {"7h": "7d"}}' or '{"bets": {"2": {"stake": 2000}}}'. Money is in cents.""",
    ),
]


@app.command()
def replay(hand: HandArgument, as_json: AsJson = False) -> None:
    """Tell a hand step by step, with the reason for each result."""
    with reading() as reader:
        told = replay_of(reader, hand)
    if as_json:
        print_json(told)
    else:
        print("\n".join(in_words(told, reader.site.currency)))


@app.command("what-if")
def what_if_command(hand: HandArgument, change: ChangeArgument, as_json: AsJson = False) -> None:
    """Play another version of a hand beside the record. Nothing is stored."""
    with reading() as reader:
        result = what_if(reader, hand, parse(change, Change))
    if as_json:
        print_json(result)
        return
    if first := result.first_difference:
        print(f"The first difference is at step {first}.")
        for title, moves in (("The record", result.record), ("This version", result.version)):
            lines = (f"  {move.step}. {line}" for move in moves[first - 1 :] for line in move.words)
            print("", f"{title}:", *lines, sep="\n")
    else:
        print("No step differs.")
    print("", *result.words, sep="\n")


@app.command()
def amend(
    hand: HandArgument,
    change: ChangeArgument,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why the record is wrong.")],
    cash_was_right: Annotated[
        bool, typer.Option("--cash-was-right", help="The right cash changed hands, so nothing is owed.")
    ] = False,
) -> None:
    """Propose an amendment to a hand. A supervisor approves it in the console or through the API."""
    proposal = Proposal(parse(change, Change), convert(reason, Reason), cash_was_right)
    with opened("write") as service:
        number = amending.propose(service, service.operator, hand, proposal).number
    with reading() as reader:
        print(*replay_of(reader, hand).amendments[number - 1].words, sep="\n")
    print(f"Amendment {number} is waiting for a supervisor.")
