"""Checks a reply's answer against a key, as a teacher would.

commitment/ which of a reply's answers it commits to
answers/    the values that a reply writes, and the part that each plays in its sentence
languages/  the words that answers are made of
values/     typed values, and when two are the same
keys/       the shapes of key, each of which knows what to look for
symbolic/   SymPy and Math-Verify, in a process that can be stopped
"""

from collections.abc import Sequence

from cogcore.errors import UsageError
from cogcore.plugins.interfaces import Checker
from cogcore.types import Scoring, Submission, Verdict

_VERSION = "school-9"
"""Raise it with any change that can move a verdict."""

__all__ = ["judge", "school"]


def school(scoring: Scoring) -> Checker:
    """Compares typed values. What it leaves undecided goes to `scoring.judge_model`, if set."""
    return School(judge(scoring) if scoring.judge_model else None)


def judge(scoring: Scoring) -> Checker:
    """Asks `scoring.judge_model` about every reply."""
    from cog_metrics.checker.judging import Judge

    if scoring.judge_model is None:
        raise UsageError("The judge checker needs a model. Name one with --judge-model.")
    return Judge(scoring.judge_model, cache=scoring.cache)


class School:
    """The rules are imported on first use, since a process may want only the version."""

    def __init__(self, judge: Checker | None = None) -> None:
        self._judge = judge

    @property
    def version(self) -> str:
        return f"{_VERSION}+{self._judge.version}" if self._judge else _VERSION

    def check(self, submissions: Sequence[Submission]) -> list[Verdict]:
        from cog_metrics.checker import rules

        verdicts = [rules.check(each) for each in submissions]
        undecided = (at for at, each in enumerate(verdicts) if each.status == "undecided")
        if self._judge:
            left = {at: submissions[at] for at in undecided if not self.key_fault(submissions[at])}
            for at, verdict in zip(left, self._judge.check([*left.values()]), strict=True):
                verdicts[at] = verdict
        return verdicts

    def key_fault(self, submission: Submission) -> str | None:
        from cog_metrics.checker import rules

        return rules.key_fault(submission)
