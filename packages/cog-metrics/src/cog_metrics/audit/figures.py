"""What an audit finds, and the parts of it that every kind of audit works out alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from attrs import frozen

from cog_metrics.grouping import grouped
from cog_metrics.stats.intervals import Statistic, mean_statistic
from cogcore.types import Item, Observation
from cogcore.types.rows import Row

Figures = dict[str, Statistic]


@frozen
class Audit:
    subject: str
    """"grader", "checker", "inspector" or "labeller"."""
    name: str
    figures: Figures
    slices: Mapping[str, Figures]
    """The same figures for each language, or each kind of answer."""
    confusion: Mapping[str, Mapping[str, int]]
    """For each label, how often each outcome was given."""
    worst: tuple[Row, ...]
    false_alarms_by_point: tuple[Row, ...] = ()


@frozen
class AuditCase:
    """A labelled text, with the outcome that it was given and why."""

    item: Item
    text: str
    label: Any
    given: Any
    because: str
    agrees: bool
    severity: float
    """Orders the cases that disagree. The highest is the worst."""


def share(outcomes: Iterable[tuple[str, bool]]) -> Statistic:
    """Each outcome names its question, since those of one question are not independent."""
    return mean_statistic([Observation(question, float(hit)) for question, hit in outcomes])


def by_language(cases: Iterable[AuditCase]) -> dict[str, list[AuditCase]]:
    """A lone language would only repeat the whole."""
    groups = grouped(cases, lambda case: f"language={case.item.language}")
    return groups if len(groups) > 1 else {}


def audit_of(
    subject: str,
    name: str,
    cases: Sequence[AuditCase],
    figures: Callable[[Sequence[AuditCase]], Figures],
    slices: Mapping[str, Sequence[AuditCase]],
    labels: Iterable[object],
    worst: int,
) -> Audit:
    """`labels` are the rows of the confusion table, and `worst` is how many cases to quote."""
    sliced = {part: figures(slices[part]) for part in sorted(slices)}
    # A taxonomy may have a label called "none".
    missing = "(none)" if subject == "labeller" else "none"
    confusion = {
        str(label): Counter(str(case.given or missing) for case in cases if case.label == label)
        for label in labels
    }
    wrong = sorted((case for case in cases if not case.agrees), key=lambda case: -case.severity)
    quoted = tuple(
        {"id": c.item.id, "label": c.label, "given": c.given, "because": c.because, "text": c.text}
        for c in wrong[:worst]
    )
    return Audit(subject, name, figures(cases), sliced, confusion, quoted)
