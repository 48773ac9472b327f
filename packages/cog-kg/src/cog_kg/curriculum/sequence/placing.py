"""The curriculum that a sequence makes of its base."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from attrs import evolve, frozen

from cog_kg.curriculum.definition import CurriculumDefinition, PointInFile
from cog_kg.curriculum.sequence.base import base_of
from cog_kg.curriculum.sequence.doubts import doubts_in
from cog_kg.curriculum.sequence.matching import Matcher
from cog_kg.curriculum.sequence.ordering import ordered_units, unit_of
from cog_kg.curriculum.sequence.rows import SequenceStep, read_steps
from cog_kg.curriculum.sequence.teaching import Teaching, teachings
from cog_kg.curriculum.sequence.units import place_name
from cog_kg.faults import Fault, Location, refusal
from cogcore.curricula import load_curriculum
from cogcore.types import Curriculum, Point, Unit


@frozen
class Teachings:
    path: Path
    rows: Sequence[Teaching]
    """In the order of teaching."""
    units: Sequence[Unit]
    spec: str
    matcher: Matcher

    @property
    def base(self) -> Curriculum:
        return self.matcher.curriculum

    @cached_property
    def first(self) -> dict[str, SequenceStep]:
        """By point id, the row that first teaches it. A point that comes again is revision."""
        first: dict[str, SequenceStep] = {}
        for row in self.rows:
            for point in row.taught:
                first.setdefault(point.id, row.step)
        return first


def read_teachings(path: Path, base: str | None = None) -> Teachings:
    """`base` overrides the sheet's own."""
    steps = read_steps(path)
    spec, matcher = (base, Matcher(load_curriculum(base))) if base else base_of(path, steps)
    units = ordered_units(steps)
    order = {unit: position for position, unit in enumerate(units)}
    steps.sort(key=lambda step: order[unit_of(step)])
    matches = [(step, matcher.match(step.mentions, step.maybe)) for step in steps]
    return Teachings(path, list(teachings(matches)), units, spec, matcher)


def definition_of(found: Teachings) -> CurriculumDefinition:
    """The base, with each point in the grade and unit that first teaches it."""
    base, first, whole = CurriculumDefinition.of(found.base), found.first, Location(str(found.path))
    if not first and all(row.unknown or not row.step.mentions for row in found.rows):
        lookup = f"`cog kg show {found.spec}` lists their names and standards."
        raise refusal(found.path, [Fault(whole, f"no row names a point of {base.id}. {lookup}")])
    placed = _with_dependants({id: unit_of(step) for id, step in first.items()}, base, found.units)
    entries = {
        id: PointInFile(
            evolve(point, grade=placed[id].grade) if id in placed else point,
            first[id].place if id in first else whole,
            inherited=True,
        )
        for id, point in base.points.items()
    }
    return evolve(
        base,
        id=found.path.stem,
        name=found.path.stem,
        place=whole,
        entries=entries,
        units=_filled(found.units, placed),
        sequence_of=found.spec,
        bases=(found.spec,),
        doubts=doubts_in(found.rows),
        inherited=tuple(id for id in found.base.points if id not in first),
    )


def _with_dependants(
    mentioned: Mapping[str, Unit], base: CurriculumDefinition, units: Sequence[Unit]
) -> dict[str, Unit]:
    """A point that no row names keeps its grade, but never comes before what it builds on."""
    placed, order = dict(mentioned), {unit: position for position, unit in enumerate(units)}
    for point in _prerequisites_first(base.points):
        needs = [placed[id] for id in point.prerequisites if id in placed]
        latest = max(needs, key=order.__getitem__, default=None)
        if point.id not in placed and latest and latest.grade >= point.grade:
            placed[point.id] = latest
    return placed


def _prerequisites_first(points: Mapping[str, Point]) -> Iterator[Point]:
    graph = {id: point.prerequisites for id, point in points.items()}
    try:
        ids = list(TopologicalSorter(graph).static_order())
    except CycleError:
        ids = list(points)  # `cog kg validate` names the cycle.
    return (points[id] for id in ids if id in points)


def _filled(units: Sequence[Unit], placed: Mapping[str, Unit]) -> tuple[Unit, ...]:
    points: defaultdict[Unit, list[str]] = defaultdict(list)
    for id, unit in placed.items():
        points[unit].append(id)
    named = (unit for unit in units if unit.term or unit.name)
    return tuple(evolve(unit, points=tuple(points[unit]), label=place_name(unit)) for unit in named)
