"""Gives a user's own sheet back, with what was found in new columns beside each row."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from zipfile import is_zipfile

from cogcore.checking import Checks, Found
from cogcore.export import SHEET_SUFFIXES, write_rows
from cogcore.readers import SourceRow
from cogcore.result_sheet import for_people, quotations, with_place
from cogcore.rows import Row, to_row

MarkedRow = tuple[SourceRow, Mapping[str, str]]

_PREFIXES = ("cog", "cog question")


def write_checks(out: Path, checks: Checks, found: Iterable[Found]) -> None:
    """`found` is what `checks` gives. A sheet of questions comes back as itself, marked."""
    source = Path(checks.source.name)
    if out.suffix.lower() not in SHEET_SUFFIXES:
        write_rows(out, (to_row(checked) for _, checked in found))
    elif checks.conversations or source.suffix.lower() not in SHEET_SUFFIXES:
        write_rows(out, map(_result_row, found))
    elif out.suffix.lower() == ".xlsx" and is_zipfile(source):
        from cogcore.workbook.marked import write_marked

        write_marked(source, out, _marked_rows(checks, found))
    else:
        write_rows(out, ({**row.cells, **marks} for row, marks in _marked_rows(checks, found)))


def _result_row(found: Found) -> Row:
    item, checked = found
    asked = {"question": item.question, "answer": item.answer, "response": item.response}
    results = for_people(checked, item.response or "")
    return {"id": item.id, "target": checked.target} | asked | results


def _marked_rows(checks: Checks, found: Iterable[Found]) -> Iterator[MarkedRow]:
    rest, rows = iter(found), checks.source.rows()
    while of_one_row := list(islice(rest, 1 + checks.questions)):
        yield next(rows), _marks(of_one_row)


def _marks(of_one_row: Sequence[Found]) -> dict[str, str]:
    marks = {
        f"{prefix} {name}": text
        for prefix, found in zip(_PREFIXES, of_one_row, strict=False)
        for name, text in _findings(found).items()
    }
    checked = of_one_row[0][1]
    detail = checked.reason if checked.status == "undecided" else checked.extracted
    is_plain = checked.status == "correct" or not detail
    return marks | {"cog answer": (checked.status or "") + ("" if is_plain else f": {detail}")}


def _findings(found: Found) -> dict[str, str]:
    item, checked = found
    named = {point.id: with_place(point, checked) for point in checked.points}
    return {
        "verdict": checked.placement or "no target grade",
        "not yet taught": "\n".join(named[id] for id in checked.above),
        "evidence": quotations(checked, item.response or ""),
        "points": "\n".join(named.values()),
    }
