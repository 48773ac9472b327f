"""Validates settings, reads the data and plans a run, before any model is called."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, frozen

from cogcore import readers
from cogcore.backend import Backend, build_backend
from cogcore.engine.decoding import Decoding
from cogcore.engine.solver import Effort, Solver
from cogcore.errors import FolderTakenError, UsageError
from cogcore.plugins import registry
from cogcore.runs.from_flags import RunSettings, settings_in_trained_format
from cogcore.runs.manifest import (
    DEFAULTS_VERSION,
    default_folder,
    model_row,
    new_manifest,
    scoring_versions,
)
from cogcore.runs.plan import Plan
from cogcore.runs.resume_old_folders import as_resumed, earlier_folder, with_earlier_defaults
from cogcore.runs.store import blocks_uncached_run
from cogcore.scoring.scorer import Scorer
from cogcore.settings.config_file import Config, read_config
from cogcore.settings.flags import RunFlags, read_flags
from cogcore.terminal import progress, warn
from cogcore.types.rows import Row

_ITEMS_WORTH_A_BAR = 500


@frozen(slots=False)
class PreparedRun:
    settings: RunSettings
    backends: Mapping[str, Backend]
    decodings: Mapping[str, Decoding]
    solver: Solver
    scorer: Scorer
    plan: Plan
    manifest: Row
    warnings: tuple[str, ...]

    @cached_property
    def out(self) -> Path:
        """Without the cache, a default folder whose replies may not be reused is passed over."""
        if self.settings.out:
            return self.settings.out
        first = default_folder(self.manifest)
        numbered = chain([first], (first.with_name(f"{first.name}-{n}") for n in count(2)))
        return next(path for path in numbered if _may_use(path, self.settings))


def prepare(config: Config | None, flags: Mapping[str, Any]) -> PreparedRun:
    from_file = read_config(config) if config else {}
    settings = settings_in_trained_format(from_file, read_flags(flags, RunFlags))
    refuse_unused_settings(settings)
    if settings.out and not _may_use(settings.out, settings):
        raise FolderTakenError(
            f"--no-cache asks afresh, but {settings.out} already holds replies. "
            "Give another --out, or leave out --no-cache to reuse them."
        )
    ready = _planned(settings)
    earlier = earlier_folder(settings, ready.manifest)
    if earlier and _may_use(earlier.path, settings):
        ready = _planned(with_earlier_defaults(settings, earlier))
        ready = evolve(ready, manifest=as_resumed(ready.manifest, earlier.manifest()))
    warn(*ready.warnings)
    return ready


def _may_use(folder: Path, settings: RunSettings) -> bool:
    return settings.scoring.cache or not blocks_uncached_run(folder, is_named=bool(settings.out))


def _planned(settings: RunSettings) -> PreparedRun:
    registry.load("executors", settings.executor)
    solver = registry.load("solvers", settings.solver)
    dataset = readers.read_items(
        settings.data, fields=settings.fields, limit=settings.limit, encoding=settings.encoding
    )
    backends = _backends(settings)
    decodings = {
        label: Decoding(label, backend, settings.decoder, settings.strength)
        for label, backend in backends.items()
    }
    scorer = Scorer(settings.scoring)
    plan = Plan(settings, scorer, dataset.name)
    quiet = settings.quiet or len(dataset) < _ITEMS_WORTH_A_BAR
    with progress("Preparing items", len(dataset), quiet=quiet) as advance:
        shuffle, seed = registry.load("services", "shuffle_options"), settings.shuffle_seed
        plan.add((shuffle(each, settings.samples, seed) for each in dataset), advance)
    warnings = (*dataset.warnings, *plan.gaps())
    for gate in settings.gates:
        gate.check_task(plan.tasks)
    manifest = _manifest(settings, backends, scorer, plan)
    return PreparedRun(settings, backends, decodings, solver, scorer, plan, manifest, warnings)


def refuse_unused_settings(settings: RunSettings) -> None:
    """A setting that would change nothing is a mistake."""
    if settings.solver == "once" and settings.effort != Effort():
        raise UsageError("--attempts and --votes need a solver such as --solver explain.")
    if settings.solver == "once" and settings.strength is not None and not settings.decoder:
        raise UsageError("--strength needs a decoder, such as --decoder guarded.")


def _backends(settings: RunSettings) -> dict[str, Backend]:
    backends = {label: build_backend(each.model) for label, each in settings.models.items()}
    for label, backend in backends.items():
        if settings.max_cost is not None and backend.price() is None:
            raise UsageError(
                f"--max-cost needs a price, and the price of {label} is unknown. Give it in "
                "dollars for a million tokens: --option input_price=X --option output_price=Y."
            )
    return backends


def _manifest(
    settings: RunSettings, backends: Mapping[str, Backend], scorer: Scorer, plan: Plan
) -> Row:
    prompting = settings.prompting
    described = {
        "models": list(settings.models),
        "model_settings": {
            label: model_row(each.model, backends[label]) for label, each in settings.models.items()
        },
        "tasks": plan.tasks,
        "grade": prompting.grade,
        "system": prompting.system and prompting.system.name,
        "prompts": prompting.templates and prompting.templates.name,
        "samples": settings.samples,
        "solver": settings.solver,
        **asdict(settings.effort),
        "decoder": settings.decoder,
        "strength": settings.strength,
        "limit": settings.limit,
        **settings.row(),
    }
    if settings.shuffle_seed is not None:
        described["shuffle_options"] = True
    versions = {"prompts": plan.version, "defaults": DEFAULTS_VERSION}
    versions |= scoring_versions(scorer, plan.curricula)
    return new_manifest(described, plan.items.description(), versions, plan.requests)
