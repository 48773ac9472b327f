"""What `cog kg show` prints: each view as lines for people, and as data for scripts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any, NamedTuple

from rich.cells import cell_len

from cog_kg.curriculum.beyond import unplaced_skills
from cog_kg.curriculum.credit import point_that_teaches
from cog_kg.curriculum.definition import CurriculumDefinition
from cog_kg.curriculum.lookup import prerequisite_chain
from cog_kg.skills import plugin_skills, skills
from cogcore.terminal import counted
from cogcore.types import Point
from cogcore.types.rows import to_row

_WIDEST_PADDING = 44
_UNDETECTABLE = "none, so the method grader never finds it"


class View(NamedTuple):
    lines: Sequence[str]
    data: dict[str, Any]


def overview(definition: CurriculumDefinition) -> View:
    points = list(definition.points.values())
    about, unplaced = _about(definition), unplaced_skills(points)
    effect = "are ignored" if definition.ignores_unplaced else "count as beyond this curriculum"
    lines = [
        f"{definition.name} ({definition.id}, version {about['version']})",
        *wrap(definition.description, 96),
        "",
        *_columns(_grid(points)),
        "",
        f"{counted(len(points), 'point')}, which place {len(skills()) - len(unplaced)} of the "
        f"{len(skills())} skills.{f' The rest {effect}.' if unplaced else ''}",
        "See more with --grade N, --search WORDS, --skills, or a point's id.",
    ]
    return View(lines, about | {"points": [*map(to_row, points)], "unplaced_skills": unplaced})


def listing(definition: CurriculumDefinition, points: Sequence[Point]) -> View:
    rows = [(point.grade, point.id, point.standard, point.name) for point in points]
    table = _columns([("Grade", "Id", "Standard", "Name"), *rows]) if rows else []
    lines = [*table, f"{counted(len(points), 'point')} in {definition.id}."]
    return View(lines, _about(definition) | {"points": [*map(to_row, points)]})


def details(definition: CurriculumDefinition, points: Sequence[Point]) -> View:
    lines: list[str] = []
    rows = []
    for point in points:
        chain = prerequisite_chain(definition.points, point.id)
        later = [each.id for each in definition.points.values() if point.id in each.prerequisites]
        lines += [*_described(point, later), "", *_chain_lines(chain), ""]
        links = [{"id": p.id, "name": p.name, "grade": p.grade, "steps": n} for p, n in chain]
        rows.append(to_row(point) | {"chain": links, "leads_to": later})
    return View(lines[:-1], _about(definition) | {"points": rows})


def skill_list(definition: CurriculumDefinition, grade: int | None, search: str) -> View:
    curriculum = definition.curriculum()
    rows: list[dict[str, Any]] = [
        {"id": id, "name": skill.name, "point": point and point.id, "grade": point and point.grade}
        for id, skill in {**skills(), **plugin_skills()}.items()
        for point in [point_that_teaches(id, curriculum)]
        if (point or search or not skill.idea)
        and grade in (None, point and point.grade)
        and all(word in f"{id} {skill.name}".casefold() for word in search.casefold().split())
    ]
    rows.sort(key=lambda row: (row["grade"] is None, row["grade"]))
    table = [
        (row["grade"] or "-", row["id"], row["point"] or "(none)", row["name"]) for row in rows
    ]
    lines = _columns([("Grade", "Skill", "Point", "What a solution shows"), *table])
    return View(lines, _about(definition) | {"skills": rows})


def _about(definition: CurriculumDefinition) -> dict[str, Any]:
    names = "id", "name", "language", "description"
    about = {name: getattr(definition, name) for name in names}
    return about | {"version": definition.curriculum().version}


def _grid(points: Sequence[Point]) -> list[Sequence[object]]:
    """How many points each category has in each grade."""
    counts = Counter((point.category, point.grade) for point in points)
    totals = Counter(point.grade for point in points)
    grades, categories = sorted(totals), dict.fromkeys(point.category for point in points)
    return [
        ("Grade", *(f"{grade:>2}" for grade in grades)),
        *((name, *(f"{counts[name, g] or '.':>2}" for g in grades)) for name in categories),
        ("All", *(f"{totals[grade]:>2}" for grade in grades)),
    ]


def _described(point: Point, later: Sequence[str]) -> Iterator[str]:
    facts = {
        "Id": point.id,
        "Grade": point.grade,
        "Standard": point.standard,
        "Source": point.source or "none, so its grade is a judgement",
        "Under": f"{point.category} > {point.subfield}",
        "Skills": ", ".join(point.skills) if point.detectable else _UNDETECTABLE,
        "Cues": "; ".join(point.cues),
        "Terms": ", ".join(point.terms),
        "Leads to": ", ".join(later),
    }
    yield point.name
    yield from wrap(point.description, 96)
    yield ""
    yield from _columns([(label, fact) for label, fact in facts.items() if fact])


def _chain_lines(chain: Sequence[tuple[Point, int]]) -> list[str]:
    if not chain:
        return ["It has no prerequisites."]
    rows = [(steps, point.grade, point.id, point.name) for point, steps in chain]
    return ["Builds on:", *_columns([("Steps back", "Grade", "Id", "Name"), *rows])]


def _columns(rows: Sequence[Sequence[object]]) -> list[str]:
    """One line for each row, never wrapped or cut, so that grep finds it whole."""
    texts = [[str(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [min(_WIDEST_PADDING, max(map(cell_len, cells))) for cells in zip(*texts, strict=True)]
    return ["  ".join(map(_padded, row, widths)).rstrip() for row in texts]


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))
