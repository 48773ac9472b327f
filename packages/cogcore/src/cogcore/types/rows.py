"""Converts values to and from the JSON objects that cog stores."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

from cogcore.types import Item, Solution

T = TypeVar("T")
Row = dict[str, Any]

_converter = make_converter()


def _keep_unknown_fields(cls: type[Item | Solution]) -> None:
    """In a row, `extra` is spread beside the known fields, and empty fields are absent."""
    structure = _converter.get_structure_hook(cls)
    unstructure = _converter.get_unstructure_hook(cls)
    known = {field.name for field in cls.__attrs_attrs__} - {"extra"}

    def from_flat(row: Mapping[str, Any], _: object) -> Any:
        extra = {name: value for name, value in row.items() if name not in known}
        return structure({**row, "extra": extra}, cls)

    def to_flat(value: Item | Solution) -> Row:
        row = unstructure(value)
        extra = row.pop("extra")
        kept = {name: cell for name, cell in row.items() if cell not in (None, [], {}, ())}
        return kept | {name: cell for name, cell in extra.items() if name not in known}

    _converter.register_structure_hook(cls, from_flat)
    _converter.register_unstructure_hook(cls, to_flat)


_keep_unknown_fields(Solution)
_keep_unknown_fields(Item)


def to_row(value: object) -> Row:
    row: Row = _converter.unstructure(value)
    return row


def from_row(row: Mapping[str, Any], cls: type[T]) -> T:
    """For rows that cog wrote. Users' files go through `cogcore.readers`."""
    return _converter.structure(row, cls)


def to_line(row: Mapping[str, Any]) -> str:
    """One line of JSON Lines that is always valid UTF-8, even with a lone surrogate."""
    line = json.dumps(row, ensure_ascii=False)
    return line.encode("utf-8", "backslashreplace").decode() + "\n"
