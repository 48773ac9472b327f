"""An uploaded question bank: its columns, its results, and the marked workbook."""

from base64 import b64encode
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import BadZipFile, ZipFile, is_zipfile

from attrs import frozen

from cog_serve import limits
from cog_serve.errors import HttpError, too_large
from cog_serve.messages import encoded
from cog_serve.page.views import view_of
from cogcore.errors import UsageError
from cogcore.limits import MEGABYTE
from cogcore.readers import SourceRow, read_rows
from cogcore.readers.layout import NO_COLUMN, find_layout
from cogcore.scoring.check import CheckedItem, Checks
from cogcore.spool import batched
from cogcore.types.rows import Row

SUFFIXES = (".xlsx", ".docx", ".csv", ".tsv")
FIELDS = ("question", "response", "answer", "grade", "unit")
_SAMPLES = 3
_LONGEST_SAMPLE = 120
_RESULTS_AT_ONCE = 64


@frozen
class Upload:
    name: str
    """As the browser gave it. It is shown in messages, and is never used as a path."""
    content: bytes

    @contextmanager
    def saved(self) -> Iterator[Path]:
        """In a private folder, which is deleted after the block."""
        suffix = PurePath(self.name).suffix.lower()
        if suffix not in SUFFIXES:
            raise HttpError(415, "file_type", f"Save it as one of: {', '.join(SUFFIXES)}.")
        with TemporaryDirectory(prefix="cog-upload-") as folder:
            (path := Path(folder, f"bank{suffix}")).write_bytes(self.content)
            try:
                _check_unpacked_size(path)
                yield path
            except UsageError as error:
                raise UsageError(self.named_in(str(error), path)) from None

    def named_in(self, message: str, path: Path) -> str:
        return message.replace(str(path), self.name)


def columns_of(upload: Upload) -> Row:
    """Each with a few of its cells, and the one that `cog check` would take for each field."""
    with upload.saved() as path:
        rows = _rows(path)
    samples: dict[str, list[str]] = {}
    for row in rows:
        for name, cell in row.cells.items():
            shown = samples.setdefault(name, [])
            if len(shown) < _SAMPLES and cell not in (None, ""):
                shown.append(str(cell)[:_LONGEST_SAMPLE])
    places = {name: place.column for name, place in find_layout([*samples], {}).places.items()}
    places.setdefault("response", places.get("solutions", ""))
    guessed = {name: places.get(name, "") for name in FIELDS}
    return {"rows": len(rows), "columns": list(samples.items()), "guessed": guessed}


def checked_bank(
    upload: Upload, chosen: Mapping[str, str], flags: Mapping[str, Any]
) -> Generator[bytes]:
    """JSON Lines: the total, then the results in batches, then the marked file.

    `chosen` has the columns that the teacher changed. An empty name means that there is none.
    """
    fields = {name: column or NO_COLUMN for name, column in chosen.items()}
    if "response" in fields:
        fields["solutions"] = NO_COLUMN
    with upload.saved() as path:
        rows = _rows(path)
        checks = Checks(None, path, "", None, {**flags, "fields": fields}, on_warning=_ignore)
        # Advice about flags is of no use on a page.
        named = [upload.named_in(each, path) for each in checks.items.warnings if "--" not in each]
        yield json_line({"total": len(checks), "warnings": named})
        found: list[CheckedItem] = []
        if checks.conversations:
            raise UsageError("It holds conversations. Check those with cog check --data.")
        placed = zip(checks, _places(rows, checks.questions), strict=True)
        for batch in batched(placed, _RESULTS_AT_ONCE):
            found += [each for each, _ in batch]
            views = [view_of(checks.scorer, *each) | {"place": place} for each, place in batch]
            yield json_line({"results": views})
        marked = path.with_name("marked.docx" if path.suffix == ".docx" else "marked.xlsx")
        checks.write(marked, found)
        content = b64encode(marked.read_bytes()).decode()
    yield json_line({"marked": content, "suffix": marked.suffix})


def _rows(path: Path) -> list[SourceRow]:
    rows = list(islice(read_rows(path), limits.BANK_ROWS + 1))
    if len(rows) > limits.BANK_ROWS:
        raise too_large("The bank", f"{limits.BANK_ROWS:,} rows")
    if not rows:
        raise UsageError(f"{path} has no rows.")
    return rows


def _places(rows: list[SourceRow], with_questions: bool) -> Iterator[Row]:
    """Where a teacher finds each checked text in the file."""
    has_sheets = len({row.origin for row in rows}) > 1
    for row in rows:
        id = find_layout([*row.cells], {}).places.get("id")
        sheet = row.origin.partition(", sheet ")[2].strip("'") if has_sheets else None
        number = None if row.origin.endswith(".docx") else row.number
        place = {"sheet": sheet, "row": number, "id": id and id.get(row.cells)}
        yield from [place, place | {"is_question": True}][: 1 + with_questions]


def _check_unpacked_size(path: Path) -> None:
    if is_zipfile(path):
        with suppress(BadZipFile), ZipFile(path) as archive:  # The reader says that it is damaged.
            if sum(each.file_size for each in archive.infolist()) > limits.UNPACKED_BANK_BYTES:
                limit = f"{limits.UNPACKED_BANK_BYTES // MEGABYTE} MB"
                raise too_large("The bank, once unpacked,", limit)


def json_line(value: Row) -> bytes:
    return encoded(value) + b"\n"


def _ignore(warning: str) -> None:
    """A warning may quote the file, so it is not printed."""
