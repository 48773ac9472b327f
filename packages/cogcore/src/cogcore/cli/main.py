"""The driver: finds commands in the registry, and turns errors into messages."""

import atexit
import errno
import gc
import io
import os
import sys
from typing import Any

import click

from cogcore.errors import CogError, IncompleteError, UsageError
from cogcore.plugins import registry


class PluginGroup(click.Group):
    """The registered commands under one prefix. Only the chosen one is imported."""

    def __init__(self, *args: Any, prefix: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._prefix = prefix

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({name.split()[0] for name in self._summaries()})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from cogcore.cli.commands import command_of

        if self._prefix + cmd_name == "plugins":
            # It is how a broken plugin is found, so it cannot wait for a sound registry.
            from cogcore.cli.plugins import plugins

            return command_of(plugins)
        if cmd_name in self._summaries():
            found = registry.load("commands", self._prefix + cmd_name)
            return found if isinstance(found, click.Command) else command_of(found)
        if cmd_name in self.list_commands(ctx):
            return PluginGroup(cmd_name, prefix=f"{self._prefix}{cmd_name} ")
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(sorted(self._summaries().items()))

    def _summaries(self) -> dict[str, str]:
        return {
            name.removeprefix(self._prefix): registered.entry.summary
            for name, registered in registry.installed().entries("commands").items()
            if name.startswith(self._prefix)
        }


class Driver(PluginGroup):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        _write_utf8()
        gc.set_threshold(700_000, 20, 20)  # Rows and parse trees are many, and form no cycles.
        atexit.register(gc.freeze)  # Python would search them all again as it exits.
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            kind = IncompleteError if error.errno == errno.ENOSPC else UsageError
            place = f"{error.filename}: " if error.filename else ""
            failure: CogError = kind(f"{place}{error.strerror or error}")
        except CogError as error:
            failure = error
        except Exception as error:
            if not (blamed := registry.discovered().blame(error)):
                raise
            failure = blamed
        from cogcore.terminal import printable

        # It may quote an item's id, or a reply by way of a plugin's error.
        click.echo(printable(f"Error: {failure}"), err=True)
        raise SystemExit(failure.exit_status)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # As a shell reports it. Python would complain of the pipe again on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise SystemExit(141) from None
        except KeyboardInterrupt:
            # click would exit with 1, which here means that a gate failed.
            raise IncompleteError("Interrupted. Run the same command again to go on.") from None


def _write_utf8() -> None:
    """Files and pipes get UTF-8 whatever the locale, and a terminal what it can show."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


@click.group(cls=Driver, context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """Is a model's answer right, and does it use only what the learner has been taught?"""
