"""Working that is told as a story or a table: several numbers, but no sums written out."""

from collections.abc import Iterator, Sequence

from cog_kg.skills.sighting import Sighting, Strength
from cog_notation import Node

_ENOUGH = 3
_SIZES = (
    (0, "counting"),
    (21, "tens-and-ones"),
    (121, "place-value-1000"),
    (1001, "place-value-10000"),
    (10_001, "place-value-large"),
)


def narrated_numbers(trees: Sequence[Node]) -> Iterator[Sighting]:
    """Several different numbers of some size show that numbers of that size are known."""
    numbers = {
        tree.value: tree
        for tree in reversed(trees)
        if tree.kind == "number" and tree.value and tree.text.isdecimal() and not _is_year(tree)
    }
    for smallest, skill in reversed(_SIZES):
        large = sorted((node for value, node in numbers.items() if value >= smallest), key=_place)
        if len(large) >= _ENOUGH:
            yield from (Sighting(skill, n.start, n.end, Strength.STORY) for n in large[:_ENOUGH])
            return


def _place(node: Node) -> int:
    return node.start


def _is_year(node: Node) -> bool:
    return node.end - node.start == 4 and node.text[:2] in ("19", "20")
