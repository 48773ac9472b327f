"""Makes the alignment queue's cards: each solution or reply, with what the grader found in it."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from cog_notation import Plain
from cog_review.masking import without_reasoning
from cog_review.material import ReviewMaterial, curriculum_key, own_reply
from cog_review.store.cards import NewCard
from cogcore.curricula import CURRENT_PEP, curriculum_for, load_curriculum
from cogcore.scoring.references import Reference
from cogcore.scoring.scorer import BATCH, Answered, Scorer, logged_reply
from cogcore.spool import batched
from cogcore.terminal import progress
from cogcore.types import Assessment, Checked, Item, PointUse, Reply, Scoring, Solution
from cogcore.types.rows import Row

LAST_GRADE = 12


@frozen
class _Gradable:
    position: int
    solution: Solution
    scoring: Scoring
    origin: Row
    """`solution`, its index among the item's, or `reply`, what is known of one."""


def solution_cards(material: ReviewMaterial) -> Iterator[NewCard]:
    graded = _of_runs(material) if material.replies else _of_dataset(material)
    return (_card(material, text, checked) for text, checked in graded)


def _of_runs(material: ReviewMaterial) -> Iterator[tuple[_Gradable, Checked]]:
    for position, item in enumerate(material.items):
        distinct = {reply.text: reply for reply in material.replies.get(item.id, ())}
        for reply in distinct.values():
            if reply.text.strip():
                origin = {"reply": {"model": reply.author}}
                yield _Gradable(position, Solution(reply.text), reply.scoring, origin), reply.result


def _of_dataset(material: ReviewMaterial) -> Iterator[tuple[_Gradable, Checked]]:
    texts = list(_texts(material))
    if not texts:
        return
    scorer = Scorer(material.source.scoring)
    with progress("Grading", len(texts), quiet=len(texts) <= BATCH) as advance:
        for batch in batched(texts, BATCH):
            answered = [_answered(material.items[text.position], text) for text in batch]
            for pair in zip(batch, scorer.check(answered, inspecting=False), strict=True):
                advance()
                yield pair


def _texts(material: ReviewMaterial) -> Iterator[_Gradable]:
    scoring = material.source.scoring
    for position, item in enumerate(material.items):
        for index, solution in enumerate(item.solutions):
            yield _Gradable(position, solution, scoring, {"solution": index})
        if own_reply(item).strip():
            yield _Gradable(position, Solution(own_reply(item)), scoring, {"reply": {}})


def _answered(item: Item, text: _Gradable) -> Answered:
    if "reply" in text.origin:
        return Answered.of(item, logged_reply(evolve(item, response=text.solution.text)))
    return Answered.of(evolve(item, answer=None), Reply(text.solution.text))


def _card(material: ReviewMaterial, text: _Gradable, checked: Checked) -> NewCard:
    item, solution = material.items[text.position], text.solution
    spec = curriculum_for(item, text.scoring.curriculum)
    curriculum = load_curriculum(spec, text.scoring.pep_edition)
    found = tuple(point for point in checked.points if point.id in curriculum.points)
    proposed = Reference.of(solution, Assessment(found), curriculum)
    tagged = text.scoring.format == "tagged"
    masked = Plain(solution.text) if tagged else without_reasoning(solution.text)
    shown = material.question_fields(item) | {
        "text": masked.text,
        "curriculum": curriculum_key(curriculum),
        "evidence": {
            point.id: [masked.plain_span(span.start, span.end) for span in point.evidence]
            for point in found
        },
        "given_grade": solution.grade,
        "found_grade": checked.grade and min(checked.grade, LAST_GRADE),
        "proposal": {
            "grade": min(proposed.grade or 0, LAST_GRADE),
            "points": sorted(set(proposed.points)),
        },
    }
    hidden: Row = text.origin | {
        "curriculum": spec,
        "pep_edition": text.scoring.pep_edition or CURRENT_PEP,
    }
    if "reply" in hidden:
        hidden["reply"] = hidden["reply"] | {"text": solution.text, "status": checked.status}
    return NewCard(text.position, shown, hidden, _confidence(found, solution.grade))


def _confidence(found: Sequence[PointUse], given: int | None) -> float:
    """The confidence in the point that sets the grade, less where the dataset says otherwise."""
    top = max(found, key=lambda point: (point.grade, point.confidence), default=None)
    return top.confidence / (1 + abs((given or top.grade) - top.grade)) if top else 0.0
