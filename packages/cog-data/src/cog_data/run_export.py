"""Writes a run's results as one table, with each question and reply beside them."""

from collections.abc import Iterator
from pathlib import Path

from cog_data.marks import result_cells
from cogcore.errors import UsageError
from cogcore.export import SHEET_SUFFIXES, write_rows
from cogcore.files import MANIFEST, RESULTS, RUN_FILES, refuse_overwrite
from cogcore.runs.folder import RunFolder
from cogcore.runs.option_order import as_asked
from cogcore.types import Result
from cogcore.types.rows import Row, to_row


def run_at(path: Path) -> RunFolder | None:
    """`path` is the folder, or its results file."""
    folder = path.parent if path.name == RESULTS else path
    return RunFolder(folder) if (folder / MANIFEST).is_file() else None


def export_results(run: RunFolder, out: Path) -> int:
    refuse_overwrite(out, *(run.path / name for name in RUN_FILES))
    rows = _result_rows(run, for_sheet=out.suffix.lower() in SHEET_SUFFIXES)
    return write_rows(out, rows, private=True)


def _result_rows(run: RunFolder, for_sheet: bool) -> Iterator[Row]:
    run.manifest()  # Refuses a newer format.
    items = {item.id: item for item in run.items()}
    replies = {slot: reply.text for slot, reply in run.replies()}
    for result in run.results():
        item, response = items.get(result.id), replies.get(result.slot)
        if item is None:
            raise UsageError(f"{run.path} is damaged: it has a result for no item, {result.id!r}.")
        item, row = as_asked(item, result.sample), to_row(result)
        lead = {name: row[name] for name in ("id", "model", "task", "target", "sample")}
        asked = {"question": item.question, "options": dict(item.options), "answer": item.answer}
        found = _sheet_cells(result, response or "") if for_sheet else row
        yield lead | asked | {"response": response} | found


def _sheet_cells(result: Result, response: str) -> Row:
    labels = {f"labels.{name}": label for name, label in result.labels.items()}
    return result_cells(result, response) | {"language": result.language} | labels
