"""Rewrites a dataset in the item format, or a run's results as a table."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from attrs import frozen

from cogcore import run_folder
from cogcore.errors import UsageError
from cogcore.export import SHEET_SUFFIXES, refuse_overwrite, write_rows
from cogcore.option_order import as_asked
from cogcore.readers.dataset import read_items
from cogcore.result_sheet import for_people
from cogcore.rows import Row, to_row
from cogcore.run_folder import RunFolder
from cogcore.types import Item, Result

_RUN_FILES = (
    run_folder.MANIFEST,
    run_folder.ITEMS,
    run_folder.REPLIES,
    run_folder.RESULTS,
    run_folder.SUMMARY,
)


@frozen
class Converted:
    count: int
    noun: str
    warnings: tuple[str, ...] = ()


def convert(source: str, out: Path, fields: Mapping[str, str]) -> Converted:
    if run := _run_of(Path(source)):
        if fields:
            raise UsageError(f"{source} is a run, whose fields are fixed. Leave out --field.")
        refuse_overwrite(out, *(run.path / name for name in _RUN_FILES))
        for_sheet = out.suffix.lower() in SHEET_SUFFIXES
        return Converted(write_rows(out, _result_rows(run, for_sheet)), "result")
    refuse_overwrite(out, source)
    dataset = read_items(source, fields=fields, need="either")
    return Converted(write_items(out, dataset), "item", dataset.warnings)


def write_items(out: Path, items: Iterable[Item]) -> int:
    """In the form that the suffix names, so that they read back as the same items."""
    for_sheet = out.suffix.lower() in SHEET_SUFFIXES
    return write_rows(out, map(sheet_row if for_sheet else to_row, items))


def _run_of(path: Path) -> RunFolder | None:
    folder = path.parent if path.name == run_folder.RESULTS else path
    return RunFolder(folder) if (folder / run_folder.MANIFEST).is_file() else None


def sheet_row(item: Item) -> Row:
    """Columns that a person can edit, and that read back as the same item."""
    row = to_row(item)
    row.pop("options", None)
    row.pop("labels", None)
    if item.options:
        last = ord(max(item.options))
        letters = map(chr, range(ord("A"), max(last, ord("B")) + 1))
        row |= {f"option {letter}": item.options.get(letter) for letter in letters}
    row |= {f"labels.{name}": label for name, label in item.labels.items()}
    if [list(each) for each in row.get("solutions", ())] == [["text"]]:
        row["solutions"] = item.solutions[0].text
    return {name: _as_json(cell) for name, cell in row.items()}


def _as_json(cell: object) -> object:
    return json.dumps(cell, ensure_ascii=False) if isinstance(cell, list | tuple | dict) else cell


def _result_rows(run: RunFolder, for_sheet: bool) -> Iterator[Row]:
    run.manifest()
    items = {item.id: item for item in run.items()}
    replies = {slot: reply.text for slot, reply in run.replies()}
    for result in run.results():
        item, response = items.get(result.id), replies.get(result.slot)
        if item is None:
            raise UsageError(f"{run.path} is damaged: it has a result for no item, {result.id!r}.")
        item, row = as_asked(item, result.sample), to_row(result)
        lead = {name: row[name] for name in ("id", "model", "task", "target", "sample")}
        asked = {"question": item.question, "options": dict(item.options), "answer": item.answer}
        found = _for_people(result, response or "") if for_sheet else row
        yield lead | asked | {"response": response} | found


def _for_people(result: Result, response: str) -> Row:
    labels = {f"labels.{name}": label for name, label in result.labels.items()}
    return for_people(result, response) | {"language": result.language} | labels
