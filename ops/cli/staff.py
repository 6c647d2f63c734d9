"""Staff and their credentials."""

import getpass
import sys
from typing import Annotated, get_args

import typer

from cutbook.api.service.house import staffing
from cutbook.domain.house.staff import Role
from cutbook.domain.refusal import Refusal
from cutbook.ops.cli.common import (
    AsJson,
    opened,
)
from cutbook.ops.cli.output import plain_table, print_json

app = typer.Typer(no_args_is_help=True, help="Add staff, and manage their tokens and passwords.")
Member = Annotated[str, typer.Argument(metavar="NAME", help="The name that they sign in with.")]
RoleOption = Annotated[Role, typer.Option(metavar="NAME", help=f"One of: {', '.join(get_args(Role))}.")]


@app.command()
def add(name: Member, role: RoleOption) -> None:
    """Add a member of staff."""
    with opened("write") as service:
        print(f"Added {staffing.add(service, service.operator, name, role)} as {role}.")
    print(
        "Next: `cutbook staff link NAME` for the console, or `cutbook staff token NAME` for the API.", file=sys.stderr
    )


@app.command("list")
def list_staff(as_json: AsJson = False) -> None:
    """List the staff, with the ids of their tokens."""
    with opened("read") as service:
        people = staffing.people(service)
    if as_json:
        print_json({"staff": people})
        return
    rows = [
        [one.name, one.role, "active" if one.active else "deactivated", " ".join(token.id for token in one.tokens)]
        for one in people
    ]
    print(plain_table(["Name", "Role", "Status", "Tokens"], rows, [False] * 4))


@app.command()
def token(name: Member) -> None:
    """Print a new API token. It cannot be shown again."""
    with opened("write") as service:
        print(staffing.issue(service, service.operator, name, "token").secret)


@app.command()
def revoke(
    name: Member,
    token_id: Annotated[
        str | None, typer.Argument(metavar="TOKEN_ID", help="As `cutbook staff list` shows it.")
    ] = None,
) -> None:
    """Revoke one of a person's tokens, or all of them."""
    with opened("write") as service:
        print(f"Tokens revoked: {staffing.revoke(service, service.operator, name, token_id)}.")


@app.command()
def link(
    name: Member,
    url: Annotated[str, typer.Option(metavar="ADDRESS", help="The console's address.")] = "http://127.0.0.1:8000",
) -> None:
    """Print a link for choosing a password. It works once, and cancels any before it."""
    with opened("write") as service:
        print(f"{url.rstrip('/')}/welcome?secret={staffing.issue(service, service.operator, name, 'link').secret}")


@app.command()
def password(name: Member) -> None:
    """Set someone's password. Type it at the terminal, or give it on standard input."""
    chosen = getpass.getpass("Password: ") if sys.stdin.isatty() else sys.stdin.readline(1000).rstrip("\r\n")
    if sys.stdin.isatty() and getpass.getpass("Again: ") != chosen:
        raise Refusal("invalid", "The two passwords differ.")
    with opened("write") as service:
        staffing.set_password(service, service.operator, name, chosen)
    print(f"Set the password of {name}.")


@app.command()
def change(name: Member, role: RoleOption) -> None:
    """Give someone a role. If they were deactivated, they are active again."""
    with opened("write") as service:
        staffing.change(service, service.operator, name, role, active=True)
    print(f"{name} is now {role}.")


@app.command()
def deactivate(name: Member) -> None:
    """End someone's access. All of their tokens and sign-ins end too."""
    with opened("write") as service:
        staffing.change(service, service.operator, name, active=False)
    print(f"Deactivated {name}.")
