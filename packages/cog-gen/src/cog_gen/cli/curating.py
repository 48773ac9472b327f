"""What the curating commands share: their flags, their input and their account of the work."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from cog_gen.curating.revision import Revision
from cogcore.cli.model_options import given_flags, model_options, options
from cogcore.cli.options import Command, field_option, json_option
from cogcore.cli.saying import counted, say, say_json
from cogcore.engine import Client
from cogcore.engine.flags import DEFAULT_MODEL, RUN_FLAGS, Flags, model_from, read_flags
from cogcore.engine.progress import note, printable, warn
from cogcore.errors import IncompleteError, UsageError
from cogcore.export import SHEET_SUFFIXES, refuse_overwrite
from cogcore.readers import read_items
from cogcore.readers.conversion import write_items
from cogcore.rows import to_row
from cogcore.types import Item

_CAREFUL = {"temperature": 0, "top_p": None, "max_tokens": 2000}
_SUFFIXES = (".jsonl", ".json", *SHEET_SUFFIXES)
_NOTES_SHOWN = 10

checker_option = click.option("--checker", metavar="NAME", default="school", show_default=True)
dataset_options = options(
    click.argument("file"),
    click.option(
        "--out",
        required=True,
        type=click.Path(path_type=Path, dir_okay=False),
        metavar="FILE",
        help=f"A file that ends in {', '.join(_SUFFIXES)}.",
    ),
    field_option,
    click.option("--limit", type=int, metavar="N", help="Take only the first N rows."),
    json_option,
)


def one_model_options(model_help: str = f"backend:name. Default: {DEFAULT_MODEL}.") -> Command:
    """The flags of `cog run`, with the help that is true of one careful model."""
    helps = {
        "models": model_help,
        "temperature": "Default: 0. 'default' leaves it to the model.",
        "top_p": "Default: the model's own.",
        "max_tokens": f"Default: {_CAREFUL['max_tokens']}.",
    }
    no_cache = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")

    def decorate(command: Any) -> Any:
        decorated: Any = model_options(no_cache(command))
        for option in decorated.__click_params__:
            if option.name in helps:
                option.help = helps[option.name]
        return decorated

    return decorate


def model_flags() -> Flags:
    """Those that were typed, with the one model under `model`."""
    given = {name: value for name, value in given_flags().items() if name in RUN_FLAGS}
    flags = read_flags({name: given[name] for name in given.keys() - {"limit"}}, RUN_FLAGS)
    specs = flags.pop("models", ())
    if len(specs) > 1:
        raise UsageError("This command takes --model once.")
    return flags | ({"model": specs[0]} if specs else {})


def client_from(flags: Flags) -> Client:
    model = model_from({"model": DEFAULT_MODEL, **_CAREFUL, **flags})
    return Client(model, cache=not flags.get("no_cache"), concurrency=flags.get("concurrency"))


def check_out(out: Path, *inputs: object) -> None:
    """Before any model is paid."""
    refuse_overwrite(out, *inputs)
    if out.suffix.lower() not in _SUFFIXES:
        raise UsageError(f"Cannot write {out}: its name should end in {', '.join(_SUFFIXES)}.")


def items_in(file: str, **reading: Any) -> list[Item]:
    dataset = read_items(file, **reading)
    for warning in dataset.warnings:
        warn(warning)
    return list(dataset)


def save(revision: Revision, out: Path, *, as_json: bool) -> None:
    """Writes what there is even where requests failed, and then exits with status 3."""
    count = write_items(out, revision.items)
    outcomes = Counter(each.outcome for each in revision.notes)
    remarks = [each for each in revision.notes if each.reason]
    if as_json:
        notes = [to_row(each) for each in remarks]
        say_json({"out": str(out), "items": count, "outcomes": outcomes, "notes": notes})
    else:
        for each in remarks[:_NOTES_SHOWN]:
            note(f"{each.id}: {each.outcome}. {' '.join(each.reason.split())}")
        if len(remarks) > _NOTES_SHOWN:
            note(f"… and {len(remarks) - _NOTES_SHOWN:,} more, which --json lists.")
        say(f"Wrote {counted(count, 'item')} to {out}: {tally(outcomes)}.")
    fail_if_any([each.reason for each in remarks if each.outcome == "failed"])


def fail_if_any(failures: Sequence[str]) -> None:
    if failures:
        raise IncompleteError(
            f"Requests failed for {counted(len(failures), 'item')}. Run the same command again to "
            f"go on. The first fault: {printable(failures[0])}"
        )


def tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)
