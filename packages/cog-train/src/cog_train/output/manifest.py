"""training.json: what decides the adapter, so that only the same training is resumed."""

import json
import shutil
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any

from attrs import asdict, evolve

from cog_train.config import Settings
from cog_train.config.tables import TABLES
from cog_train.output.curves import CURVES, PAGE
from cog_train.output.folder import CHECKPOINTS, DATA, FORMAT_VERSION, MANIFEST, TrainingFolder
from cog_train.trainer import Stage
from cogcore.errors import FolderTakenError, UsageError
from cogcore.files import write_text
from cogcore.runs.manifest import scoring_row, short_hash
from cogcore.types.rows import Row, to_line

_LIBRARIES = ("trl", "peft", "transformers", "torch")
_FREE_TO_CHANGE = ("data", "save_every")


def new_manifest(settings: Settings, stages: Sequence[Stage]) -> Row:
    own = sorted(settings.tables.keys() - TABLES)
    manifest = {
        "format_version": FORMAT_VERSION,
        "settings": {
            "trainer": settings.trainer,
            "model": settings.model.spec,
            "weights": short_hash(repr(settings.weights.fingerprint())),
            "dtype": settings.options.dtype,
            "chat_template_kwargs": settings.options.chat_template_kwargs,
            "format": settings.prompting.format,
            "system": settings.prompting.system and settings.prompting.system.name,
            "prompts": settings.prompting.templates and settings.prompting.templates.name,
            "tasks": settings.tasks,
            "seed": settings.seed,
            "lora": asdict(settings.lora),
            **{f"[{name}]": _table(settings.tables[name]) for name in own},
            "scoring": scoring_row(evolve(settings.scoring, cache=True)),
        },
        "stages": {stage.name: _stage(stage) for stage in stages},
        "versions": {name: version(name) for name in _LIBRARIES if find_spec(name)},
    }
    return dict(json.loads(json.dumps(manifest, default=str)))


def _stage(stage: Stage) -> Row:
    rows = short_hash("".join(map(to_line, stage.rows)))
    return _table(stage.schedule) | {"examples": len(stage.rows), "examples_hash": rows}


def _table(table: Any) -> Row:
    return asdict(table, filter=lambda field, _: field.name not in _FREE_TO_CHANGE)


def check_folder(folder: TrainingFolder, manifest: Row) -> None:
    """A training that never reached a checkpoint has nothing to lose, and may be replaced."""
    path = folder.path
    if path.is_file():
        raise UsageError(f"{path} is a file, but an adapter is a folder. Give another --out.")
    if not (path / MANIFEST).exists():
        if taken := [each.name for each in path.glob("*") if not each.name.startswith(".")]:
            raise UsageError(
                f"{path} is not a training folder, and already holds {min(taken)}. "
                "Give another --out."
            )
        return
    old, new = ({**each["settings"], **each["stages"]} for each in (folder.manifest(), manifest))
    if (found := list(_changes(old, new))) and folder.has_progress:
        listed = "".join(f"\n  - {difference}" for difference in found)
        raise FolderTakenError(
            f"{path} holds a training with other settings:{listed}\nGive another --out."
        )


def start_or_resume(folder: TrainingFolder, manifest: Row) -> None:
    check_folder(folder, manifest)
    if not ((folder.path / MANIFEST).exists() and folder.has_progress):
        for name in CHECKPOINTS, DATA:
            shutil.rmtree(folder.path / name, ignore_errors=True)
        for name in CURVES, PAGE:
            (folder.path / name).unlink(missing_ok=True)
        text = json.dumps(manifest, ensure_ascii=False, indent=2)
        write_text(folder.path / MANIFEST, f"{text}\n")


def _changes(old: Row, new: Row, table: str = "") -> Iterator[str]:
    for name in new | old:
        was, now = old.get(name), new.get(name)
        if was == now:
            continue
        if isinstance(was, dict) and isinstance(now, dict):
            yield from _changes(was, now, f"{table}{name}.")
        elif name == "examples_hash":
            yield f"the examples of {table.rstrip('.')} have changed (items, split or prompts)"
        elif (table, name) == ("", "weights"):
            yield "the weights of the model have changed"
        else:
            yield f"{table}{name} was {_shown(was)} and is now {_shown(now)}"


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "set"
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)
