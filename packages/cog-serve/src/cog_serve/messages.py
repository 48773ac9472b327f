"""JSON in and out."""

import json
from collections.abc import Mapping

from starlette.responses import Response

from cogcore import limits
from cogcore.errors import UsageError
from cogcore.types.rows import Row


def parse_object(content: bytes | str) -> Row | None:
    try:
        parsed = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return parsed if isinstance(parsed, dict) else None


def request_object(content: bytes) -> Row:
    parsed = parse_object(content)
    if parsed is None:
        raise UsageError("The body should be one JSON object, in UTF-8.")
    if limits.too_deep(parsed):
        raise UsageError(f"The body cannot be read: {limits.TOO_DEEP}")
    return parsed


def encoded(value: object) -> bytes:
    """Valid UTF-8, even with a lone surrogate."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")


def json_response(
    value: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(encoded(value), status, headers, "application/json")
