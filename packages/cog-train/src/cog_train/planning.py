"""Everything that is settled before a model is loaded or a folder is written."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from cog_train.config import Settings, read_settings
from cog_train.data.material import LeftOut, Material
from cog_train.evaluation import evaluation_flags
from cog_train.output.folder import SEEN
from cog_train.output.manifest import new_manifest
from cog_train.trainer import Stage
from cogcore.errors import UsageError
from cogcore.plugins import registry
from cogcore.settings.flags import Flags
from cogcore.terminal import counted, first_few, printable, warn
from cogcore.types.rows import Row, to_row

_MOST_NAMED = 5


@frozen
class TrainingPlan:
    material: Material
    stages: Sequence[Stage]
    evaluations: Mapping[str, Flags]
    manifest: Row

    @property
    def settings(self) -> Settings:
        return self.material.settings

    @property
    def adapters(self) -> dict[str, Path]:
        """Where each stage's adapter goes. The last is the folder's own."""
        out, last = self.settings.out, self.stages[-1]
        return {stage.name: out if stage is last else out / stage.name for stage in self.stages}

    def tables(self) -> dict[str, list[Row]]:
        """What data/ holds, by the file's name without .jsonl."""
        material = self.material
        return {stage.name: list(stage.rows) for stage in self.stages} | {
            SEEN: list(map(to_row, material.splits.seen)),
            "test": list(map(to_row, material.splits.test)),
            "left-out": list(map(to_row, material.left_out)),
        }

    def warn(self) -> None:
        warn(*summarised(self.material.left_out))
        if ids := list(self.material.overshooting):
            warn(
                f"The grader places a solution of {counted(len(ids), 'item')} above its labelled "
                f"grade: {_some(ids)}. They are trained on as labelled; `cog audit` shows them."
            )


def make_plan(config: str | Path | None, overrides: Mapping[str, Any]) -> TrainingPlan:
    settings = read_settings(config, overrides)
    material = Material(settings)
    stages = registry.load("trainers", settings.trainer).stages(material)
    for stage in stages:
        if not stage.rows:
            reasons = "".join(f"\n  - {line}" for line in summarised(material.left_out))
            raise UsageError(
                f"The stage '{stage.name}' needs {stage.needs}, and no training item is usable. "
                f"`cog data build` makes solutions.{reasons}"
            )
    evaluations = evaluation_flags(settings, material.splits.test)
    return TrainingPlan(material, stages, evaluations, new_manifest(settings, stages))


def summarised(left_out: Iterable[LeftOut]) -> list[str]:
    """One line for each reason."""
    ids: dict[str, list[str]] = defaultdict(list)
    for each in left_out:
        ids[each.reason].append(each.id)
    return [f"Left out {len(named)} ({reason}): {_some(named)}" for reason, named in ids.items()]


def _some(ids: Sequence[str]) -> str:
    return printable(first_few(list(dict.fromkeys(ids)), _MOST_NAMED))
