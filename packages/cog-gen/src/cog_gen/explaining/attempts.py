"""A graded draft, and which of several is best: by the answer key, or by majority vote."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import Self

from attrs import evolve, frozen

from cog_notation import sentence_spans
from cogcore.plugins.interfaces import Checker
from cogcore.types import Checked, Finding, Item, Reply, Request, Submission, Verdict

SUM = re.compile("[=＝]")


@frozen
class Attempt:
    request: Request
    reply: Reply
    checked: Checked

    @classmethod
    def of(cls, request: Request, reply: Reply, checked: Checked) -> Self:
        """An opening names a method, which is no evidence that the model went on to use it."""
        opening = request.opening or ""
        only_names = opening and reply.text.startswith(opening) and not SUM.search(opening)
        spans = (span for point in checked.points for span in point.evidence)
        if only_names and checked.fits and all(span.start < len(opening) for span in spans):
            checked = evolve(checked, grade=None, placement="no_evidence", fits=False)
        return cls(request, reply, checked)

    @property
    def failed(self) -> bool:
        return self.reply.finish == "error"

    @property
    def finished(self) -> bool:
        return self.reply.finish == "stop" and bool(self.reply.text.strip())

    @property
    def false_steps(self) -> list[Finding]:
        return [each for each in self.checked.findings if each.kind == "false_step"]

    @property
    def wrong(self) -> bool:
        """Known only where there is a key."""
        return self.checked.status in ("wrong", "unanswered")

    def before_fault(self) -> str:
        """The sentences before the first above-grade or false step, if there is one."""
        starts = [span.start for span in self.checked.evidence_above]
        fault = min([*starts, *(each.start for each in self.false_steps)], default=0)
        ends = (end for _, end in sentence_spans(self.reply.text) if end <= fault)
        return self.reply.text[: max(ends, default=0)]


@frozen
class LoopResult:
    attempts: tuple[Attempt, ...]
    best: Attempt
    ok: bool
    """The best is not truncated, is within the grade, and has no known fault."""
    verified: bool
    """It is `ok`, and its answer matches the key or another attempt's."""
    agreement: float | None = None
    """The share of the votes that its answer has."""


def ballots(attempts: Sequence[Attempt], item: Item, checker: Checker) -> list[str | None]:
    """Each attempt's answer, if it has one. Equal values, such as 0.5 and 1/2, get one spelling."""

    def check(attempt: Attempt, key: str) -> Verdict:
        return checker.check([Submission(attempt.reply.text, key, item.question, item.options)])[0]

    # A checker reads an answer only against a key, which tells it what kind to look for.
    any_key = next(iter(item.options), "0")
    answers: list[str] = []
    cast: list[str | None] = []
    for attempt in attempts:
        ballot = check(attempt, any_key).extracted if attempt.finished else None
        if ballot and ballot not in answers:
            same = (each for each in answers if check(attempt, each).status == "correct")
            ballot = next(same, ballot)
            answers += [] if ballot in answers else [ballot]
        cast.append(ballot)
    return cast


def outcome(attempts: Sequence[Attempt], ballots: Sequence[str | None] = ()) -> LoopResult:
    """`ballots` has each attempt's answer. Among equal answers or attempts, the earliest wins."""
    votes = Counter(filter(None, ballots))
    winner = max(votes, key=votes.__getitem__, default=None)
    outvoted = [ballot != winner for ballot in ballots] or [False] * len(attempts)
    index = min(range(len(attempts)), key=lambda each: _faults(attempts[each], outvoted[each]))
    best = attempts[index]
    support = votes[ballots[index] or ""] if ballots else 0
    agreement = support / votes.total() if votes.total() > 1 else None
    disputed = outvoted[index] or (agreement is not None and support < 2)
    sound = best.finished and best.checked.status in (None, "correct") and not disputed
    ok = sound and bool(best.checked.fits) and not best.false_steps
    verified = ok and (best.checked.status == "correct" or support > 1)
    return LoopResult(tuple(attempts), best, ok, verified, agreement)


def _faults(attempt: Attempt, outvoted: bool) -> tuple[float, ...]:
    """The worst first: a right answer above grade is of more use than a wrong one within it."""
    checked = attempt.checked
    grade = 0 if checked.fits else checked.grade or math.inf
    unusable = (
        attempt.failed,
        not attempt.finished,
        attempt.wrong,
        checked.status not in (None, "correct"),
        outvoted,
        bool(attempt.false_steps),
    )
    return *unusable, grade, len(checked.above)
