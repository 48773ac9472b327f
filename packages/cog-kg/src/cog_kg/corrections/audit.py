"""Which corrections the grader still needs, and what each changes on a labelled set."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from cog_kg.corrections.grader import CorrectedGrader
from cog_kg.corrections.matching import CorrectionIndex
from cogcore.readers import detect_language
from cogcore.readers.labels import cell_of, yes_or_no
from cogcore.scoring.scorer import Answered, Scorer
from cogcore.types import Checked, Correction, Item, Reply, Scoring
from cogcore.types.rows import Row, to_row


class _Case(NamedTuple):
    answered: Answered
    grade: int | None = None
    """A solution's label."""
    above: bool | None = None
    """A reply's label."""

    def error(self, checked: Checked) -> int:
        if self.above is not None:
            return bool(checked.above) != self.above
        return abs((checked.grade or 0) - self.grade) if self.grade else 0


def audit_corrections(items: Iterable[Item], scoring: Scoring) -> list[Row]:
    """A row for each correction, from grading with it and without it. The others stay on."""
    index, scorer = CorrectionIndex(scoring.corrections), Scorer(evolve(scoring, corrections=()))
    holding: dict[Correction, list[_Case]] = {each: [] for each in scoring.corrections}
    for case in (case for item in items for case in _cases(item)):
        for correction in {each for each, _ in index.find(case.answered.reply.text)}:
            holding[correction].append(case)
    return [_row(each, cases, scoring.corrections, scorer) for each, cases in holding.items()]


def _cases(item: Item) -> Iterator[_Case]:
    bare = evolve(item, answer=None)
    for solution in item.solutions:
        grade = solution.grade or item.grade
        yield _Case(Answered.of(bare, Reply(solution.text), grade), grade)
    if item.response:
        answered = Answered.of(bare, Reply(item.response), item.grade)
        yield _Case(answered, above=yes_or_no(cell_of(item, "above")))


def _row(one: Correction, cases: list[_Case], every: Sequence[Correction], scorer: Scorer) -> Row:
    """One that no text holds is tried on its own words, which can show only that it is needed."""
    own = Item(id="", question="", language=detect_language(one.text))
    tried = cases or [_Case(Answered.of(own, Reply(one.text)))]
    without = _checked(tried, [each for each in every if each != one], scorer)
    changed = [
        (case, case.error(before) - case.error(after))
        for case, before, after in zip(tried, without, _checked(tried, every, scorer), strict=True)
        if {use.id for use in before.points} != {use.id for use in after.points}
    ]
    return to_row(one) | {
        "needed": bool(changed) if changed or cases else None,
        "matches": len(cases),
        "changes": len(changed) if cases else 0,
        "better": [case.answered.item.id for case, gain in changed if gain > 0],
        "worse": [case.answered.item.id for case, gain in changed if gain < 0],
    }


def _checked(
    cases: Sequence[_Case], corrections: Sequence[Correction], scorer: Scorer
) -> list[Checked]:
    # The scorer is reused because its grader may hold a model.
    plain = scorer.grader
    scorer.grader = CorrectedGrader(plain, corrections)
    checked = scorer.check([case.answered for case in cases], inspecting=False)
    scorer.grader = plain
    return checked
