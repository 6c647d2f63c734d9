"""The close of a gaming day, and the shifts that a day has."""

import sys
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

import typer

from cutbook.api.service.house import cash_settings, closing
from cutbook.domain.house.day_close import UNFINISHED_TITLES, Unfinished, check_may_close_over
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.ops.cli.common import opened, options, reading
from cutbook.projections.views.unfinished import how_far_verified, in_words

app = typer.Typer()


@app.command("close-day")
def close_day(
    day: Annotated[datetime, typer.Argument(formats=["%Y-%m-%d"], metavar="DAY", help="A gaming day, as 2026-11-01.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list what is unfinished.")] = False,
) -> None:
    """Close a gaming day, and every day before it, for good. It prints the checkpoint that is signed for it."""
    if dry_run:
        with reading() as reader:
            found = closing.before_the_close(reader, day.date())
            print(_unfinished(found.outstanding, found.names, reader.site.currency) or "Nothing is unfinished.")
        print(how_far_verified(found.events_verified, found.events))
        check_may_close_over(found.in_the_way)
        return
    with opened("write") as service:
        done = closing.close_day(service, service.operator, day.date())
        currency = service.site().currency
        revenue = currency.written(done.closed.revenue)
        if done.outstanding:
            listed = service.worded(_unfinished(done.outstanding, {}, currency))
            print(f"These are recorded as outstanding.\n{listed}", file=sys.stderr)
    print(f"Closed through {done.closed.day}: {done.closed.hands:,} hands, revenue {revenue}.", file=sys.stderr)
    print(done.checkpoint, end="")


def _unfinished(items: Sequence[Unfinished], names: dict[str, str], currency: Currency) -> str:
    return "\n".join(f"{UNFINISHED_TITLES[one.kind]}: {one.subject}, {in_words(one, names, currency)}" for one in items)


@app.command()
def shifts(
    named: Annotated[
        list[str] | None, typer.Argument(metavar="NAME=TIME", help="Each with its start, as day=06:00 swing=14:00.")
    ] = None,
) -> None:
    """List the site's shifts, or name them from now on."""
    with opened("write" if named else "read") as service:
        if named:
            if not all("=" in one for one in named):
                raise Refusal("usage", "Give each shift with its start, as day=06:00 swing=14:00.")
            given = [dict(zip(("name", "starts"), one.rsplit("=", 1), strict=True)) for one in named]
            cash_settings.set_shifts(service, service.operator, options(cash_settings.Shifts, {"shifts": given}))
        for shift in cash_settings.shifts(service).shifts:
            print(f"{shift.starts}  {shift.name}")
