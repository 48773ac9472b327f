"""Thresholds that fail a command.

A gate passes only if it holds with every reply that could not be judged counted against it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import isclose
from typing import Any, Protocol

from attrs import frozen

from cogcore.errors import UsageError, unknown_name
from cogcore.plugins.user_files import split_task
from cogcore.runs.folder import RunFolder
from cogcore.types import Score
from cogcore.types.rows import Row


class ChosenMetrics(Protocol):
    """The metrics that a user named, as the service `choose_metrics` loads them."""

    names: Mapping[Any, str]
    bounds: Mapping[str, tuple[float, float]]
    definitions: list[Row]
    """Of those that are functions, for run.json."""

    def measured(self, lines: Iterable[bytes], run: RunFolder) -> Iterable[bytes]:
        """The lines of results.jsonl, with the values of the given and the stored functions."""


@frozen
class Gate:
    metric: str
    threshold: float
    is_floor: bool
    task: str | None = None

    @classmethod
    def parse(cls, name: str, threshold: float, chosen: ChosenMetrics, *, is_floor: bool) -> "Gate":
        """`name` is METRIC or TASK:METRIC."""
        task, spec = split_task(name)
        metric = chosen.names[spec]
        low, high = chosen.bounds[metric]
        if not low <= threshold <= high:
            raise UsageError(
                f"The threshold for {metric} is {threshold:g}, but {metric} lies between "
                f"{low:g} and {high:g}."
            )
        return cls(metric, threshold, is_floor, task)

    def check_task(self, tasks: Sequence[str]) -> None:
        if self.task and self.task not in tasks:
            raise unknown_name("task of this run", self.task, tasks)

    def failures(self, scores: Sequence[Score]) -> Iterator[str]:
        """Each model must pass on each task that the gate covers."""
        covered = self.covered(scores)
        for model in dict.fromkeys(score.model for score in scores):
            own = [each for each in covered if each.model == model]
            if any(each.value is not None for each in own):
                yield from filter(None, map(self._failure, own))
            else:
                reason = own[0].reason if own else f"add --metric {self.metric}"
                yield f"{self.metric} of {model} was not measured ({reason})"

    def covered(self, scores: Sequence[Score]) -> list[Score]:
        return [
            each
            for each in scores
            if (each.task, each.metric, each.slice) == (self.task or each.task, self.metric, None)
        ]

    def _failure(self, score: Score) -> str | None:
        subject = f"{self.metric} of {score.model} on the {score.task} task"
        limit = f"{'under' if self.is_floor else 'over'} {self.threshold:g}"
        if score.value is not None and self._crosses(score.value):
            return f"{subject} is {score.value:.4g}, {limit}"
        worst = score.at_least if self.is_floor else score.at_most
        if score.unjudged and (worst is None or self._crosses(worst)):
            return f"{subject} could be {limit}, since {unjudged_in_words(score)}"
        return None

    def _crosses(self, value: float) -> bool:
        beyond = value < self.threshold if self.is_floor else value > self.threshold
        return beyond and not isclose(value, self.threshold)


def unjudged_in_words(score: Score) -> str:
    cause = score.reason if score.left_out else "empty, refused or cut off"
    return f"{score.unjudged:,} of its replies could not be judged ({cause})"
