"""Compare two replies to a question, not knowing whose they are.

In a stored decision `a` is the first run's reply. On a page, a coin says which is shown as A.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cog_review.material import ReviewMaterial, RunReply
from cog_review.queues.base import CardView, Queue
from cog_review.queues.form import Field, Form
from cog_review.store.cards import NewCard
from cogcore.types.rows import Row

SCALE = (1.0, 5.0)
_OTHER = {"a": "b", "tie": "tie", "b": "a"}


class PairsQueue(Queue):
    needs = "two runs, or two models in one run, with replies to the same question and grade"
    arbitrated = False
    levels = dict.fromkeys(["simpler", "ease_a", "ease_b"], "ordinal")

    def cards(self, material: ReviewMaterial) -> Iterator[NewCard]:
        two_runs = len(material.source.paths) > 1
        for position, item, replies in material.first_samples():
            for a, b in _pairs(replies, two_runs):
                texts = [reply.visible for reply in (a, b)]
                shown = material.question_fields(item) | {
                    "target": a.result.target,
                    "replies": texts,
                }
                tasks = " / ".join(dict.fromkeys(reply.result.task for reply in (a, b)))
                hidden = {"a": a.author, "b": b.author, "task": tasks, "target": a.result.target}
                yield NewCard(position, shown, hidden)

    def fields(self, view: CardView) -> list[Field]:
        words = view.words["pairs"]
        return [
            *(Field.from_words(name, words[name]) for name in ("preferred", "simpler")),
            *(
                Field.from_words(f"ease_{side}", words["ease"] | {"title": words[f"ease_{side}"]})
                for side in "ab"
            ),
        ]

    def read(self, view: CardView, form: Form) -> Row:
        return _swapped(view, super().read(view, form))

    def filled(self, view: CardView, value: Row | None) -> Row:
        return _swapped(view, value) if value else {}


def _swapped(view: CardView, value: Row) -> Row:
    """Between the order of the page and that of the runs, either way."""
    if not view.coin:
        return value
    return {
        "preferred": _OTHER[value["preferred"]],
        "simpler": int(sum(SCALE)) - value["simpler"],
        "ease_a": value["ease_b"],
        "ease_b": value["ease_a"],
    }


def _pairs(replies: Sequence[RunReply], two_runs: bool) -> list[tuple[RunReply, RunReply]]:
    """Of one task, unless the two runs share none: then the tasks are what is compared."""
    rivals = [
        (a, b)
        for a, b in combinations(replies, 2)
        if (a.run != b.run if two_runs else a.author != b.author)
        and a.result.target == b.result.target
    ]
    alike = [(a, b) for a, b in rivals if a.result.task == b.result.task]
    return alike or (rivals if two_runs else [])
