"""Writes items so that they read back as the same items."""

import json
from collections.abc import Iterable
from pathlib import Path

from cogcore.export import SHEET_SUFFIXES, write_rows
from cogcore.types import Item
from cogcore.types.rows import Row, to_row


def write_items(out: Path, items: Iterable[Item], *, private: bool = False) -> int:
    """Writes the format that the suffix names, and returns the number of items."""
    for_sheet = out.suffix.lower() in SHEET_SUFFIXES
    return write_rows(out, map(sheet_row if for_sheet else to_row, items), private=private)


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
