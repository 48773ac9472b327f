"""What a trainer plugin is given, and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import field, frozen

from cog_train.config import Schedule
from cog_train.data.material import Material
from cogcore.types import Format
from cogcore.types.rows import Row


@frozen
class Fitting:
    """What a training loop of one's own is given. cog saves the adapter when the loop returns."""

    model: Any
    """A `peft.PeftModel` on its device, in which only the adapter is trainable."""
    tokenizer: Any
    rows: Sequence[Row]
    """The stage's rows, with the prompt and replies as text in the model's chat template."""
    log: Callable[[int, Row], None]
    """Adds a step's figures, such as `loss`, to the curves."""


@frozen(kw_only=True)
class Stage:
    """One round of training. Each stage goes on from the adapter of the one before."""

    name: str
    """Names its data file, its curves and its folder."""
    method: str | Callable[[Fitting], None]
    """A training loop, or TRL's prefix: "DPO" stands for `trl.DPOConfig` and `trl.DPOTrainer`."""
    rows: Sequence[Row]
    """In TRL's conversational form, each with an `id`."""
    needs: str
    """What the items lack if there are no rows, to follow "The stage needs"."""
    schedule: Schedule
    arguments: Mapping[str, Any] = field(factory=dict)
    """For TRL's config class."""
    measured_arguments: Callable[[Sequence[Row]], Mapping[str, Any]] = lambda rows: {}
    """More of them, from the rendered rows. Each row has `reply_tokens`: its first reply's."""
    inputs: Callable[[], Mapping[str, Any]] = dict
    """For TRL's trainer class, such as `reward_funcs`."""


@frozen
class Trainer:
    """A way to train: it turns the material into stages, which run in order."""

    stages: Callable[[Material], Sequence[Stage]]
    tasks: tuple[str, ...] = ("grade",)
    """Whose prompts it trains on, unless the settings say otherwise."""
    format: Format | None = None
    """Its reply format, unless the settings say otherwise. None leaves it to the model."""
    tables: Mapping[str, type] = field(factory=dict)
    """Its own tables in a training file, each an attrs class such as a subclass of `Schedule`."""
