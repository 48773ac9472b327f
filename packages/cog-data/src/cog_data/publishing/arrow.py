"""Items as Parquet files that share one schema."""

import json
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import pyarrow
import pyarrow.parquet

from cogcore.types import Item
from cogcore.types.rows import Row, to_row

_NAMING_REVIEWERS = ("review", "reviewer", "reviewed_by")


def parquet_of(splits: Mapping[str, Sequence[Item]]) -> tuple[dict[str, bytes], list[str]]:
    """Each split's file, and the names of the columns."""
    rows = [_anonymous(to_row(item)) for items in splits.values() for item in items]
    names = dict.fromkeys(name for row in rows for name in row)
    table = pyarrow.table({name: _column([row.get(name) for row in rows]) for name in names})
    files, start = {}, 0
    for name, items in splits.items():
        pyarrow.parquet.write_table(table.slice(start, len(items)), packed := BytesIO())
        files[name], start = packed.getvalue(), start + len(items)
    return files, table.column_names


def _anonymous(row: Row) -> Row:
    kept = {name: cell for name, cell in row.items() if name not in _NAMING_REVIEWERS}
    if "solutions" in kept:
        kept["solutions"] = [_anonymous(each) for each in kept["solutions"]]
    return kept


def _column(cells: Sequence[Any]) -> Any:
    """Cells that have no one type in Parquet are kept as JSON text."""
    try:
        column = pyarrow.array(cells)
    except (pyarrow.ArrowException, OverflowError, UnicodeError):
        column = None
    if column is None or "struct<>" in str(column.type):
        return pyarrow.array([None if cell is None else _as_text(cell) for cell in cells])
    return column


def _as_text(cell: Any) -> str:
    text = cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode()
