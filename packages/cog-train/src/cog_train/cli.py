"""`cog train`."""

from pathlib import Path
from typing import Annotated, Any, TypedDict, Unpack

from cog_metrics.compare.terminal import print_comparison
from cog_train import training
from cog_train.output.curves import PAGE
from cog_train.output.folder import MERGED, TrainingFolder
from cog_train.planning import summarised
from cogcore.cli.options import AsJson
from cogcore.errors import UsageError
from cogcore.settings import Flag
from cogcore.settings.toml_file import typed_value
from cogcore.terminal import counted, say, say_json
from cogcore.types.rows import to_row

_SHOWN = ("prompt", "completion", "chosen", "rejected", "answer", "grade")
_SET = Flag("Any setting of the file, such as sft.steps=100.", "KEY=VALUE", "--set")


class _Flags(TypedDict, total=False):
    model: Annotated[str, Flag("The model or adapter to start from.", "hf:NAME")]
    data: Annotated[str, Flag("The items.", "FILE")]
    test: Annotated[str, Flag("The items to test on. Default: a split of the data.", "FILE")]
    out: Annotated[str, Flag("The adapter's folder. Default: adapters/CONFIG.", "DIR")]
    evaluate: Annotated[bool, Flag("Compare with the base.", name="--evaluate/--no-evaluate")]
    merge: Annotated[bool, Flag("Also write a whole model, in merged/.")]
    quiet: Annotated[bool, Flag("Show no progress.")]


def train(
    config: Annotated[str, Flag(metavar="CONFIG.toml")],
    *,
    settings: Annotated[tuple[str, ...], _SET] = (),
    dry_run: Annotated[bool, Flag("Show the counts and an example. Load no model.")] = False,
    export: Annotated[Path | None, Flag("Only write the examples, as TRL datasets.", "DIR")] = None,
    as_json: AsJson = False,
    **flags: Unpack[_Flags],
) -> None:
    """Train an adapter that stays in grade, and compare it with the base model.

    The same command again resumes. Flags beat the settings in CONFIG.toml.

    Exit status: 0 done, 2 bad input, 3 incomplete.
    """
    overrides = {**_nested(settings), **flags}
    if export and dry_run:
        raise UsageError("--dry-run writes nothing. Give it or --export, not both.")
    if export:
        _show_export(training.export(config, export, **overrides), as_json)
    elif dry_run:
        _show_preview(training.train(config, dry_run=True, **overrides), as_json)
    else:
        folder = training.train(config, **overrides)
        if training.is_main_process():
            show_outcome(folder, as_json)


def _nested(assignments: tuple[str, ...]) -> dict[str, Any]:
    overrides: dict[str, Any] = {}
    for text in assignments:
        key, equals, value = text.partition("=")
        *tables, name = key.strip().split(".")
        table = overrides
        for each in tables:
            table = table.setdefault(each, {}) if isinstance(table, dict) else table
        if not (name and equals and isinstance(table, dict)) or name == "dry_run":
            raise UsageError(f"--set {key} should be like seed=1 or sft.steps=100.")
        table[name] = typed_value(value)
    return overrides


def _show_export(counts: dict[Path, int], as_json: bool) -> None:
    if as_json:
        say_json({str(path): count for path, count in counts.items()})
    else:
        say(*(f"{path}: {counted(count, 'row')}" for path, count in counts.items()))


def _show_preview(preview: training.Preview, as_json: bool) -> None:
    if as_json:
        say_json(preview)
        return
    for name, stage in preview.stages.items():
        say(f"{name}: {counted(stage.examples, 'example')}, {counted(stage.tokens, 'token')}")
    say(f"test: {counted(preview.test_items, 'item')}", *summarised(preview.left_out))
    say(f"The adapter would go to {preview.out}.")
    for name, stage in preview.stages.items():
        for column in filter(stage.example.__contains__, _SHOWN):
            say("", f"--- {name}, item {stage.example['id']}: {column}", stage.example[column])


def show_outcome(folder: TrainingFolder, as_json: bool = False) -> None:
    comparisons = folder.comparisons()
    if as_json:
        rows = {name: to_row(comparison) for name, comparison in comparisons.items()}
        say_json({"out": str(folder.path), "model": folder.model, "comparisons": rows})
        return
    for name, comparison in comparisons.items():
        say(f"== {name} against the base ==")
        print_comparison(comparison)
        say("")
    say(f"Adapter: {folder.model}", f"Curves: {folder.path / PAGE}")
    if (folder.path / MERGED).is_dir():
        say(f"Merged: hf:{folder.path / MERGED}")
