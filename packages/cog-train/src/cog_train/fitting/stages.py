"""Runs a plan's stages in turn. Under accelerate every process trains, and the first writes."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers
from accelerate import PartialState
from attrs import frozen

from cog_backends.hf.loading import choose_device
from cog_backends.local.memory import release_memory
from cog_backends.local.reply_format import save_format
from cog_backends.local.weights import ADAPTER_CONFIG, Weights, find_weights
from cog_train.config import Settings
from cog_train.data.material import Material
from cog_train.fitting import models
from cog_train.fitting.rendering import Renderer, tokenizer_of
from cog_train.output.folder import CHECKPOINTS, MERGED, TrainingFolder, has_adapter
from cog_train.planning import TrainingPlan
from cog_train.trainer import Fitting, Stage
from cogcore.errors import UsageError
from cogcore.types.rows import Row


@frozen
class PreparedStage:
    stage: Stage
    rows: Sequence[Row]
    """As text, without those that are too long."""
    tokenizer: Any
    config: Any
    """TRL's, if it is to run the stage."""


def prepare_stages(plan: TrainingPlan) -> list[PreparedStage]:
    """Needs the tokenizer, but not the model."""
    settings = plan.settings
    renderer = Renderer(tokenizer_of(settings.weights, settings.options), settings.options)
    stages = []
    for stage in plan.stages:
        rows, config = _short_enough(stage, plan.material, renderer), None
        if isinstance(stage.method, str):
            from cog_train.fitting.arguments import trl_config

            config = trl_config(stage, settings, rows)
        stages.append(PreparedStage(stage, rows, renderer.tokenizer, config))
    return stages


def _short_enough(stage: Stage, material: Material, renderer: Renderer) -> list[Row]:
    """Truncating a reply would lose its answer and its end token."""
    rows, longest = [renderer.render(row) for row in stage.rows], stage.schedule.max_length
    if (shortest := min(row["tokens"] for row in rows)) > longest:
        raise UsageError(
            f"Every example of the stage '{stage.name}' is over max_length = {longest}. "
            f"The shortest has {shortest} tokens."
        )
    for row in rows:
        if row["tokens"] > longest:
            reason = f"longer than the max_length of {stage.name}"
            material.leave_out(row["id"], reason, f"{row['tokens']} tokens")
    return [row for row in rows if row["tokens"] <= longest]


def fit_stages(plan: TrainingPlan, stages: list[PreparedStage]) -> None:
    settings, weights, processes = plan.settings, plan.settings.weights, PartialState()
    for prepared in stages:
        adapter = plan.adapters[prepared.stage.name]
        processes.wait_for_everyone()
        if not has_adapter(adapter):
            saved = TrainingFolder(settings.out).checkpoints(prepared.stage.name) / "final"
            _fit(prepared, weights, settings, saved)
            release_memory()
            if processes.is_main_process:
                _keep(saved, adapter, settings)
            processes.wait_for_everyone()
        weights = find_weights(str(adapter))
    if processes.is_main_process:
        shutil.rmtree(settings.out / CHECKPOINTS, ignore_errors=True)


def _fit(prepared: PreparedStage, weights: Weights, settings: Settings, into: Path) -> None:
    try:
        if callable(method := prepared.stage.method):
            fitting = _fitting(prepared, weights, settings)
            method(fitting)
            fitting.model.save_pretrained(into)
        else:
            from cog_train.fitting.trl_stage import fit

            fit(prepared, weights, settings, into)
    except torch.OutOfMemoryError:
        smaller = "choose a smaller model" if settings.lora.bits else "set bits = 4 under [lora]"
        raise UsageError(
            "The GPU ran out of memory. Lower batch_size and raise accumulation, lower "
            f"max_length, or {smaller}."
        ) from None


def _fitting(prepared: PreparedStage, weights: Weights, settings: Settings) -> Fitting:
    name, folder = prepared.stage.name, TrainingFolder(settings.out)
    transformers.set_seed(settings.seed)
    model = models.with_adapter(weights, settings, choose_device(settings.options.device))
    folder.curves.rewind(name, 0)
    return Fitting(model, prepared.tokenizer, prepared.rows, partial(folder.curves.add, name))


def _keep(saved: Path, adapter: Path, settings: Settings) -> None:
    TrainingFolder(settings.out).curves.draw()
    with _saving(adapter, settings, last=ADAPTER_CONFIG) as unfinished:
        for path in saved.glob("adapter_*"):
            shutil.copyfile(path, unfinished / path.name)


def merge(settings: Settings) -> None:
    with _saving(settings.out / MERGED, settings, last="config.json") as unfinished:
        models.merge(find_weights(str(settings.out)), settings, unfinished)
    release_memory()


@contextmanager
def _saving(folder: Path, settings: Settings, last: str) -> Iterator[Path]:
    """A place to save a model, which then moves into `folder`. `last` marks it complete."""
    unfinished = folder / ".partial"
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir(parents=True)
    try:
        yield unfinished
        # A fresh tokenizer, since the one that was trained with adds no start token.
        tokenizer_of(settings.weights, settings.options).save_pretrained(unfinished)
        save_format(unfinished, settings.prompting.format)
        for path in sorted(unfinished.iterdir(), key=lambda path: path.name == last):
            path.replace(folder / path.name)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
