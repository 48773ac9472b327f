"""Accept a solution's points and grade, or correct them."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import evolve

from cog_review.material import ReviewMaterial
from cog_review.queues.base import CardView, Queue, SettledCard
from cog_review.queues.form import Field, FieldChoice, Form, RefusedError
from cog_review.queues.solutions import LAST_GRADE, solution_cards
from cog_review.store.cards import NewCard
from cogcore.curricula import curriculum_for, earlier_pep, first_part, in_edition
from cogcore.types import Item, Solution
from cogcore.types.rows import Row

NO_MATHS = 0


class AlignmentQueue(Queue):
    needs = "solutions or replies"
    levels: ClassVar = {"grade": "ordinal"}

    def cards(self, material: ReviewMaterial) -> Iterator[NewCard]:
        return solution_cards(material)

    def fields(self, view: CardView) -> list[Field]:
        words = view.words["alignment"]
        grades = [FieldChoice(grade, "", str(grade)) for grade in range(1, LAST_GRADE + 1)]
        choices = *grades, FieldChoice(NO_MATHS, words["no_maths"], str(NO_MATHS))
        return [Field("grade", words["grade"], choices, words["grade_help"])]

    def read(self, view: CardView, form: Form) -> Row:
        value = super().read(view, form) | {"points": sorted(set(form.get("points", ())))}
        if not view.schemes.curricula[view.shown["curriculum"]].points.keys() >= {*value["points"]}:
            raise RefusedError("unknown_point")
        if value["grade"] == NO_MATHS and value["points"]:
            raise RefusedError("points_without_grade")
        return value

    def filled(self, view: CardView, value: Row | None) -> Row:
        proposal: Row = view.shown["proposal"]
        return proposal if value is None else value

    def common(self, values: Sequence[Row]) -> Row:
        points = set.intersection(*(set(value["points"]) for value in values))
        return super().common(values) | {"points": sorted(points)}

    def measures(self, value: Row) -> Row:
        grade = {"grade": value["grade"]} if value["grade"] else {}
        return grade | {"points": tuple(value["points"])}

    def corrected(self, item: Item, outcome: SettledCard) -> Item:
        """A reply joins the item's solutions, and keeps its model and status."""
        hidden, solutions = outcome.hidden, list(item.solutions)
        if "reply" in hidden:
            extra = {"source": "reply"} | hidden["reply"]
            solutions.append(Solution(extra.pop("text"), extra=extra))
        index = hidden.get("solution", -1)
        solutions[index] = evolve(
            solutions[index],
            grade=outcome.value["grade"] or None,
            points=tuple(outcome.value["points"]),
            extra={**solutions[index].extra, "reviewed_by": list(outcome.reviewers)},
        )
        curriculum = in_edition(hidden["curriculum"], earlier_pep(hidden))
        is_usual = first_part(curriculum) == first_part(curriculum_for(item))
        named = item.curriculum if is_usual else curriculum
        return evolve(item, solutions=tuple(solutions), curriculum=named)
