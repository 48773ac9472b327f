"""What the author of a sequence should know: what was not used, and what cannot be checked."""

from collections.abc import Iterable, Iterator, Sequence

from cog_kg.curriculum.beyond import taught
from cog_kg.curriculum.sequence.matching import NO_POINT, Matcher
from cog_kg.curriculum.sequence.ordering import out_of_order
from cog_kg.curriculum.sequence.placing import Teachings
from cog_kg.curriculum.sequence.rows import SequenceStep
from cog_kg.curriculum.sequence.teaching import Teaching
from cog_kg.faults import Fault, Location, quoted
from cogcore.terminal import counted, first_few

# Searching for a suggestion is slow, and thousands of rows may match nothing.
_MOST_SUGGESTIONS = 100


def warnings_of(found: Teachings) -> Iterator[Fault]:
    steps, whole = [row.step for row in found.rows], Location(str(found.path))
    yield from _unmatched(found.rows, found.matcher)
    yield from (Fault(whole, message, warning=True) for message in _unconfirmed(found))
    yield from out_of_order(found.units, steps)
    yield from _without_units(steps)
    yield from (Fault(whole, message, warning=True) for message in _unchecked(found))


def _unmatched(rows: Iterable[Teaching], matcher: Matcher) -> Iterator[Fault]:
    for count, row in enumerate(each for each in rows if each.unknown):
        spelt_alike = map(matcher.nearest, row.unknown if count < _MOST_SUGGESTIONS else ())
        near = next(filter(None, spelt_alike), None)
        hint = f" Name its points, or write {NO_POINT}."
        if near:
            hint = f" Did you mean {quoted(near.name)} ({near.standard or near.id})?"
        elif row.maybe:
            hint = f" Some of its words suggest {quoted(row.maybe[0].name)}."
        names = ", ".join(map(quoted, row.unknown))
        message = f"no point of {matcher.curriculum.id} matches {names}.{hint}"
        yield Fault(row.step.place, message, warning=True)


def _unconfirmed(found: Teachings) -> Iterator[str]:
    if count := sum(row.by_topic for row in found.rows):
        yield (
            f"the names of topics in {counted(count, 'row')} were matched to points of "
            f"{found.spec}. `cog kg match` writes them out for you to confirm."
        )
    if guesses := first_few([row.label for row in found.rows if row.is_guess], 10):
        yield f"some rows are broad, and until confirmed, their points are a guess: {guesses}."


def _without_units(steps: Sequence[SequenceStep]) -> Iterator[Fault]:
    divided = {step.grade for step in steps if step.unit}
    loose = [step for step in steps if step.grade in divided and not (step.unit or step.term)]
    if loose:
        others = f", like {len(loose) - 1:,} more," * (len(loose) > 1)
        message = f"this row{others} has no unit, so it counts from the start of its grade."
        yield Fault(loose[0].place, message, warning=True)


def _unchecked(found: Teachings) -> Iterator[str]:
    """Named points that the grader cannot find, and unnamed ones of these grades that it can."""
    named = (found.base.points[id] for id in found.first)
    if blind := "; ".join(point.name for point in named if not point.detectable):
        yield f"the method grader cannot detect these points, so it never flags them: {blind}."
    grades = {step.grade for step in found.first.values()}
    unnamed = (point for point in taught(found.base) if point.id not in found.first)
    if left := "; ".join(each.name for each in unnamed if each.grade in grades and each.detectable):
        yield (
            "no row names these points, so each is allowed from the start of its grade in "
            f"{found.base.id}, or from the unit that teaches what it builds on: {left}."
        )
