"""Reports which corrections are still needed. cog-kg works that out."""

from collections.abc import Iterable

from cogcore.cli.tables import console, plain_table
from cogcore.plugins import registry
from cogcore.terminal import first_few
from cogcore.types import Item, Scoring
from cogcore.types.correction import corrections_hash
from cogcore.types.rows import Row

_NEEDED = {True: "yes", False: "no", None: "not seen"}
_HEADER = "Correction", "Point", "Uses", "Needed", "Matches", "Changes", "Better", "Worse"
_LONGEST_TEXT = 40


def audit_corrections(items: Iterable[Item], scoring: Scoring) -> Row:
    rows = registry.load("services", "audit_corrections")(items, scoring)
    name = corrections_hash(scoring.corrections)
    return {"subject": "corrections", "name": name, "corrections": rows}


def print_corrections(audit: Row) -> None:
    console().print(plain_table(_HEADER, map(_cells, audit["corrections"])))


def _cells(row: Row) -> list[object]:
    text = row["text"][:_LONGEST_TEXT] + "…" * (len(row["text"]) > _LONGEST_TEXT)
    ruling = text, row["point"], "yes" if row["uses"] else "no"
    counts = row["matches"], row["changes"], len(row["better"])
    return [*ruling, _NEEDED[row["needed"]], *counts, first_few(row["worse"], 3) or 0]
