"""`cog plugins`."""

import json

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cogcore import registry


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each entry.")
def plugins(as_json: bool) -> None:
    """List what is installed, and from which package."""
    rows = [
        {
            "kind": kind,
            "name": name,
            "package": registered.package,
            "summary": registered.entry.summary,
            "missing": registered.missing,
        }
        for kind in registry.KINDS
        for name, registered in sorted(registry.installed().entries(kind).items())
    ]
    if as_json:
        click.echo("\n".join(json.dumps(row, ensure_ascii=False) for row in rows))
        return
    table = Table("Kind", "Name", "Package", "What it is", box=None, pad_edge=False)
    for row in rows:
        needs = f" (needs {', '.join(row['missing'])})" if row["missing"] else ""
        cells = row["kind"], row["name"], row["package"], f"{row['summary']}{needs}"
        table.add_row(*(Text(str(cell)) for cell in cells))
    Console().print(table)
