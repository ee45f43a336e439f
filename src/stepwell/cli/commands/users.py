"""`stepwell users`."""

import os
from contextlib import nullcontext
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from stepwell.cli.output import JsonFlag, console, print_rows, read_file
from stepwell.cli.stored import open_student, stored_data
from stepwell.errors import Conflict

users = typer.Typer(help="List and manage students' accounts.")


def register(app: typer.Typer) -> None:
    app.add_typer(users, name="users")


@users.callback(invoke_without_command=True)
def default(context: typer.Context, as_json: JsonFlag = False) -> None:
    if context.invoked_subcommand is None:
        list_users(as_json)


@users.command("list")
def list_users(as_json: JsonFlag = False) -> None:
    """Every account."""
    from sqlalchemy import select

    from stepwell.accounts.tables import Student

    with stored_data() as services, services.database.read() as session:
        rows = [
            {
                "username": one.username,
                "name": one.name,
                "joined": one.created_at.date().isoformat(),
                "staff": one.is_staff,
            }
            for one in session.scalars(select(Student).order_by(Student.username_key))
        ]
    print_rows(rows, as_json=as_json, empty="There are no accounts yet.")


@users.command()
def add(username: str, name: str | None = None, as_json: JsonFlag = False) -> None:
    """Make an account, with a generated password."""
    from stepwell.student.account.roster import Enrolment, enrol

    with stored_data() as services:
        [made] = enrol(services, [Enrolment(username, name)])
    if made.password is None:
        raise Conflict(f"{username} already has an account. Use `stepwell users reset-password`.")
    print_rows([asdict(made)], as_json=as_json)


@users.command()
def staff(
    username: str,
    name: Annotated[str | None, typer.Option(help="The name that students see.")] = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="Make it an ordinary account.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Make a staff account, or make staff of an existing one."""
    from stepwell.student.account._staff import set_staff
    from stepwell.student.account.roster import Enrolment, enrol

    with stored_data() as services:
        password = None if revoke else enrol(services, [Enrolment(username, name)])[0].password
        row = {"username": set_staff(services, username, not revoke, name), "staff": not revoke}
    print_rows([row | ({"password": password} if password else {})], as_json=as_json)


@users.command()
def roster(
    file: str,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write the passwords to a new CSV file.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Make an account for each new student in a CSV file."""
    from stepwell.documents.spreadsheet import write_rows
    from stepwell.student.account.roster import enrol, read_roster

    entries = read_roster(read_file(file))
    # Opened first: passwords are shown once, so no account is made unless they can be kept.
    private = partial(os.open, mode=0o600)
    with (
        stored_data() as services,
        open(output, "xb", opener=private) if output else nullcontext() as sheet,
    ):
        made = enrol(services, entries)
        if sheet:
            rows = [(entry.username, entry.name, entry.password) for entry in made]
            sheet.write(write_rows([("username", "name", "password"), *rows]))
    if as_json or not output:
        print_rows([asdict(entry) for entry in made], as_json=as_json)
    if not as_json:
        new = sum(entry.password is not None for entry in made)
        console.print(f"New accounts: {new}. Already there: {len(made) - new}.")


@users.command()
def invite(
    count: Annotated[int, typer.Option(min=1, max=10_000)] = 1,
    days: Annotated[int, typer.Option(min=1, max=366, help="How long the codes last.")] = 14,
    as_json: JsonFlag = False,
) -> None:
    """Make single-use sign-up codes, for STEPWELL_SIGNUP=invited."""
    from stepwell.accounts.invitations import invite

    with stored_data() as services, services.database.write() as session:
        expires = services.now() + timedelta(days=days)
        codes = [invite(session, expires) for _ in range(count)]
    print_rows([{"invitation": c, "expires": str(expires.date())} for c in codes], as_json=as_json)


@users.command()
def reset_password(username: str, as_json: JsonFlag = False) -> None:
    """Give an account a new password, and sign it out everywhere."""
    from stepwell.student.account.signin import reset_password

    with stored_data() as services:
        password = reset_password(services, username)
    print_rows([{"username": username, "password": password}], as_json=as_json)


@users.command()
def remove(
    username: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Delete an account and everything stored about it."""
    with open_student(username) as (services, student):
        if not yes:
            typer.confirm(f"Delete {student.username} for good?", abort=True, err=True)
        services.memories.erase(student.id)
    print_rows([{"removed": student.username}], as_json=as_json)
