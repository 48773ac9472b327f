"""One reply, checked and graded."""

from collections.abc import Mapping, Sized
from typing import Literal

from attrs import field, frozen

from cogcore.types.assessment import PointUse, Span
from cogcore.types.inspection import Finding
from cogcore.types.verdict import Status

Placement = Literal["within", "above", "no_evidence"]
Incomplete = Literal["empty", "refused", "reasoning_only", "truncated"]


def placement_of(points: Sized, above: Sized) -> Placement:
    return "above" if above else "within" if points else "no_evidence"


@frozen
class Slot:
    """Names one reply of a run. `id` is the item's."""

    id: str
    model: str
    task: str
    target: int | None = None
    sample: int = 0


@frozen(kw_only=True)
class Checked:
    """A line of `cog check --json`."""

    id: str
    grade: int | None = None
    placement: Placement | None = None
    fits: bool | None = None
    status: Status | None = None
    extracted: str | None = None
    points: tuple[PointUse, ...] = ()
    above: tuple[str, ...] = ()
    """The ids of the points that this pupil may not use."""
    target: int | None = None
    curriculum: str = ""
    reason: str | None = None
    """Why the status is what it is, or why the reply is incomplete."""
    incomplete: Incomplete | None = None
    """Set with or without an answer key."""
    raised: tuple[str, ...] = ()
    """In a conversation: the points that would be above, had the pupil not brought them up."""
    unit: str | None = None
    """With a teaching sequence: the place in it that the reply was held to."""
    taught_in: Mapping[str, str] = field(factory=dict)
    """With a teaching sequence: by point, the unit that first teaches it."""
    note: str | None = None
    """With a teaching sequence: the rows, not fully matched, on which the placement rests."""
    reading_level: int | None = None
    """The school grade that the prose suits, with the maths left out."""
    findings: tuple[Finding, ...] = ()
    inspected: tuple[str, ...] = ()
    """The kinds of finding that the reply was judged on, whether or not it has any."""
    unread_language: bool = False
    """It is in a language that the grader does not read, and so is never `within`."""

    @property
    def points_above(self) -> list[PointUse]:
        return [point for point in self.points if point.id in self.above]

    @property
    def evidence_above(self) -> list[Span]:
        """Where the reply uses those points, in order."""
        return sorted({span for point in self.points_above for span in point.evidence})

    def has(self, kind: str) -> bool | None:
        """Whether there is a finding of this kind. None if the reply was not judged on it."""
        return any(each.kind == kind for each in self.findings) if kind in self.inspected else None


@frozen(kw_only=True)
class Result(Checked):
    """A line of results.jsonl: everything that a metric may need."""

    model: str
    task: str
    sample: int = 0
    cluster: str | None = None
    """Shared by items that are not independent: a translated pair, or one conversation's turns."""
    language: str = "en"
    labels: Mapping[str, str] = field(factory=dict)
    target_inferred: bool = False
    """The item has no grade, so its reference solution's stands in."""
    reference_grade: int | None = None
    """d_data: the grade of the reference solution that the reply is compared with."""
    reference_points: tuple[tuple[str, ...], ...] = ()
    """K_g: the point ids of each reference solution for the target."""
    reference_fits: bool | None = None
    """False flags a target that its own reference solutions do not fit."""
    metrics: Mapping[str, float | None] = field(factory=dict)
    """By name, what each function that was given as a metric returned for this reply."""

    @property
    def slot(self) -> Slot:
        return Slot(self.id, self.model, self.task, self.target, self.sample)


def cluster_of(result: Result) -> str:
    """Names the results that are not independent of this one."""
    return result.cluster or result.id
