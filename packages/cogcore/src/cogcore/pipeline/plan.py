"""A pipeline's steps as its file plans them, and the outcome of each."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from attrs import frozen

from cogcore.pipeline.step import Settings, Step
from cogcore.settings import Address

StepStatus = Literal["ran", "skipped", "stopped", "would run", "may run", "would skip"]


@frozen(kw_only=True)
class StepOutcome:
    name: str
    step: str
    status: StepStatus
    reason: str
    outputs: Mapping[str, Path]
    printed: str = ""
    """What its command printed, on this run or the one that made its outputs."""
    final: bool
    """Whether it is a result in itself: no later step reads it, or the pipeline ended here."""


@frozen
class PipelineOutcome:
    out: Path
    steps: Mapping[str, StepOutcome]
    notes: str


@frozen(kw_only=True)
class PlannedStep:
    """One `[[steps]]` table."""

    name: str
    kind: str
    step: Step
    settings: Settings
    folder: Path
    outputs: Mapping[str, Path]
    needs: Mapping[str, Path]
    """The folders of the earlier steps whose outputs it reads, by name."""
    places: Mapping[Address, Address]
    """Where in the file each setting is. The step's own table is under `()`."""

    @property
    def has_required(self) -> bool:
        return self.settings.keys() >= set(self.step.required)


@frozen
class Pipeline:
    out: Path
    steps: tuple[PlannedStep, ...]
    notes: str

    def outcome(self, planned: PlannedStep, status: StepStatus, reason: str) -> StepOutcome:
        return StepOutcome(
            name=planned.name,
            step=planned.kind,
            status=status,
            reason=reason,
            outputs=planned.outputs,
            final=not any(planned.name in each.needs for each in self.steps),
        )
