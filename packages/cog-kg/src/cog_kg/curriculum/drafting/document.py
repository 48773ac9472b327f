"""Has a model list the points in a standards document."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cog_kg.curriculum import taught
from cog_kg.curriculum.builtin import nearest_builtin
from cog_kg.curriculum.drafting.draft import one_line
from cog_kg.curriculum.drafting.passages import Excerpt, passages
from cog_kg.prompting import listed, render
from cogcore import limits
from cogcore.curricula import load_curriculum
from cogcore.engine import Client, Failure, schemas
from cogcore.errors import IncompleteError, UsageError
from cogcore.readers import detect_language, parse_grade
from cogcore.terminal import note, warn
from cogcore.text import read_text
from cogcore.types import Message, Point, Request

_FILE_BYTES = 2 * limits.MEGABYTE
_NOT_TEXT = (".pdf", ".doc", ".docx", ".odt", ".xlsx", ".xls")
_NAME = schemas.string(100)
_POINT = {
    "name": _NAME,
    "grade": schemas.integer(1, 12),
    "standard": _NAME,
    "description": schemas.string(400),
    "category": _NAME,
    "subfield": _NAME,
    "terms": schemas.array(_NAME, 4),
    "prerequisites": schemas.array(_NAME, 4),
}
_SCHEMA = schemas.record({"points": schemas.array(schemas.record(_POINT), 60)})


def read_document(path: Path, client: Client, grade: int | None = None) -> list[Point]:
    parts = passages(_text(path), grade)
    note(f"Asking {client.model.spec} about {path}. Passages: {len(parts):,}.")
    requests = [
        Request((Message("user", _prompt(each)),), client.model.sampling, json_schema=_SCHEMA)
        for each in parts
    ]
    answers = client.ask_structured(requests, lambda value, at: _points(value, parts[at]))
    points, warnings = list[Point](), list[str]()
    for passage, answer in zip(parts, answers, strict=True):
        if not isinstance(answer, Failure):
            points += answer
        elif answer.request_failed:
            raise IncompleteError(f"{answer.reason}\nRun the same command again to go on.")
        else:
            warnings += [f"{path}, line {passage.line}: this passage is left out. {answer.reason}"]
    if not points:
        advice = "Try a stronger --model, or --grade if the document names no grades."
        raise UsageError(" ".join([f"The model found no points in {path}.", *warnings[:1], advice]))
    warn(*warnings)
    return points


def _text(path: Path) -> str:
    if path.suffix.lower() in _NOT_TEXT:
        raise UsageError(f"{path}: save the document as plain text, Markdown or CSV first.")
    limits.refuse_size(path, path.stat().st_size, _FILE_BYTES)
    if not (text := read_text(path)).strip():
        raise UsageError(f"{path} is empty.")
    return text


def _prompt(passage: Excerpt) -> str:
    """The built-in's categories keep those of separate passages alike."""
    language = detect_language(passage.text)
    usual = taught(load_curriculum(nearest_builtin(language)))
    categories = list(dict.fromkeys(point.category for point in usual))
    context = {"text": passage.text, "grade": passage.grade, "categories": categories}
    return render("build_points", language, **context)


def _points(value: Any, passage: Excerpt) -> list[Point]:
    entries = listed(value, "points")
    if not all(isinstance(each, dict) for each in entries):
        raise ValueError("Each point should be an object.")
    return [_point(each, passage) for each in entries]


def _point(entry: Mapping[str, Any], passage: Excerpt) -> Point:
    if not (name := _words(entry.get("name"))):
        raise ValueError('Each point needs a "name" that says what it teaches.')
    standard = _words(entry.get("standard"))
    return Point(
        id="",
        name=name,
        grade=passage.grade or parse_grade(entry.get("grade")),
        category=_words(entry.get("category")),
        subfield=_words(entry.get("subfield")),
        description=_words(entry.get("description")),
        standard=standard if standard in one_line(passage.text) else "",
        prerequisites=_list(entry.get("prerequisites")),
        terms=_list(entry.get("terms")),
    )


def _words(value: object) -> str:
    """Empty for anything that is not text, such as the prompt's own "..."."""
    text = one_line(str(value)) if isinstance(value, str | int | float) else ""
    return text if any(map(str.isalnum, text)) else ""


def _list(value: object) -> tuple[str, ...]:
    values: Sequence[object] = value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(filter(None, map(_words, values))))
