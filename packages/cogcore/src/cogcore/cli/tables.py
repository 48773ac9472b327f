"""Terminal output in which untrusted text stays text."""

import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cogcore.terminal import printable


def console(width: int = 160) -> Console:
    """`width` is for a file or a pipe. A terminal has its own."""
    return Console(
        width=None if sys.stdout.isatty() else width, highlight=False, markup=False, emoji=False
    )


def plain_table(header: Sequence[str] | None, rows: Iterable[Sequence[object]]) -> Table:
    table = Table(box=None, pad_edge=False, show_header=header is not None)
    for title in header or ():
        table.add_column(plain_text(title), overflow="fold")
    for row in rows:
        table.add_row(*map(plain_text, row))
    return table


def plain_text(value: object, style: str = "") -> Text:
    return Text(printable(value), style)
