"""Reads a CogBench graph: a JSON list of {head, relation: "Grade7", tail}."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cog_kg.curriculum.drafting.draft import one_line
from cog_kg.faults import quoted
from cogcore.errors import UsageError
from cogcore.readers import parse_grade, read_rows
from cogcore.readers.faults import Faults
from cogcore.terminal import warn
from cogcore.types import Point

_KEYS = ("head", "relation", "tail")


def holds_triples(path: Path) -> bool:
    """JSON of any other kind is a document."""
    if path.suffix.lower() not in (".json", ".jsonl"):
        return False
    return any(key in row.cells for row in read_rows(path) for key in _KEYS)


def read_triples(path: Path) -> list[Point]:
    """Triples whose relation is no grade are left out, as CogBench leaves them out."""
    points, others, faults = [], [], Faults(str(path))
    for position, row in enumerate(read_rows(path)):
        try:
            if point := _point(row.cells):
                points.append(point)
            else:
                others.append(f"{quoted(str(row.cells['relation']))} at {row.place}")
        except ValueError as error:
            faults.add(position, row.place, error)
    faults.raise_any()
    if not points:
        raise UsageError(f'{path} has no triple whose relation is a grade, such as "Grade7".')
    if others:
        count = f"{len(others):,}"
        warn(f"Left out {count} with a relation that is no grade, the first being {others[0]}.")
    return points


def _point(cells: Mapping[str, Any]) -> Point | None:
    head, relation, tail = (one_line(str(cells.get(key) or "")) for key in _KEYS)
    if not head or not relation:
        raise ValueError('a triple needs a "head" and a "relation".')
    try:
        return Point("", head, parse_grade(relation), description=tail)
    except ValueError:
        if relation.casefold().startswith("grade"):
            raise
        return None
