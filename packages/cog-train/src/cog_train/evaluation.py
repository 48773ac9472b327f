"""Compares the trained model with the one it started from, through `cog run` and `cog compare`."""

import json
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath

import cogcore
from cog_metrics.compare import compare
from cog_train.config import Settings
from cog_train.output.folder import COMPARISONS, EVALUATION, FORMAT_VERSION
from cogcore.errors import UsageError
from cogcore.files import MANIFEST, write_text
from cogcore.runs.folder import RunFolder
from cogcore.runs.manifest import differences
from cogcore.runs.preparation import prepare
from cogcore.settings.flags import DataFlags, Flags, RunFlags, among
from cogcore.settings.models import merged
from cogcore.terminal import warn
from cogcore.types import Item
from cogcore.types.rows import to_row


def evaluation_flags(settings: Settings, test: Sequence[Item]) -> dict[str, Flags]:
    """The flags of `cog run` for the test split and each benchmark, all checked now."""
    if not settings.evaluate:
        return {}
    if not test:
        raise UsageError("There are no items to test on. Give 'test', or set evaluate = false.")
    shared, prompting = _shared_flags(settings), settings.prompting
    asking = {"tasks": settings.tasks, "system": prompting.system, "prompts": prompting.templates}
    found = {"test": asking | shared | {"data": test}}
    for benchmark in settings.evaluation.get("benchmarks", ()):
        found[_unused_name(benchmark["data"], found)] = _benchmark_flags(shared, benchmark)
    for name, flags in found.items():
        try:
            prepare(None, flags | {"models": settings.model.spec, "quiet": True})
        except UsageError as error:
            raise UsageError(f"[evaluation], on {name}: {error}") from None
    return found


def _shared_flags(settings: Settings) -> Flags:
    ours = {
        "options": settings.model.options,
        "format": settings.prompting.format,
        "seed": settings.seed,
        "quiet": settings.quiet,
    }
    return merged(ours, settings.scoring_flags, among(settings.evaluation, RunFlags))


def _benchmark_flags(shared: Flags, benchmark: Flags) -> Flags:
    """General ability is asked for plainly: with no grade, and in the built-in prompts."""
    shared = {name: value for name, value in shared.items() if name != "tasks"}
    flags = merged(shared, {"metrics": ["acc"]}, benchmark)
    if "tasks" not in flags:
        items = cogcore.read_items(flags["data"], **among(flags, DataFlags))
        flags["tasks"] = ["choice" if all(item.options for item in items) else "unconstrained"]
    return flags


def _unused_name(source: object, taken: Mapping[str, object]) -> str:
    stem = PurePath(source).stem if isinstance(source, str) else ""
    name = re.sub(r"\W+", "-", stem).strip("-")[:40] or "benchmark"
    return f"{name}-{len(taken)}" if name in taken else name


def evaluate(
    settings: Settings, datasets: Mapping[str, Flags], adapters: Mapping[str, Path]
) -> None:
    found = {}
    for dataset, flags in datasets.items():
        folder = settings.out / EVALUATION / dataset
        base = _run(settings.model.spec, folder / "base", flags)
        for label, adapter in adapters.items():
            trained = _run(f"hf:{adapter}", folder / label, flags)
            found[f"{dataset}/{label}"] = compare(base, trained)
    warn(*dict.fromkeys(line for each in found.values() for line in each.warnings))
    rows = {name: to_row(comparison) for name, comparison in found.items()}
    document = {"format_version": FORMAT_VERSION, "comparisons": rows}
    write_text(settings.out / EVALUATION / COMPARISONS, json.dumps(document, indent=2) + "\n")


def _run(model: str, out: Path, flags: Flags) -> RunFolder:
    """A run under earlier settings is replaced. Its replies stay in the cache."""
    flags = flags | {"models": [{"model": model, "label": out.name}], "out": out}
    if (out / MANIFEST).exists():
        ready = prepare(None, flags | {"quiet": True})
        if differences(RunFolder(out).manifest(), ready.manifest):
            shutil.rmtree(out)
    return cogcore.run(flags)
