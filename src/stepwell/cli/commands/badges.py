"""`stepwell badges`: list and revoke."""

from typing import Annotated

import typer

from stepwell.cli.output import JsonFlag, console, print_json
from stepwell.cli.stored import open_student, stored_data


def register(app: typer.Typer) -> None:
    badges = typer.Typer(help="List and revoke badges.", no_args_is_help=True)
    badges.command("list")(list_badges)
    badges.command()(revoke)
    app.add_typer(badges, name="badges")


def list_badges(username: str, as_json: JsonFlag = False) -> None:
    """Show a student's badges."""
    from stepwell.career.badges.shelf import own_badges

    with open_student(username) as (services, student):
        badges = own_badges(services, student.id)
    for badge in badges:
        if as_json:
            print_json(badge)
        else:
            console.print(f"{badge.id}  {badge.standing:8}{badge.skill}: {badge.summary}")
    if not badges and not as_json:
        console.print(f"{username} has no badges.")


def revoke(
    badge_id: Annotated[str, typer.Argument(metavar="ID", help="The end of the badge's address.")],
    reason: Annotated[str, typer.Option(help="Shown to the student, and to nobody else.")],
) -> None:
    """Revoke a badge for good. The skill is no longer verified by it."""
    from stepwell.career.badges.issuing import revoke_badge

    with stored_data() as services:
        revoke_badge(services, badge_id, reason)
    console.print("Revoked.")
