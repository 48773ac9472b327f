"""`train`: from settings to an adapter, and the evidence that it helped."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, overload

from attrs import frozen

from cog_train.data.material import LeftOut
from cog_train.evaluation import evaluate
from cog_train.output.card import model_card
from cog_train.output.folder import CARD, DATA, MERGED, TrainingFolder
from cog_train.output.manifest import check_folder, start_or_resume
from cog_train.planning import TrainingPlan, make_plan
from cogcore.errors import UsageError
from cogcore.export import write_rows
from cogcore.files import write_text
from cogcore.runs.store import locked
from cogcore.terminal import note
from cogcore.types.rows import Row


@frozen
class StagePreview:
    examples: int
    tokens: int
    """In one pass, counting each example with its longest reply."""
    example: Row
    """The first, as the text that the model sees."""


@frozen
class Preview:
    stages: Mapping[str, StagePreview]
    test_items: int
    left_out: tuple[LeftOut, ...]
    out: Path


@overload
def train(
    config: str | Path | None = None, /, *, dry_run: Literal[True], **overrides: Any
) -> Preview: ...
@overload
def train(config: str | Path | None = None, /, **overrides: Any) -> TrainingFolder: ...
def train(
    config: str | Path | None = None, /, *, dry_run: bool = False, **overrides: Any
) -> TrainingFolder | Preview:
    """Does what `cog train` does. Keywords beat the TOML file, and a table is a dict.

        train("sft-dpo.toml", out="adapters/try-2", sft={"steps": 100}, evaluate=False)

    The same call again resumes. With `dry_run` it loads no model and writes nothing.
    """
    plan = make_plan(config, overrides)
    folder = TrainingFolder(plan.settings.out)
    if is_main_process():
        check_folder(folder, plan.manifest)
    if dry_run:
        return _preview(plan)
    if not folder.is_trained:
        _fit(plan, folder)
    elif is_main_process() and not plan.settings.quiet:
        note(f"{folder.path} is already trained.")
    if is_main_process():
        with locked(folder.path):
            _finish(plan, folder)
    return folder


def export(config: str | Path | None, folder: str | Path, /, **overrides: Any) -> dict[Path, int]:
    """Writes each stage's rows as a plain TRL dataset, and gives each file's number of rows."""
    plan = make_plan(config, overrides | {"evaluate": False})
    tables = plan.tables()
    paths = {Path(folder, f"{name}.jsonl"): len(rows) for name, rows in tables.items()}
    if taken := [path for path in paths if path.exists()]:
        raise UsageError(f"{taken[0]} exists. Remove it, or export to another folder.")
    _write_tables(Path(folder), tables)
    plan.warn()
    return paths


def is_main_process() -> bool:
    """accelerate and torchrun number the processes that they launch."""
    return os.environ.get("RANK", "0") in ("0", "-1")


def _write_tables(folder: Path, tables: Mapping[str, list[Row]]) -> None:
    for name, rows in tables.items():
        write_rows(folder / f"{name}.jsonl", rows, private=True)


def _preview(plan: TrainingPlan) -> Preview:
    from cog_train.fitting.stages import prepare_stages

    stages = {
        each.stage.name: StagePreview(
            len(each.rows), sum(row["tokens"] for row in each.rows), each.rows[0]
        )
        for each in prepare_stages(plan)
    }
    material = plan.material
    return Preview(stages, len(material.splits.test), tuple(material.left_out), plan.settings.out)


def _fit(plan: TrainingPlan, folder: TrainingFolder) -> None:
    from cog_train.fitting.stages import fit_stages, prepare_stages

    stages = prepare_stages(plan)
    if not is_main_process():
        fit_stages(plan, stages)
        return
    with locked(folder.path):
        start_or_resume(folder, plan.manifest)
        _write_tables(folder.path / DATA, plan.tables())
        plan.warn()
        if not plan.settings.quiet:
            counts = ", ".join(f"{len(each.rows)} for {each.stage.name}" for each in stages)
            note(f"Examples: {counts}. They and what is left out are in {folder.path / DATA}.")
        fit_stages(plan, stages)


def _finish(plan: TrainingPlan, folder: TrainingFolder) -> None:
    settings = plan.settings
    if settings.merge and not (folder.path / MERGED / "config.json").exists():
        from cog_train.fitting.stages import merge

        merge(settings)
    before = folder.comparisons()
    if not (folder.path / CARD).exists():
        write_text(folder.path / CARD, model_card(folder))
    if plan.evaluations:
        _write_tables(folder.path / DATA, {"test": plan.tables()["test"]})
        earlier = list(plan.adapters.items())[:-1] if settings.evaluation.get("stages") else []
        evaluate(settings, plan.evaluations, dict(earlier) | {"trained": folder.path})
    if folder.comparisons() != before:
        write_text(folder.path / CARD, model_card(folder))
