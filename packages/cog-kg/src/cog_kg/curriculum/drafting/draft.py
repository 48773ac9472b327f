"""Gives extracted points ids, prerequisites and skills, so that they pass validation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path

from attrs import evolve

from cog_kg.curriculum.builtin import nearest_builtin
from cog_kg.curriculum.definition import CurriculumDefinition, PointInFile
from cog_kg.curriculum.drafting.proposals import proposed_skills, usual_point
from cog_kg.curriculum.export import as_yaml
from cog_kg.faults import Location
from cogcore.readers import detect_language
from cogcore.types import Point

_HEADER = """\
# A draft. Check each point's grade and skills: the skills are proposals, and a skill counts from
# its earliest point. `cog kg show FILE --skills` lists those still to place. Once they are placed,
# set `unplaced_skills: beyond`, so that a skill that is never taught is flagged.
"""


def one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def drafted(points: Sequence[Point], source: Path, id: str) -> CurriculumDefinition:
    """`points` have no ids yet, and give their prerequisites by name or code."""
    language = detect_language(" ".join(point.name for point in points))
    place = Location(str(source))
    finished = (_with_skills(each, language) for each in _with_prerequisites(_with_ids(points)))
    return CurriculumDefinition(
        id=id,
        name=id,
        language=language,
        place=place,
        entries={point.id: PointInFile(point, place) for point in finished},
        description=f"Drafted from {source.name}.",
        ignores_unplaced=True,
    )


def as_draft(definition: CurriculumDefinition) -> str:
    return _HEADER + as_yaml(definition)


def _with_ids(points: Sequence[Point]) -> Iterator[Point]:
    """In order of grade, and without repeats."""
    distinct = {(each.name.casefold(), each.grade, each.description): each for each in points}
    taken: set[str] = set()
    for point in sorted(distinct.values(), key=lambda each: each.grade):
        slug = re.sub(r"[\W_]+", "-", point.name.casefold())[:48].strip("-") or "point"
        ids = chain([slug], (f"{slug}-{number}" for number in count(2)))
        taken.add(id := next(each for each in ids if each not in taken))
        yield evolve(point, id=id)


def _with_prerequisites(points: Iterable[Point]) -> Iterator[Point]:
    """A point may need only those before it, which rules out cycles and later grades."""
    earlier: dict[str, str] = {}
    for point in points:
        needs = (earlier.get(name.casefold()) for name in point.prerequisites)
        yield evolve(point, prerequisites=tuple(dict.fromkeys(filter(None, needs))))
        earlier |= dict.fromkeys((point.name.casefold(), point.standard.casefold()), point.id)


def _with_skills(point: Point, language: str) -> Point:
    """A point with no category takes that of the built-in point for its first skill."""
    skills = point.skills or proposed_skills(point)
    usual = usual_point(skills[0], nearest_builtin(language)) if skills else None
    if usual and not point.category:
        return evolve(point, skills=skills, category=usual.category, subfield=usual.subfield)
    other = "其他" if language == "zh" else "Other"
    category, subfield = point.category or other, point.subfield or other
    return evolve(point, skills=skills, category=category, subfield=subfield)
