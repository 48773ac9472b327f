"""Builds the settings of a run from its flags, which are declared in `cogcore.settings.flags`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import field, frozen

from cogcore.backend import build_backend
from cogcore.engine.retry import RETRIES
from cogcore.engine.solver import Effort
from cogcore.engine.task import Prompting
from cogcore.errors import UsageError
from cogcore.plugins import registry
from cogcore.plugins.user_files import split_task
from cogcore.runs.gates import ChosenMetrics, Gate
from cogcore.runs.manifest import scoring_row
from cogcore.scoring.inspectors import kind_of
from cogcore.settings.flags import DEFAULT_DATA, Flags, among
from cogcore.settings.models import ModelSettings, models_from, scoring_from
from cogcore.types import Scoring
from cogcore.types.rows import Row


@frozen(kw_only=True)
class ScoreSettings:
    """What `cog score` and `cog run` share."""

    scoring: Scoring
    fields: Mapping[str, str] = field(factory=dict)
    encoding: str | None = None
    limit: int | None = None
    metrics: tuple[str, ...] = ()
    chosen: ChosenMetrics
    gates: tuple[Gate, ...] = ()
    out: Path | None = None
    executor: str = "local"
    workers: int | None = None
    quiet: bool = False

    def row(self) -> Row:
        """The metrics and the scoring settings, as run.json stores them."""
        return {
            "metrics": list(self.metrics),
            "metric_functions": self.chosen.definitions,
            "scoring": scoring_row(self.scoring),
        }


@frozen(kw_only=True)
class RunSettings(ScoreSettings):
    models: Mapping[str, ModelSettings]
    """By the label that results carry."""
    prompting: Prompting
    data: Any = DEFAULT_DATA
    """Whatever `read_items` takes."""
    tasks: tuple[str, ...] = ()
    """Empty means whichever apply."""
    samples: int = 1
    shuffle_seed: int | None = None
    """None leaves options in the order in which they are written."""
    solver: str = "once"
    effort: Effort = field(factory=Effort)
    decoder: str | None = None
    strength: float | None = None
    retries: int = RETRIES
    max_cost: float | None = None


def score_settings(flags: Flags, base: Scoring | None = None) -> ScoreSettings:
    return ScoreSettings(**among(flags, ScoreSettings) | _scoring_and_gates(flags, base))


def run_settings(from_file: Flags, given: Flags) -> RunSettings:
    """Flags that are given override the file's."""
    flags = from_file | given
    made: Flags = {
        "models": models_from(from_file, given),
        "prompting": Prompting(templates=flags.get("prompts"), **among(flags, Prompting)),
        "effort": Effort(**among(flags, Effort)),
        "shuffle_seed": flags.get("seed", 0) if flags.get("shuffle_options") else None,
    }
    return RunSettings(**among(flags, RunSettings) | _scoring_and_gates(flags, None) | made)


def settings_in_trained_format(from_file: Flags, given: Flags) -> RunSettings:
    """As `run_settings`, with `--format` defaulting to the one that a model was trained in."""
    if "format" in from_file | given:
        return run_settings(from_file, given)
    labels = {
        build_backend(each.model).trained_format(each.model): label
        for label, each in models_from(from_file, given).items()
    }
    labels.pop(None, None)
    if len(labels) > 1:
        trained = " and ".join(f"{label} in the {name} format" for name, label in labels.items())
        raise UsageError(f"A run has one format, but cog trained {trained}. Choose with --format.")
    return run_settings(from_file | {"format": next(iter(labels), "plain")}, given)


def _scoring_and_gates(flags: Flags, base: Scoring | None) -> Flags:
    floors, ceilings = flags.get("fail_under", {}), flags.get("fail_over", {})
    asked = flags.get("metrics", ())
    specs = [*asked, *(split_task(name)[1] for name in (*floors, *ceilings))]
    scoring = scoring_from(flags, base)
    chosen = registry.load("services", "choose_metrics")(specs, map(kind_of, scoring.inspectors))
    gates = tuple(
        Gate.parse(name, threshold, chosen, is_floor=is_floor)
        for thresholds, is_floor in ((floors, True), (ceilings, False))
        for name, threshold in thresholds.items()
    )
    return {
        "scoring": scoring,
        "gates": gates,
        "metrics": tuple(dict.fromkeys(chosen.names[spec] for spec in specs)) if asked else (),
        "chosen": chosen,
    }
