"""What the `cog kg` commands share."""

from typing import Any

import click

from cogcore.errors import UsageError
from cogcore.readers import parse_grade

curriculum_option = click.option(
    "--curriculum", metavar="ID|FILE", help="The same as the argument. Default: ccss."
)


def chosen_curriculum(argument: str | None, option: str | None) -> str:
    if argument and option and argument != option:
        raise UsageError(f"Name one curriculum, not both {argument} and {option}.")
    return argument or option or "ccss"


def as_grade(_: Any, __: Any, written: str | None) -> int | None:
    try:
        return None if written is None else parse_grade(written)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
