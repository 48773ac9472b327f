"""A stratified split that keeps duplicates and translations in one part."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain, islice

from cog_gen.curating.duplicates import NormalisedItem, duplicate_links, groups, sharing
from cog_metrics.slices import MOST_VALUES
from cogcore.errors import UsageError, unknown_name
from cogcore.types import Item

Feature = tuple[str, str]
Mix = tuple[tuple[Feature, int], ...]
"""How many items of a group have each feature. Groups of one mix are a stratum."""

_SIZE: Feature = ("", "")
_OWN_FIELDS = ("language", "curriculum", "unit", "term")


def split_items(
    items: Sequence[Item],
    shares: Mapping[str, Fraction],
    *,
    by: Sequence[str] = (),
    together: Sequence[str] = (),
    seed: int = 0,
) -> dict[str, list[Item]]:
    """The order of the rows does not affect the split, and each part keeps that order."""
    for name in (*by, *together):
        if not any(_value(item, name) for item in items):
            raise unknown_name("label or field", name, _known(items))
    dimensions, questions = _dimensions(items, by), question_groups(items, together)
    if len(questions) < len(shares):
        raise UsageError(
            f"{len(shares)} parts need as many separate questions, and there are {len(questions)}. "
            "Duplicates and translations count as one."
        )
    strata: dict[Mix, list[list[int]]] = defaultdict(list)
    for group in sorted(questions, key=lambda each: _hashed(seed, min(items[i].id for i in each))):
        strata[_mix([items[at] for at in group], dimensions)].append(group)
    allocator = _Allocator(shares, len(dimensions))
    positions: dict[str, list[int]] = {name: [] for name in shares}
    for mix in sorted(strata, key=lambda each: (-dict(each)[_SIZE], _hashed(seed, repr(each)))):
        remaining = iter(strata[mix])
        for name, count in allocator.allocate(mix, len(strata[mix])).items():
            positions[name] += chain.from_iterable(islice(remaining, count))
    return {name: [items[at] for at in sorted(part)] for name, part in positions.items()}


class _Allocator:
    """Divides each stratum by the ratios. The remainder goes to the shortest parts."""

    def __init__(self, shares: Mapping[str, Fraction], dimensions: int) -> None:
        self._shares = shares
        self._size_weight = max(dimensions, 1)
        self._owed: dict[tuple[str, Feature], Fraction] = defaultdict(Fraction)

    def allocate(self, mix: Mix, groups: int) -> dict[str, int]:
        counts = {name: int(share * groups) for name, share in self._shares.items()}
        for name, share in self._shares.items():
            self._owe(name, mix, share * groups - counts[name])
        behind = sorted(counts, key=lambda name: -self._claim(name, mix))
        for name in behind[: groups - sum(counts.values())]:
            counts[name] += 1
            self._owe(name, mix, Fraction(-1))
        return counts

    def _owe(self, name: str, mix: Mix, groups: Fraction) -> None:
        for feature, items in mix:
            self._owed[name, feature] += groups * items

    def _claim(self, name: str, mix: Mix) -> Fraction:
        weighted = (
            self._owed[name, feature] * items * (self._size_weight if feature == _SIZE else 1)
            for feature, items in mix
        )
        return sum(weighted, Fraction())


def question_groups(items: Sequence[Item], together: Sequence[str]) -> list[list[int]]:
    """The positions of the items that ask one question: duplicates and translations."""
    links = [
        duplicate_links([NormalisedItem.of(item) for item in items]),
        sharing(item.pair for item in items),
    ]
    links += [sharing([_value(item, name) or None for item in items]) for name in together]
    return groups(len(items), chain.from_iterable(links))


def _dimensions(items: Sequence[Item], by: Sequence[str]) -> Sequence[str]:
    """By default the grade, the language and each label that has few values."""
    names = ["grade", "language", *sorted({name for item in items for name in item.labels})]
    return list(dict.fromkeys(by)) or [
        name for name in names if 1 < len({_value(item, name) for item in items}) <= MOST_VALUES
    ]


def _known(items: Sequence[Item]) -> Iterator[str]:
    names = {name for item in items for name in (*item.labels, *item.extra)}
    names |= {"grade", *_OWN_FIELDS}
    return (name for name in names if any(_value(item, name) for item in items))


def _value(item: Item, name: str) -> str:
    if name == "grade":
        grades = [item.grade] if item.grade else [each.grade for each in item.solutions]
        return str(min(filter(None, grades), default=""))
    field = getattr(item, name) if name in _OWN_FIELDS else item.extra.get(name)
    value = item.labels.get(name.removeprefix("labels."), field)
    return "" if value is None else str(value)


def _mix(group: Sequence[Item], dimensions: Sequence[str]) -> Mix:
    features = Counter((name, _value(item, name)) for item in group for name in dimensions)
    return ((_SIZE, len(group)), *sorted(features.items()))


def _hashed(seed: int, name: str) -> bytes:
    """A key to shuffle by. Unlike a random generator, it is the same in every version of Python."""
    return hashlib.blake2b(f"{seed}:{name}".encode(errors="surrogatepass"), digest_size=8).digest()
