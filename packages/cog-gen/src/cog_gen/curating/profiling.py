"""Counts what datasets hold, to set them side by side."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import evolve, frozen

from cog_gen.curating.items import right_letters
from cogcore.taxonomies import registered
from cogcore.types import Item, Taxonomy

FORMAT_VERSION = 1
_NONE = "(none)"
LABEL = "labels."
_SOLUTION_GRADE = "solution_grade"

_DIMENSIONS = ("language", "grade", "solutions", _SOLUTION_GRADE, "key")


@frozen
class Profile:
    name: str
    items: int
    pairs: int
    """Those that are there in both languages."""
    counts: Mapping[str, Mapping[str, int]]
    """Items by dimension and value. One item may have solutions at several grades."""


def profile_of(name: str, items: Iterable[Item]) -> Profile:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    languages: dict[str, set[str]] = defaultdict(set)
    for item in items:
        for dimension, value in _values(item):
            counts[dimension][value] += 1
        if pair := item.pair:
            languages[pair].add(item.language)
    pairs = sum(len(each) > 1 for each in languages.values())
    return Profile(name, counts["language"].total(), pairs, counts)


def aligned(profiles: Sequence[Profile]) -> list[Profile]:
    """With the same dimensions and values in the same order, so that a gap shows as 0."""
    found = {name for each in profiles for name in each.counts}
    labels = sorted(found.difference(_DIMENSIONS))
    dimensions = [*(name for name in _DIMENSIONS if name in found), *labels]
    complete = [{name: _with_rest(each, name) for name in dimensions} for each in profiles]
    totals = {name: sum((each[name] for each in complete), Counter()) for name in dimensions}
    order = {name: _ordered(name, totals[name]) for name in dimensions}
    if order["solutions"] == ["0"]:
        del order["solutions"]
    shown = (
        {name: {value: counts[name][value] for value in order[name]} for name in order}
        for counts in complete
    )
    return [evolve(each, counts=counts) for each, counts in zip(profiles, shown, strict=True)]


def _values(item: Item) -> Iterator[tuple[str, str]]:
    yield "language", item.language
    yield "solutions", str(len(item.solutions))
    if item.grade:
        yield "grade", str(item.grade)
    for grade in {each.grade for each in item.solutions if each.grade}:
        yield _SOLUTION_GRADE, str(grade)
    if item.answer is not None:
        letters = right_letters(item)
        yield "key", "several" if len(letters) > 1 else letters or "written"
    for name, value in item.labels.items():
        yield LABEL + name, value


def _with_rest(profile: Profile, dimension: str) -> Counter[str]:
    counts = Counter(profile.counts.get(dimension, {}))
    if dimension != _SOLUTION_GRADE:
        counts[_NONE] += profile.items - counts.total()
    return counts


def _ordered(dimension: str, totals: Counter[str]) -> list[str]:
    values = sorted(totals.keys() - {_NONE}, key=lambda value: (len(value), value))
    if dimension.startswith(LABEL):
        taxonomy = registered(dimension.removeprefix(LABEL))
        defined = list(taxonomy.labels) if isinstance(taxonomy, Taxonomy) else []
        values = list(dict.fromkeys([*defined, *sorted(values, key=lambda each: -totals[each])]))
    return [*values, _NONE] if totals[_NONE] else values
