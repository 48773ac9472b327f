"""The layout of a training folder, which is also the adapter's folder."""

from pathlib import Path

from attrs import field, frozen

from cog_backends.local.weights import ADAPTER_CONFIG, read_object
from cog_metrics.compare import Comparison
from cog_train.output.curves import Curves
from cogcore.errors import UsageError, refuse_other_version
from cogcore.types.rows import Row, from_row

FORMAT_VERSION = 1

MANIFEST = "training.json"
CARD = "README.md"
DATA = "data"
SEEN = "items"
"""The table in `DATA` of the items that the adapter has been trained on."""
CHECKPOINTS = "checkpoints"
EVALUATION = "evaluation"
COMPARISONS = "comparisons.json"
MERGED = "merged"


@frozen
class TrainingFolder:
    """What `train` returns: the adapter, its curves and its comparisons."""

    path: Path = field(converter=Path)

    @property
    def model(self) -> str:
        """What `cog run --model` takes."""
        return f"hf:{self.path}"

    @property
    def curves(self) -> Curves:
        return Curves(self.path)

    @property
    def is_trained(self) -> bool:
        return has_adapter(self.path)

    @property
    def has_progress(self) -> bool:
        return self.is_trained or any(
            has_adapter(self.path / stage) or self.last_checkpoint(stage)
            for stage in self.manifest()["stages"]
        )

    def manifest(self) -> Row:
        """training.json: `format_version`, `settings`, `stages` and `versions`."""
        manifest = read_object(self.path / MANIFEST)
        refuse_other_version(self.path, manifest.get("format_version"), FORMAT_VERSION)
        return manifest

    def comparisons(self) -> dict[str, Comparison]:
        """With the base model, by dataset and adapter: "test/trained", "test/sft" and so on."""
        path = self.path / EVALUATION / COMPARISONS
        rows = read_object(path)["comparisons"] if path.exists() else {}
        return {name: from_row(row, Comparison) for name, row in rows.items()}

    def checkpoints(self, stage: str) -> Path:
        return self.path / CHECKPOINTS / stage

    def last_checkpoint(self, stage: str) -> Path | None:
        complete = filter(_is_complete, self.checkpoints(stage).glob("checkpoint-*"))
        return max(complete, key=lambda path: (len(path.name), path.name), default=None)


def has_adapter(folder: Path) -> bool:
    """The config is the last file of an adapter to be put in place."""
    return (folder / ADAPTER_CONFIG).is_file()


def _is_complete(checkpoint: Path) -> bool:
    """transformers writes the state last."""
    try:
        return bool(read_object(checkpoint / "trainer_state.json"))
    except UsageError:
        return False
