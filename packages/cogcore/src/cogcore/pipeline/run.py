"""`run_pipeline`: check the whole file, then run the steps that have work to do."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cogcore.files import disk_space
from cogcore.pipeline.execution import Runner
from cogcore.pipeline.loading import PipelineReader
from cogcore.pipeline.plan import Pipeline, PipelineOutcome, StepOutcome
from cogcore.pipeline.staleness import staleness_of
from cogcore.pipeline.state import StepRecord, holds_files, read_records
from cogcore.pipeline.validation import Mistakes, check_api_keys, check_settings
from cogcore.runs.store import locked
from cogcore.settings.config_file import open_config


def run_pipeline(
    file: str | Path,
    *,
    variables: Mapping[str, Any] | None = None,
    out: str | Path | None = None,
    dry_run: bool = False,
    no_cache: bool = False,
    quiet: bool = False,
    on_step: Callable[[StepOutcome], object] | None = None,
) -> PipelineOutcome:
    """Does what `cog run PIPELINE.toml` does. `on_step` is told of each step as it ends.

    Raises `StepGateError`, `UsageError` or `IncompleteError` where the command would exit with
    1, 2 or 3.
    """
    shared = {name: True for name, on in (("no_cache", no_cache), ("quiet", quiet)) if on}
    reader = PipelineReader(open_config(Path(file)), variables or {}, shared)
    pipeline = reader.read(Path(out) if out else None)
    expected = _checked(pipeline, reader.mistakes)
    if dry_run:
        return PipelineOutcome(pipeline.out, expected, pipeline.notes)
    with disk_space(), locked(pipeline.out):
        steps = Runner(pipeline, on_step, quiet).run()
    return PipelineOutcome(pipeline.out, steps, pipeline.notes)


def _checked(pipeline: Pipeline, mistakes: Mistakes) -> dict[str, StepOutcome]:
    """Gives what each step would do. One that would be skipped needs no API key."""
    records = read_records(pipeline.out)
    for planned in pipeline.steps:
        check_settings(planned, mistakes)
        if planned.name not in records and holds_files(planned.folder):
            taken = f"{planned.folder} is not this pipeline's work. Move it, or give another --out."
            mistakes.add(planned.places[()], taken, planned.name)
    expected = {} if mistakes else {each.name: each for each in _expected(pipeline, records)}
    for planned in pipeline.steps:
        if planned.name not in expected or expected[planned.name].status != "would skip":
            check_api_keys(planned, mistakes)
    mistakes.raise_any()
    return expected


def _expected(pipeline: Pipeline, records: Mapping[str, StepRecord]) -> Iterator[StepOutcome]:
    running: set[str] = set()
    for planned in pipeline.steps:
        awaited = {name: folder for name, folder in planned.needs.items() if name in running}
        record = records.get(planned.name)
        if reason := staleness_of(planned, record, awaited.values()).reason:
            yield pipeline.outcome(planned, "would run", reason)
        elif awaited:
            condition = f"if an output changes in: {', '.join(awaited)}"
            yield pipeline.outcome(planned, "may run", condition)
        else:
            failed = record and record.status == "gate failed"
            yield pipeline.outcome(
                planned, "would skip", "its gate fails" if failed else "unchanged"
            )
        if reason or awaited:
            running.add(planned.name)
