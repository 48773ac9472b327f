"""Gives a user's own sheet or document back, with what was found beside each row."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from zipfile import is_zipfile

from cog_data.marks import cells_beside, result_cells
from cogcore.errors import UsageError
from cogcore.export import SHEET_SUFFIXES, write_rows
from cogcore.readers import SourceRow
from cogcore.readers.sources import RowSource, open_source
from cogcore.scoring.check import CheckedItem
from cogcore.spool import batched
from cogcore.types.rows import Row, to_row

MarkedRow = tuple[SourceRow, Mapping[str, str]]


def write_checks(
    out: Path, opened: RowSource, found: Iterable[CheckedItem], per_row: int | None
) -> None:
    """A sheet comes back as itself, marked, if each of its rows gave `per_row` results."""
    source = Path(opened.name)
    if out.suffix.lower() in SHEET_SUFFIXES and _holds_corrections(out):
        raise UsageError(
            f"{out} has entries under 'cog correction', which would be lost. "
            "Choose another name, or delete it once `cog kg correct` has read it."
        )
    if out.suffix.lower() == ".docx":
        _write_document(out, source, found, per_row)
    elif out.suffix.lower() not in SHEET_SUFFIXES:
        write_rows(out, (to_row(checked) for _, checked in found))
    elif per_row is None or source.suffix.lower() not in SHEET_SUFFIXES:
        write_rows(out, map(_result_row, found))
    else:
        _write_sheet(out, source, _marked_rows(opened, found, per_row))


def _holds_corrections(sheet: Path) -> bool:
    with suppress(UsageError):
        rows = open_source(sheet).rows() if sheet.is_file() else ()
        return any(row.cells.get("cog correction") not in (None, "") for row in rows)
    return False


def _write_document(
    out: Path, source: Path, found: Iterable[CheckedItem], per_row: int | None
) -> None:
    if per_row is None or source.suffix.lower() != ".docx":
        raise UsageError(f"Cannot write {out}: only a bank in a .docx file comes back as one.")
    from cog_data.word.comments import write_commented

    write_commented(source, out, batched(found, per_row))


def _write_sheet(out: Path, source: Path, rows: Iterable[MarkedRow]) -> None:
    if out.suffix.lower() == ".xlsx" and is_zipfile(source):
        from cog_data.workbook.marked import write_marked

        write_marked(source, out, rows)
    else:
        write_rows(out, ({**row.cells, **marks} for row, marks in rows))


def _result_row(found: CheckedItem) -> Row:
    item, checked = found
    asked = {"question": item.question, "answer": item.answer, "response": item.response}
    results = result_cells(checked, item.response or "")
    return {"id": item.id, "target": checked.target} | asked | results


def _marked_rows(
    opened: RowSource, found: Iterable[CheckedItem], per_row: int
) -> Iterator[MarkedRow]:
    rows = opened.rows()
    return ((next(rows), cells_beside(of_one_row)) for of_one_row in batched(found, per_row))
