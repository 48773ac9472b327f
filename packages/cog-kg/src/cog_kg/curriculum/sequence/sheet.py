"""Writes the rows of a teaching sequence: any curriculum's, or a list of topics' matches."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from attrs import evolve

from cog_kg.curriculum.beyond import taught
from cog_kg.curriculum.definition import CurriculumDefinition
from cog_kg.curriculum.sequence.matching import NO_POINT
from cog_kg.curriculum.sequence.rows import UNCONFIRMED
from cog_kg.curriculum.sequence.teaching import Teaching
from cog_kg.curriculum.sequence.units import numbered, term_number
from cogcore.readers.columns import plain_name
from cogcore.types import Curriculum, Point, Unit
from cogcore.types.rows import Row

_TEXTBOOK_UNIT = re.compile(r"(?P<grade>.)年级(?P<term>[上下]册) (?P<unit>第.+)")
_GRADES = "一二三四五六七八九"


def sequence_rows(definition: CurriculumDefinition, spec: str, out: Path) -> Iterator[Row]:
    """They read back as the same points in the same grades, and the same units."""
    points = definition.points
    names, base = _unique_names(points.values()), _relative(definition.sequence_of or spec, out)
    for unit in _units(definition):
        # A unit that teaches nothing new still needs a row, since items may be in it.
        for point in map(points.get, unit.points or [""]):
            yield {
                "grade": unit.grade,
                "term": unit.term,
                "unit": unit.name,
                "point": point and names[point.id],
                "standard": point and point.standard,
                "detected": point and ("yes" if point.detectable else "no"),
                "description": point and point.description,
                "base": base,
            }


def match_rows(rows: Iterable[Teaching], base: Curriculum, spec: str, out: Path) -> Iterator[Row]:
    """They read back as the same sequence, with nothing left to guess but the open rows."""
    names = _unique_names(taught(base))

    def listed(points: Iterable[Point]) -> str:
        return "; ".join(names[point.id] for point in points)

    for row in rows:
        status = UNCONFIRMED if row.is_guess else "by name" if row.by_topic else "exact"
        # A name that did not match stays in the cell, so that the row goes on being warned of.
        points = "; ".join(filter(None, [listed(row.taught), *row.unknown]))
        yield {
            "grade": row.step.grade,
            "term": row.step.term,
            "unit": row.step.unit,
            "topic": row.step.title,
            "match": "NOT MATCHED" if row.unknown else status,
            "point": points or NO_POINT,
            "may also teach": listed(row.maybe),
            "revises": listed(row.revised),
            "base": _relative(spec, out),
        }


def _unique_names(points: Collection[Point]) -> dict[str, str]:
    """By id, the name that means only that point, which is its id if its name is shared."""
    shared = Counter(plain_name(name) for each in points for name in {each.name, each.standard})
    return {
        p.id: p.name if shared[plain_name(p.name)] == 1 and ";" not in p.name else p.id
        for p in points
    }


def _relative(spec: str, out: Path) -> str:
    return os.path.relpath(spec, out.parent) if Path(spec).suffix else spec


def _units(definition: CurriculumDefinition) -> list[Unit]:
    points = definition.points.values()
    units = list(definition.units) if definition.sequence_of else _textbook_units(points)
    placed = {id for unit in units for id in unit.points}
    loose = _gathered((Unit(each.grade, "", ""), each) for each in points if each.id not in placed)
    return sorted([*loose, *units], key=lambda unit: unit.grade)


def _textbook_units(points: Iterable[Point]) -> list[Unit]:
    """人教版 cites a unit for each point. Common Core leaves the order of a year open."""
    cited = ((_TEXTBOOK_UNIT.fullmatch(point.standard), point) for point in points)
    units = _gathered(
        (Unit(point.grade, match["term"], match["unit"]), point)
        for match, point in cited
        if match and _GRADES.find(match["grade"]) + 1 == point.grade
    )
    return sorted(units, key=lambda unit: (term_number(unit.term), numbered(unit.name)))


def _gathered(pairs: Iterable[tuple[Unit, Point]]) -> list[Unit]:
    ids: defaultdict[Unit, list[str]] = defaultdict(list)
    for unit, point in pairs:
        ids[unit].append(point.id)
    return [evolve(unit, points=tuple(each)) for unit, each in ids.items()]
