"""Writes rows as JSON, or as CSV in which text stays text."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from cogcore.export import Rows, guarded_cell
from cogcore.spool import ValueSpool
from cogcore.types.rows import to_line


def write_jsonl(path: Path, rows: Rows) -> int:
    count = 0
    with path.open("w", encoding="utf-8", newline="") as file:
        for row in rows:
            file.write(to_line(dict(row)))
            count += 1
    return count


def write_json(path: Path, rows: Rows) -> int:
    count = 0
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("[")
        for count, row in enumerate(rows, start=1):
            file.write(f"{',' * (count > 1)}\n{to_line(dict(row))[:-1]}")
        file.write("\n]\n")
    return count


def _write_delimited(path: Path, rows: Rows, delimiter: str) -> int:
    header, body, count = table_of(rows)
    # Without the byte-order mark Excel reads the file in the system's old encoding.
    with path.open("w", encoding="utf-8-sig", newline="") as f:
        writer = csv.writer(f, delimiter=delimiter)
        writer.writerow(map(guarded_cell, header))
        writer.writerows(map(guarded_cell, cells) for cells in body)
    return count


write_csv = partial(_write_delimited, delimiter=",")
write_tsv = partial(_write_delimited, delimiter="\t")


def table_of(rows: Rows) -> tuple[list[str], Iterator[list[Any]], int]:
    """Any row may add a column, so the rows wait on disk until the header is known."""
    header: dict[str, None] = {}
    count = 0
    spool = ValueSpool[dict[str, Any]]()
    for row in rows:
        cells = {_cell(str(name)): _cell(value) for name, value in row.items()}
        header |= dict.fromkeys(cells)
        spool.append(cells)
        count += 1
    return list(header), ([cells.get(name) for name in header] for cells in spool), count


def _cell(value: Any) -> Any:
    # A sheet keeps only 15 digits of a number.
    if value is None or (isinstance(value, int | float) and abs(value) < 1e15):
        return value
    return _readable(value).encode(errors="backslashreplace").decode()


def _readable(value: Any) -> str:
    """A flat list or map is spelt out. Anything deeper is JSON, which can be read back."""
    if isinstance(value, Mapping) and _flat(value.values()):
        return "\n".join(f"{name}: {each}" for name, each in value.items())
    if isinstance(value, list | tuple) and _flat(value):
        return "; ".join(map(str, value))
    if isinstance(value, Mapping | list | tuple):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def _flat(values: Iterable[Any]) -> bool:
    return not any(isinstance(each, Mapping | list | tuple) for each in values)
