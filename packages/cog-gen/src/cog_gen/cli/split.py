"""`cog data split`."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Unpack

from cog_gen.cli import datasets
from cog_gen.curating.shares import DEFAULT_RATIOS, USUAL_NAMES, read_shares
from cog_gen.curating.splitting import split_items
from cogcore.cli.options import AsJson
from cogcore.errors import UsageError
from cogcore.files import refuse_overwrite
from cogcore.readers.conversion import write_items
from cogcore.settings import Flag
from cogcore.settings.flags import FileFlags
from cogcore.terminal import counted, say, say_json, warn
from cogcore.types import Item
from cogcore.types.rows import to_line, to_row


def split(
    file: str,
    *,
    out: Annotated[Path, Flag("Gets a .jsonl file for each part.", "DIR")],
    ratios: Annotated[str, Flag(metavar="A:B:…", name="--ratios --ratio")] = DEFAULT_RATIOS,
    names: Annotated[
        str | None, Flag("Default: train,test or train,validation,test.", "A,B,…")
    ] = None,
    by: Annotated[
        tuple[str, ...], Flag("Keep the mix of this. Default: grade, language and labels.", "NAME")
    ] = (),
    together: Annotated[
        tuple[str, ...], Flag("Also keep items that share this label or field on one side.", "NAME")
    ] = (),
    seed: int = 0,
    as_json: AsJson = False,
    **flags: Unpack[FileFlags],
) -> None:
    """Split a dataset into parts that keep its mix.

    A question's solutions, duplicates and translations are always on one side.
    """
    shares = read_shares(ratios, names)
    paths = {name: out / f"{name}.jsonl" for name in shares}
    for path in paths.values():
        refuse_overwrite(path, file)
    items = datasets.items_in(file, flags)
    for path in filter(Path.exists, paths.values()):
        _refuse_unrelated(path, items)
    parts = split_items(items, shares, by=by, together=together, seed=seed)
    counts = {name: write_items(paths[name], part) for name, part in parts.items()}
    for name in (name for name, count in counts.items() if not count):
        warn(f"There are too few questions for {name} to get any.")
    _warn_of_leftovers(out, paths.values())
    if as_json:
        say_json({"out": str(out), "parts": counts})
        return
    for name, count in counts.items():
        share = count / sum(counts.values())
        say(f"Wrote {counted(count, 'item')} ({share:.0%}) to {paths[name]}.")


def _refuse_unrelated(path: Path, items: Sequence[Item]) -> None:
    """Only a part of an earlier split of the same items can be replaced with nothing lost."""
    lines = {to_line(to_row(item)).encode() for item in items}
    if not lines.issuperset(path.read_bytes().splitlines(keepends=True)):
        raise UsageError(
            f"{path} holds rows that are not in this dataset, and they would be lost. "
            "Move it, or change --out."
        )


def _warn_of_leftovers(out: Path, written: Collection[Path]) -> None:
    for name in USUAL_NAMES[3]:
        if (path := out / f"{name}.jsonl").exists() and path not in written:
            warn(f"{path} is not part of this split, and may hold the same questions.")
