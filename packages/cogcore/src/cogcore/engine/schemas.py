"""JSON schemas for `Request.json_schema`, in the subset that strict servers accept.

A small model fills whatever room it has, so lists and free remarks are given a bound.
"""

from collections.abc import Iterable, Mapping
from typing import Any

Schema = Mapping[str, Any]


def record(fields: Mapping[str, Schema]) -> Schema:
    """The model writes the fields in this order, so put reasons before conclusions."""
    return {
        "type": "object",
        "properties": dict(fields),
        "required": list(fields),
        "additionalProperties": False,
    }


def string(longest: int | None = None) -> Schema:
    return {"type": "string"} | ({"maxLength": longest} if longest else {})


def one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(values)}


def integer(lowest: int, highest: int) -> Schema:
    return {"type": "integer", "minimum": lowest, "maximum": highest}


def array(entry: Schema, most: int, fewest: int = 0) -> Schema:
    return {"type": "array", "items": entry, "minItems": fewest, "maxItems": most}
