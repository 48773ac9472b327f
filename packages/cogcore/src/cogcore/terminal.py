"""Results on standard output, and progress and warnings on standard error."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta

import click

from cogcore.types.rows import to_line, to_row

Advance = Callable[[], None]

_SECONDS_BETWEEN_LINES = 20


def printable(text: object) -> str:
    """Escapes the control characters in untrusted text, so that a terminal cannot act on them."""
    return "".join(
        char if char.isprintable() or char in "\n\t\u3000\xa0" else ascii(char)[1:-1]
        for char in str(text)
    )


def say(*lines: object) -> None:
    click.echo("\n".join(map(printable, lines)))


def say_json(value: object) -> None:
    """One line, for any value that cog can store."""
    click.echo(to_line(to_row(value)), nl=False)


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + ", …" * (len(names) > most)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def tally(counts: Mapping[str, int]) -> str:
    """Such as "3 kept, 1 dropped". Zeros are left out."""
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)


def note(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def warn(*messages: str) -> None:
    for message in messages:
        note(f"Warning: {message}")


@contextmanager
def progress(what: str, total: int, done: int = 0, *, quiet: bool) -> Iterator[Advance]:
    """A bar on a terminal, and an occasional line in a log. `done` is left out of the speed."""
    if quiet or done == total:
        yield lambda: None
    elif sys.stderr.isatty():
        with _bar(what, total, done) as advance:
            yield advance
    else:
        yield _Lines(what, total, done).advance


@contextmanager
def _bar(what: str, total: int, done: int) -> Iterator[Advance]:
    from rich import progress as bars
    from rich.console import Console

    columns = (
        what,
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
        "elapsed,",
        bars.TimeRemainingColumn(),
        "left",
    )
    with bars.Progress(
        *columns,
        console=Console(stderr=True),
        refresh_per_second=2,
        # A local model's replies come in bursts, minutes apart.
        speed_estimate_period=3600,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=total, completed=done)
        bar.advance(task, 0)  # The pace is counted from the first sample.
        yield lambda: bar.advance(task)


class _Lines:
    def __init__(self, what: str, total: int, done: int) -> None:
        self._what = what
        self._total = total
        self._done = self._done_at_start = done
        self._started = time.monotonic()
        self._said: float | None = None

    def advance(self) -> None:
        self._done += 1
        now = time.monotonic()
        self._said = self._said or now  # One reply after a slow start says little of the speed.
        if now - self._said >= _SECONDS_BETWEEN_LINES:
            self._said = now
            pace = (now - self._started) / (self._done - self._done_at_start)
            left = timedelta(seconds=round(pace * (self._total - self._done)))
            note(f"{self._what} {self._done}/{self._total}, {left} left")
