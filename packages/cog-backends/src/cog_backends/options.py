"""Reads `Model.options` into a backend's own frozen class, refusing what it does not know."""

import json
import math
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from attrs import field, fields_dict

from cogcore.errors import UsageError, unknown_name
from cogcore.types import Model

T = TypeVar("T")


def option(parse: Callable[[Any], Any], default: Any = None) -> Any:
    """A field of an options class. `parse` takes a TOML value, or its spelling in a flag."""
    return field(default=default, metadata={"parse": parse})


def read_options(kind: type[T], model: Model) -> T:
    known = fields_dict(kind)  # type: ignore[arg-type]
    values = {}
    for name, value in model.options.items():
        if name not in known:
            raise unknown_name(f"{model.backend} option", name, known)
        try:
            values[name] = known[name].metadata["parse"](value)
        except ValueError as error:
            raise UsageError(f"The option '{name}' of {model.spec} should be {error}.") from None
    return kind(**values)


def text(value: object) -> str:
    if not isinstance(value, str) or not value:
        raise ValueError("text")
    return value


def flag(value: object) -> bool:
    value = _unspelt(value)
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


def amount(value: object) -> float:
    value = _unspelt(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise ValueError("a number, 0 or more")
    return float(value)


def count(value: object) -> int:
    value = _unspelt(value)
    if isinstance(value, bool) or not isinstance(value, int) or value < 1:
        raise ValueError("a whole number, 1 or more")
    return value


def table(value: object) -> dict[str, Any]:
    value = _unspelt(value)
    if not isinstance(value, Mapping):
        raise ValueError('a table or a JSON object, such as {"name": 1}')
    return dict(value)


def one_of(*choices: str) -> Callable[[object], str]:
    def parse(value: object) -> str:
        if value not in choices:
            raise ValueError(f"one of {', '.join(choices)}")
        return str(value)

    return parse


def _unspelt(value: object) -> object:
    if not isinstance(value, str):
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value
