"""Reads a run folder."""

import json
import re
from collections.abc import Container, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import field, frozen

from cogcore.errors import UsageError, refuse_other_version
from cogcore.files import ITEMS, MANIFEST, REPLIES, RESULTS, SUMMARY
from cogcore.runs.data_frames import cells_of, frame_of
from cogcore.scoring.incomplete import why_incomplete
from cogcore.scoring.turns import question_of
from cogcore.types import Item, Reply, Result, Score, Slot
from cogcore.types.rows import Row, from_row, to_row

if TYPE_CHECKING:
    from pandas import DataFrame

FORMAT_VERSION = 1

_PLAIN_ID = re.compile(rb'\{"id": "([^"\\]*)"')


@frozen
class RunFolder:
    """What `run` and `score` return. `RunFolder(path)` opens an earlier run."""

    path: Path = field(converter=Path)

    def manifest(self) -> Row:
        """run.json: `format_version`, `settings`, `dataset` and `versions`."""
        manifest = self._document(MANIFEST)
        refuse_other_version(self.path, manifest.get("format_version"), FORMAT_VERSION)
        return manifest

    def summary(self) -> Row:
        return self._document(SUMMARY)

    def scores(self) -> list[Score]:
        return [from_row(row, Score) for row in self.summary()["scores"]]

    def items(self) -> Iterator[Item]:
        return (from_row(row, Item) for row in self.rows(ITEMS))

    def replies(self) -> Iterator[tuple[Slot, Reply]]:
        """The replies, in order of arrival. A failed request may be followed by its retry."""
        return map(read_reply, self.rows(REPLIES))

    def results(self) -> Iterator[Result]:
        return (from_row(row, Result) for row in self.result_rows())

    def result_rows(self, ids: Container[str] | None = None) -> Iterator[Row]:
        """The first release stored no `incomplete`, so there it is found from the replies."""
        rows = self.rows(RESULTS, ids)
        first = next(rows, None)
        if first is None or "incomplete" in first:
            return chain([first] if first else [], rows)
        format = (self.manifest()["settings"].get("scoring") or {}).get("format", "plain")
        found = {slot: why_incomplete(reply, None, format) for slot, reply in self.replies()}
        return (row | {"incomplete": _incomplete(row, found)} for row in chain([first], rows))

    def scores_frame(self) -> "DataFrame":
        """A row for each score. Where `slice` is missing, the score is of the whole run."""
        return frame_of(map(cells_of, self.scores()), Score)

    def results_frame(self) -> "DataFrame":
        """A row for each reply, as `to_frame` gives it, and its `question` and `response`."""
        return frame_of(self._results_with_texts(), Result)

    def _results_with_texts(self) -> Iterator[Row]:
        questions = {item.id: question_of(item) for item in self.items()}
        responses = {slot: reply.text for slot, reply in self.replies()}
        for each in self.results():
            texts = {"question": questions.get(each.id), "response": responses.get(each.slot)}
            yield cells_of(each) | texts

    def file(self, name: str) -> Path:
        path = self.path / name
        if not path.is_file():
            raise UsageError(f"{self.path} is not a finished run folder: it has no {name}.")
        return path

    def _document(self, name: str) -> Row:
        path = self.file(name)
        return _parse(path.read_bytes(), str(path))

    def rows(self, name: str, ids: Container[str] | None = None) -> Iterator[Row]:
        """The rows of a .jsonl file. With `ids`, other items' rows are skipped, mostly unparsed."""
        path = self.file(name)
        with path.open("rb") as lines:
            for number, line in enumerate(lines, start=1):
                # A last line with no end was torn by a crash.
                if line.endswith(b"\n") and line.strip() and _may_be_among(line, ids):
                    row = _parse(line, f"{path}, line {number}")
                    if ids is None or row.get("id") in ids:
                        yield row


def reply_row(slot: Slot, reply: Reply) -> Row:
    """A line of replies.jsonl."""
    row = to_row(reply)
    return to_row(slot) | {"response": row.pop("text")} | row


def read_reply(row: Row) -> tuple[Slot, Reply]:
    return from_row(row, Slot), from_row({**row, "text": row["response"]}, Reply)


def _incomplete(row: Row, found: Mapping[Slot, str | None]) -> str | None:
    by_text = "truncated" if row.get("status") == "truncated" else None
    return found.get(from_row(row, Slot)) or by_text


def _may_be_among(line: bytes, ids: Container[str] | None) -> bool:
    if ids is None or (plain := _PLAIN_ID.match(line)) is None:
        return True
    return plain[1].decode(errors="replace") in ids


def _parse(content: bytes, place: str) -> Row:
    try:
        row = json.loads(content)
    except ValueError as error:
        raise UsageError(f"{place} is damaged: {error}") from error
    if not isinstance(row, dict):
        raise UsageError(f"{place} is damaged: it is not a JSON object.")
    return row
