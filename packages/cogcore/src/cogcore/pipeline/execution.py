"""Runs one step after another in a pipeline's folder, and keeps their records."""

from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO

from attrs import evolve

from cogcore.errors import CogError, FolderTakenError, IncompleteError, PluginError, UsageError
from cogcore.pipeline.plan import Pipeline, PlannedStep, StepOutcome, StepStatus
from cogcore.pipeline.staleness import Staleness, edits_of, outputs_of, staleness_of
from cogcore.pipeline.state import (
    StepRecord,
    copy_aside,
    holds_files,
    read_records,
    set_aside,
    write_records,
)
from cogcore.pipeline.step import StepGateError
from cogcore.terminal import note

_BY_STATUS = {each.exit_status: each for each in (StepGateError, UsageError, IncompleteError)}


class Runner:
    def __init__(
        self, pipeline: Pipeline, on_step: Callable[[StepOutcome], object] | None, quiet: bool
    ) -> None:
        self._pipeline, self._on_step, self._quiet = pipeline, on_step, quiet
        self._records = read_records(pipeline.out)
        self._outcomes: dict[str, StepOutcome] = {}

    def run(self) -> dict[str, StepOutcome]:
        for number, planned in enumerate(self._pipeline.steps, start=1):
            try:
                self._advance(planned, f"[{number}/{len(self._pipeline.steps)}] {planned.name}")
            except CogError as error:
                kind = _BY_STATUS.get(error.exit_status, UsageError)
                raise kind(f"Step '{planned.name}': {error}") from error
        return self._outcomes

    def _advance(self, planned: PlannedStep, title: str) -> None:
        staleness = staleness_of(planned, self._records.get(planned.name))
        self._note(
            f"{title}: " + (f"running ({staleness.reason})" if staleness.reason else "skipped")
        )
        if staleness.reason:
            self._prepare_folder(planned, staleness)
            self._run_step(planned, staleness)
        record = self._records[planned.name]
        self._report(planned, "ran" if staleness.reason else "skipped", staleness, record.printed)
        if record.status == "gate failed":
            raise StepGateError(record.failure)

    def _prepare_folder(self, planned: PlannedStep, staleness: Staleness) -> None:
        if staleness.resumes or not holds_files(planned.folder):
            return
        same_kind = (
            planned.name in self._records and self._records[planned.name].step == planned.kind
        )
        if not (same_kind and planned.step.in_place(planned.settings, staleness.altered)):
            self._set_aside(planned)
        elif edited := [name for name in staleness.altered if (planned.folder / name).is_file()]:
            self._note(f"The altered files are copied to {copy_aside(planned.folder, edited)}.")

    def _run_step(self, planned: PlannedStep, staleness: Staleness) -> None:
        started = StepRecord(step=planned.kind, status="started", inputs=staleness.inputs)
        self._save_record(planned, started)
        printed, failure = StringIO(), ""
        try:
            with redirect_stdout(printed):
                self._call(planned)
        except CogError as error:
            if error.exit_status != StepGateError.exit_status:
                self._report(planned, "stopped", staleness, printed.getvalue())
                raise
            failure = str(error)
        _check_outputs(planned)
        ended = evolve(started, status="gate failed" if failure else "done", failure=failure)
        made = evolve(ended, outputs=outputs_of(planned), edits=edits_of(planned))
        self._save_record(planned, evolve(made, printed=printed.getvalue()))

    def _call(self, planned: PlannedStep) -> None:
        planned.folder.mkdir(0o700, exist_ok=True)
        try:
            planned.step.run(dict(planned.settings), planned.folder)
        except FolderTakenError:
            self._set_aside(planned)
            planned.folder.mkdir(0o700)
            planned.step.run(dict(planned.settings), planned.folder)

    def _set_aside(self, planned: PlannedStep) -> None:
        self._note(f"What {planned.folder} held is now in {set_aside(planned.folder)}.")

    def _save_record(self, planned: PlannedStep, record: StepRecord) -> None:
        self._records[planned.name] = record
        write_records(self._pipeline.out, self._records)

    def _report(
        self, planned: PlannedStep, status: StepStatus, staleness: Staleness, printed: str
    ) -> None:
        outcome = self._pipeline.outcome(planned, status, staleness.reason or "unchanged")
        ends = self._records[planned.name].status != "done"
        self._outcomes[planned.name] = evolve(outcome, printed=printed, final=outcome.final or ends)
        if self._on_step:
            self._on_step(self._outcomes[planned.name])

    def _note(self, message: str) -> None:
        if not self._quiet:
            note(message)


def _check_outputs(planned: PlannedStep) -> None:
    for name, path in planned.outputs.items():
        if not path.exists():
            raise PluginError(f"It ended without writing its output '{name}', {path}.")
