"""Finds the JSON in a reply: fenced, among prose, with trailing commas or Python's quotes."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

_OPENER = re.compile(r"[\[{]")
_STRING = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(_STRING + r"|(?<!\w)'(?:[^'\\\n]|\\.)*'|[\[\]{}]", re.DOTALL)
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,\s*(?=[\]}}])", re.DOTALL)
_LONE_BACKSLASH = re.compile(r'(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\')
_WIDE_PUNCTUATION = str.maketrans("“”：，", '"":,')
# Keeps the search linear in a reply that is all brackets.
_MOST_OPENERS = 200


def json_values(text: str) -> list[Any]:
    """The outermost objects and lists, likeliest first: objects before lists, late before early."""
    found = [value for value in islice(_candidates(text), _MOST_OPENERS) if value is not None]
    found.reverse()
    return sorted(found, key=lambda value: not (value and isinstance(value, dict)))


def _candidates(text: str) -> Iterator[Any]:
    position = 0
    while opener := _OPENER.search(text, position):
        end = _closing(text, opener.start())
        value = _read(text[opener.start() : end]) if end else None
        position = opener.end() if value is None else end
        yield value


def _closing(text: str, start: int) -> int:
    """Where the bracket at `start` is closed, or 0."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth == 0:
            return token.end()
    return 0


def _read(source: str) -> Any:
    for attempt in source, _tidy(source), _tidy(source.translate(_WIDE_PUNCTUATION)):
        with suppress(ValueError, RecursionError):
            return json.loads(attempt, strict=False)
    with (
        warnings.catch_warnings(action="ignore"),
        suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
    ):
        # Reads literals only, and runs nothing. The round trip refuses what JSON cannot hold.
        return json.loads(json.dumps(ast.literal_eval(source)))
    return None


def _tidy(source: str) -> str:
    source = _LONE_BACKSLASH.sub(lambda match: match[1] or "\\\\", source)
    for pattern in _COMMENT, _TRAILING_COMMA:
        source = pattern.sub(lambda match: match[1] or "", source)
    return source
