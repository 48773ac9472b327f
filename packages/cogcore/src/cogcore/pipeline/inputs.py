"""Hashes the inputs that decide a step's outputs, and validates each on the way."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

from cogcore.backend import build_backend
from cogcore.curricula import load_curriculum
from cogcore.pipeline.digests import content, dataset_content, digest
from cogcore.pipeline.nested_settings import Leaf, leaves, points_into
from cogcore.pipeline.step import Settings, Step
from cogcore.plugins import registry
from cogcore.plugins.user_files import file_in
from cogcore.scoring.scorer import Scorer
from cogcore.settings.models import scoring_from
from cogcore.settings.paths import DATASET_KEYS, MODEL_KEYS
from cogcore.taxonomies import load_taxonomy
from cogcore.types import Model, Scoring

_FREE_TO_CHANGE = (
    *("api_key_env", "light_api_key_env", "concurrency", "executor", "max_cost", "no_cache"),
    *("quiet", "retries", "workers"),
)
_PLUGINS = ("checker", "decoder", "executor", "grader", "labeller", "solver", "tasks", "trainer")
_CURRICULA = "the curricula"
_UNKNOWN = object()

Described = Iterator[tuple[str, object]]


class Inputs:
    """A step's inputs. Those in the `pending` folders are skipped: their steps have not run."""

    def __init__(self, step: Step, settings: Settings, pending: Collection[Path] = ()) -> None:
        self._step, self._pending = step, pending
        self.settings = step.effective(settings)

    def digests(self) -> dict[str, str]:
        """The digest of each known input, by a name that tells the user what has changed."""
        found: dict[str, list[object]] = defaultdict(list)
        for name, value in self._described():
            found[name].append(value)
        return {name: digest(values) for name, values in found.items() if _UNKNOWN not in values}

    def of_leaf(self, leaf: Leaf) -> Described:
        if leaf.key in _PLUGINS:
            registry.load(f"{leaf.key.removesuffix('s')}s", leaf.value)
        if leaf.key in _FREE_TO_CHANGE:
            return
        if self.is_pending(leaf.value):
            yield from ((name, _UNKNOWN) for name in (leaf.title, _CURRICULA))
        elif _is_dataset(leaf) and not Path(leaf.value).is_dir():
            yield from self._dataset(leaf)
        else:
            yield leaf.title, (leaf.address, _resolved(leaf))

    def scoring_versions(self) -> Described:
        scoring = scoring_from(self.settings)
        if not any(self.is_pending(model.name) for model in _scoring_models(scoring)):
            for name in (name for name in ("grader", "checker") if name in self._step.keys):
                yield f"the {name}", getattr(Scorer(scoring), name).version

    def models(self) -> list[Model]:
        scoring = scoring_from(self.settings)
        return [*self._step.models(self.settings), *_scoring_models(scoring)]

    def is_pending(self, value: object) -> bool:
        return points_into(value, self._pending)

    def _described(self) -> Described:
        for leaf in leaves(self.settings):
            yield from self.of_leaf(leaf)
        yield from self.scoring_versions()
        yield "its version or built-in prompts", self._step.version(self.settings)
        for model in self.models():
            pending = self.is_pending(model.name)
            yield "a model", _UNKNOWN if pending else build_backend(model).identity()

    def _dataset(self, leaf: Leaf) -> Described:
        # Examples are read whole and as they are. A table's own fields override the step's.
        beside = {} if leaf.key == "examples" else leaf.table
        shared = self.settings.get("fields") if beside and len(leaf.address) == 2 else None
        items, curricula = dataset_content(
            str(leaf.value),
            fields=dict(beside.get("fields", shared) or {}),
            limit=beside.get("limit") if len(leaf.address) == 1 else None,
            encoding=beside.get("encoding"),
            loose_keys=self._step.loose_keys,
        )
        yield leaf.title, (leaf.address, items)
        if "curriculum" in self._step.keys and "curriculum" not in self.settings:
            yield _CURRICULA, [load_curriculum(each).version for each in curricula]


def _scoring_models(scoring: Scoring) -> list[Model]:
    """An embedding model has no backend. The grader's version tells when it changes."""
    grader_model = None if registry.loads_model("graders", scoring.grader) else scoring.grader_model
    return [model for model in (grader_model, scoring.judge_model) if model]


def _is_dataset(leaf: Leaf) -> bool:
    return leaf.key in DATASET_KEYS and isinstance(leaf.value, str | Path)


def _resolved(leaf: Leaf) -> object:
    key, value = leaf.key, leaf.value
    if isinstance(value, Path) or _is_dataset(leaf):
        return content(Path(value))
    if key == "curriculum":
        return load_curriculum(value).version
    if key == "taxonomy":
        return repr(load_taxonomy(value))
    if key in MODEL_KEYS and Path(str(value).partition(":")[2]).is_dir():
        return "a folder, which is known by its weights"
    if key in ("fail_under", "fail_over"):
        return [(_metric(name), threshold) for name, threshold in value.items()]
    return _metric(value) if key in ("metrics", "inspectors") else value


def _metric(spec: str) -> object:
    file = file_in(spec)
    return (spec.replace(str(file), file.name), content(file)) if file else spec
