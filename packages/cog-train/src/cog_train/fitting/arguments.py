"""Makes TRL's config for a stage: cog's settings, then the stage's own, then the user's."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import Field, fields
from pathlib import Path
from typing import Any

import torch
import trl

from cog_backends.hf.loading import choose_device
from cog_train.config import Schedule, Settings
from cog_train.output.folder import TrainingFolder
from cog_train.trainer import Stage
from cogcore.errors import UsageError, unknown_name
from cogcore.types.rows import Row

_ONE_GPU_EACH = (
    "A training process uses one GPU. Choose it with CUDA_VISIBLE_DEVICES, or use several with "
    "`accelerate launch -m cogcore train CONFIG.toml`."
)
_FIXED = {
    "output_dir": "Set 'out' instead.",
    "hub_token": "It would be saved with the settings. Put it in HF_TOKEN.",
    "resume_from_checkpoint": "The same command resumes by itself.",
    "model_init_kwargs": "cog loads the model; see [options] and [lora].",
    "chat_template_path": "The model's own template is used, as in `cog run`.",
    "chat_template_kwargs": "Set it under [options], so that evaluation has it too.",
}


def trl_config(stage: Stage, settings: Settings, rows: Sequence[Row]) -> Any:
    folder = TrainingFolder(settings.out).checkpoints(stage.name)
    measured = stage.measured_arguments(rows)
    kind = getattr(trl, f"{stage.method}Config")
    known = {field.name: field for field in fields(kind) if field.init}
    for name, value in stage.schedule.trl.items():
        if error := _error_in(name, value, known):
            raise UsageError(f"[{type(stage.schedule).__name__.lower()}.trl]: {error}")
    ours = _saving_and_logging(stage.schedule, settings, folder) | _hardware(settings, known)
    arguments = ours | _schedule(stage.schedule, len(stage.rows)) | {**stage.arguments, **measured}
    try:
        config = kind(**arguments | dict(stage.schedule.trl))
    except (ValueError, TypeError, ImportError) as error:
        raise UsageError(f"TRL refuses the settings of the stage '{stage.name}': {error}") from None
    if config.n_gpu > 1:
        raise UsageError(_ONE_GPU_EACH)
    prompts = getattr(config, "generation_batch_size", 0) // getattr(config, "num_generations", 1)
    if len(rows) < prompts:
        raise UsageError(
            f"A step of '{stage.name}' takes {prompts} prompts, and there are {len(rows)}. "
            "Lower batch_size or accumulation, or add items."
        )
    return config


def _error_in(name: str, value: object, known: Mapping[str, Field[Any]]) -> str | None:
    if name in _FIXED:
        return f"'{name}' cannot be set. {_FIXED[name]}"
    if name not in known:
        return str(unknown_name("argument of TRL", name, known))
    # TRL checks few types, and "false" would be true.
    kinds = set(re.findall(r"\w+", str(known[name].type))) - {"class", "None"}
    if kinds <= {"bool", "int", "float"} and not isinstance(value, int | float | None):
        return f"'{name}' should be {'true or false' if 'bool' in kinds else 'a number'}."
    return None


def _schedule(schedule: Schedule, rows: int) -> dict[str, Any]:
    steps = schedule.steps or schedule.epochs * rows / (schedule.batch_size * schedule.accumulation)
    shape = "constant_with_warmup" if schedule.schedule == "constant" else schedule.schedule
    return {
        "max_steps": schedule.steps or -1,
        "num_train_epochs": schedule.epochs,
        "per_device_train_batch_size": schedule.batch_size,
        "gradient_accumulation_steps": schedule.accumulation,
        "learning_rate": schedule.learning_rate,
        "lr_scheduler_type": shape,
        # Warm-up starts from a rate of 0, so a single step would change nothing.
        "warmup_steps": schedule.warmup if steps > 1 else 0,
    }


def _saving_and_logging(schedule: Schedule, settings: Settings, folder: Path) -> dict[str, Any]:
    return {
        "output_dir": str(folder),
        "seed": settings.seed,
        "save_steps": schedule.save_every,
        "save_total_limit": 2,
        "logging_steps": 1,
        # Or a loss that is not a number would be logged as the last one that was.
        "logging_nan_inf_filter": False,
        "report_to": "none",
        "disable_tqdm": True,
    }


def _hardware(settings: Settings, known: Collection[str]) -> dict[str, Any]:
    """TRL's defaults suit a GPU, and are several times slower on a CPU."""
    device = choose_device(settings.options.device)
    if device.startswith("cuda:"):
        raise UsageError(_ONE_GPU_EACH)
    if device == "cuda":
        dtype = settings.options.dtype
        half = dtype == "float16" or (dtype == "auto" and not torch.cuda.is_bf16_supported())
        return {"bf16": dtype != "float32" and not half, "fp16": half}
    # transformers renamed this in 5.23.
    recomputing = "activation" if "activation_checkpointing" in known else "gradient"
    return {
        "use_cpu": device == "cpu",
        "bf16": False,
        "dataloader_pin_memory": False,
        f"{recomputing}_checkpointing": False,
    } | ({"pad_to_multiple_of": None} if "pad_to_multiple_of" in known else {})
