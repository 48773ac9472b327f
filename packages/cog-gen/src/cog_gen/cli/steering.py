"""Flags that `cog explain` and `cog data build` share."""

from collections.abc import Callable

import click

from cogcore.cli.model_options import options

prompt_options = options(
    click.option("--system", metavar="FILE", help="Your system prompt, as for cog run."),
    click.option("--prompts", metavar="DIR", help="Templates to use instead, as for cog run."),
)


def with_helps(**helps: str | None) -> Callable[[click.Command], click.Command]:
    """Rewords the shared flags for one command. None takes a flag out of its help."""

    def reword(command: click.Command) -> click.Command:
        for option in command.params:
            if isinstance(option, click.Option) and option.name in helps:
                option.help = helps[option.name]
                option.hidden = option.help is None
        return command

    return reword
