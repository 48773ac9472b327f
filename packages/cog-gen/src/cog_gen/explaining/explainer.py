"""The loop for one question at a time: what a tutoring product calls."""

from collections.abc import Iterable
from typing import Any, Self

from attrs import asdict, frozen

from cog_gen.explaining.attempts import LoopResult
from cog_gen.explaining.prompting import render, with_preface
from cog_gen.explaining.pupil import Pupil, pupil_for
from cog_gen.model_session import ModelSession
from cog_kg.curriculum.subjects import points_shown
from cogcore.engine import Steer
from cogcore.engine.background import run_to_end
from cogcore.errors import IncompleteError, UsageError
from cogcore.readers import read_items
from cogcore.scoring.scorer import key_fault
from cogcore.settings import structure
from cogcore.settings.flags import CheckFlags
from cogcore.types import Checked, Item, Point, Request


@frozen(kw_only=True)
class Explanation(Checked):
    """The best attempt, with the fields of `cog check --json` for it."""

    response: str
    attempts: int
    ok: bool
    """It is not truncated, is within the grade, and has no known fault."""
    verified: bool
    """It is `ok`, and its answer matches the answer key or the majority vote."""
    cut_off: bool
    lowest_grade: int | None
    """The lowest of the attempts that are neither truncated nor known to be wrong."""
    agreement: float | None
    """With no key and several answers, the share of them that are the same as its own."""

    @classmethod
    def of(cls, outcome: LoopResult) -> Self:
        usable = (each for each in outcome.attempts if each.finished and not each.wrong)
        return cls(
            **asdict(outcome.best.checked, recurse=False),
            response=outcome.best.reply.text,
            attempts=len(outcome.attempts),
            ok=outcome.ok,
            verified=outcome.verified,
            cut_off=outcome.best.reply.finish == "length",
            lowest_grade=min(filter(None, (each.checked.grade for each in usable)), default=None),
            agreement=outcome.agreement,
        )


def explain(
    question: str,
    *,
    grade: int,
    answer: str | None = None,
    met: Iterable[str] = (),
    not_met: Iterable[str] = (),
    **flags: Any,
) -> Explanation:
    """Does what `cog explain` does. The other keywords are its flags: `model`, `attempts`, ….

    Look at `verified` before showing `response`. For many questions, keep an `Explainer`.
    """
    with Explainer(**flags) as explainer:
        return explainer.explain(question, grade=grade, answer=answer, met=met, not_met=not_met)


class Explainer:
    """Keeps a model loaded or connected. Works in any thread, and inside an event loop."""

    def __init__(self, **flags: Any) -> None:
        self._session = ModelSession(flags)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._session.client.close()

    def explain(
        self,
        question: str,
        *,
        grade: int,
        answer: str | None = None,
        met: Iterable[str] = (),
        not_met: Iterable[str] = (),
    ) -> Explanation:
        """The model is never shown `answer`. Raises `IncompleteError` if it gave no reply."""
        session, item = self._session, self._item(question, answer)
        pupil = pupil_for(session.scorer, item, _checked_grade(grade), met, not_met)
        outcome = run_to_end(session.search(item, pupil, self._request(item, pupil)))
        if outcome.best.failed:
            raise IncompleteError(f"{session.model.spec} gave no reply: {outcome.best.reply.error}")
        return Explanation.of(outcome)

    def _item(self, question: str, answer: str | None) -> Item:
        if not str(question).strip():
            raise UsageError("There is no question. Give its text.")
        (item,) = read_items([{"id": "question", "question": question, "answer": answer}])
        if item.answer is not None and (fault := key_fault(self._session.scorer.checker, item)):
            raise UsageError(f"The answer cannot be used as a key: {fault}")
        return item

    def _request(self, item: Item, pupil: Pupil) -> Request:
        session = self._session
        listed = {"latest": _latest(pupil, item), "met": pupil.met, "not_met": pupil.not_met}
        preface = render("pupil", item.language, **listed)
        request = with_preface(session.request(item, pupil.grade), preface)
        return session.decoding.steered(request, Steer.within(pupil.known, pupil.curriculum, item))


def _checked_grade(grade: object) -> int:
    if grade is None:
        raise UsageError("Give the pupil's grade.")
    return structure(CheckFlags, {"grade": grade})["grade"]


def _latest(pupil: Pupil, item: Item) -> list[Point]:
    """The furthest that the pupil has come in each subfield that is being taught now."""
    added = pupil.curriculum.added
    asked = {added[id] for id in points_shown(item.question, pupil.curriculum) if id in added}
    known = [each for each in pupil.knows if added.get(each.id, "") in (asked or {""})]
    # Science is taught in bands, so its latest points may date from an earlier grade.
    grades = (each.grade for each in known if each.grade <= pupil.grade)
    now = max(grades, default=0) if asked else pupil.grade
    recent = (each for each in known if each.grade == now and each not in pupil.met)
    return list({(point.category, point.subfield): point for point in recent}.values())
