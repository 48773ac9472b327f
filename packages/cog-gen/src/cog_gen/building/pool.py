"""One question's solutions, and the filters that a reply must pass to join them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from attrs import define, evolve

from cogcore.engine import Steer
from cogcore.scoring.references import Reference
from cogcore.types import Checked, Curriculum, Item, Reply, Solution

FILTERS = ("asked", "finished", "correct", "true_steps", "with_working", "distinct")


@define
class Pool:
    item: Item
    curriculum: Curriculum
    solutions: list[Solution]
    seen: set[frozenset[str]]
    """The points of each solution."""

    @classmethod
    def of(cls, item: Item, curriculum: Curriculum, references: Sequence[Reference]) -> Self:
        """Starts with the item's own solutions, which keep any grade that they were given."""
        given = [
            evolve(solution, grade=graded.grade, extra={"source": "given", **solution.extra})
            for solution, graded in zip(item.solutions, references, strict=True)
        ]
        return cls(item, curriculum, given, {frozenset(each.points) for each in references})

    @property
    def grades(self) -> set[int]:
        return {solution.grade for solution in self.solutions if solution.grade}

    def has_generated_within(self, grade: int) -> bool:
        generated = (each for each in self.solutions if each.extra["source"] != "given")
        return any(each.grade and each.grade <= grade for each in generated)

    @property
    def steer(self) -> Steer:
        """Away from every point that has been used. No grade's words are spared."""
        unused = self.curriculum.points.keys() - frozenset().union(*self.seen)
        return evolve(Steer.within(unused, self.curriculum, self.item), keep=())

    def offer(self, reply: Reply, checked: Checked, origin: Mapping[str, Any]) -> Sequence[str]:
        """Returns the filters that the reply passed, and keeps it if that is all of them."""
        points = tuple(point.id for point in checked.points)
        tests = (
            True,
            reply.finish == "stop",
            checked.status == "correct",
            not checked.has("false_step"),
            bool(points),
            self._method(points) not in map(self._method, self.seen),
        )
        if not all(tests):
            return FILTERS[: tests.index(False)]
        self.seen.add(frozenset(points))
        self.solutions.append(Solution(reply.text.strip(), checked.grade, points, origin))
        return FILTERS

    def _method(self, ids: Collection[str]) -> set[str]:
        """The hardest points. One more easy sum does not make another method."""
        grades = {id: self.curriculum.points[id].grade for id in ids}
        return {id for id, grade in grades.items() if grade == max(grades.values())}

    def built(self, curriculum: str) -> Item:
        ordered = sorted(self.solutions, key=lambda each: (each.grade is None, each.grade))
        return evolve(self.item, solutions=tuple(ordered), curriculum=curriculum)
