"""Reads the items, and keeps those to train on apart from those to test on."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from attrs import frozen

from cog_gen.cli.datasets import items_in
from cog_gen.curating.shares import read_shares
from cog_gen.curating.splitting import question_groups, split_items
from cog_train.config import Schedule, Settings
from cog_train.output.folder import DATA, MANIFEST, SEEN
from cogcore.errors import UsageError
from cogcore.runs.folder import RunFolder
from cogcore.terminal import printable
from cogcore.types import Item
from cogcore.types.rows import from_row

_MOST_LISTED = 10


@frozen
class Splits:
    training: Mapping[str, Sequence[Item]]
    """By the name of a stage's table."""
    test: Sequence[Item]
    seen: Sequence[Item]
    """All that the adapter will have been trained on, by this training or by earlier ones."""


def read_splits(settings: Settings) -> Splits:
    parts = _parts(settings)
    shared = [item for name, part in parts.items() if name != "test" for item in part]
    stages = {name: each for name, each in settings.tables.items() if isinstance(each, Schedule)}
    own = {name: _items(e.data, settings) for name, e in stages.items() if e.data is not None}
    if not shared and not own:
        raise UsageError("The setting 'data' is missing. Add a line: data = \"items.jsonl\"")
    items, earlier = [*shared, *chain(*own.values())], _trained_on_before(settings)
    _refuse_leaks("Training questions", items, parts["test"], settings.together)
    _refuse_leaks("Questions that the starting adapter was trained on", earlier, parts["test"], ())
    training = {name: own.get(name, parts.get(name, shared)) for name in stages}
    return Splits(training, parts["test"], [*earlier, *items])


def _trained_on_before(settings: Settings) -> list[Item]:
    """An earlier stage's adapter, or a merged model, is one level down in its training folder."""
    start = Path(settings.model.name)
    for folder in (start, start.parent) if start.is_dir() else ():
        if (folder / MANIFEST).is_file() and (folder / DATA / f"{SEEN}.jsonl").is_file():
            return [from_row(row, Item) for row in RunFolder(folder / DATA).rows(f"{SEEN}.jsonl")]
    return []


def _parts(settings: Settings) -> dict[str, list[Item]]:
    items = _items(settings.data, settings)
    if settings.test is not None or not items:
        return {"train": items, "test": _items(settings.test, settings)}
    shares = read_shares(settings.split)
    if "validation" in shares:
        shares = read_shares(settings.split, "sft,dpo,test")
    return split_items(items, shares, together=settings.together, seed=settings.seed)


def _items(source: Any, settings: Settings) -> list[Item]:
    return [] if source is None else items_in(source, settings.file_flags)


def _refuse_leaks(
    what: str, training: Sequence[Item], test: Sequence[Item], together: Sequence[str]
) -> None:
    items = [*training, *test]
    leaks = {
        _leak(items[position], items[group[-1]]): None
        for group in (question_groups(items, together) if test and training else ())
        if group[-1] >= len(training)
        for position in group
        if position < len(training)
    }
    if leaks:
        listed = "".join(f"\n  - {leak}" for leak in list(leaks)[:_MOST_LISTED])
        more = f"\n  and {len(leaks) - _MOST_LISTED} more" * (len(leaks) > _MOST_LISTED)
        raise UsageError(
            f"{what} are also in the test split: {len(leaks)}.{listed}{more}\n"
            "Duplicates, rewordings and translations count as one question, as do items that "
            "share a field named in 'together'. Remove them, or divide with `cog data split`."
        )


def _leak(trained: Item, tested: Item) -> str:
    pair = trained.pair
    how = f" (both have pair = {pair})" if pair and pair == tested.pair else ""
    return printable(f"{trained.id} is test item {tested.id}{how}: {trained.question[:60]!r}")
