"""Walks a step's settings, through their tables and lists."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cogcore.settings import Address

_USERS_OWN = ("options", "fields", "trl", "weights", "fail_under", "fail_over", "max_drops")
"""Tables whose keys are not settings, whatever they are called."""


class Leaf(NamedTuple):
    address: Address
    value: Any
    table: Mapping[str, Any]
    """The settings beside it."""

    @property
    def key(self) -> str:
        return next(part for part in reversed(self.address) if isinstance(part, str))

    @property
    def title(self) -> str:
        return ".".join(part for part in self.address if isinstance(part, str))


def leaves(table: Mapping[str, Any], at: Address = ()) -> Iterator[Leaf]:
    for key, value in table.items():
        listed = isinstance(value, list | tuple)
        for index, each in enumerate(value if listed else [value]):
            address = (*at, key, index) if listed else (*at, key)
            if isinstance(each, Mapping) and key not in _USERS_OWN:
                yield from leaves(each, address)
            else:
                yield Leaf(address, each, table)


def without(value: Any, address: Address) -> Any:
    first, *rest = address
    copy = dict(value) if isinstance(value, Mapping) else list(value)
    if rest:
        copy[first] = without(value[first], tuple(rest))  # type: ignore[index]
    else:
        del copy[first]  # type: ignore[arg-type]
    return copy


def points_into(value: object, folders: Iterable[Path]) -> bool:
    """Whether it is a path, or a model such as hf:PATH, within one of the folders."""
    if not isinstance(value, str | Path):
        return False
    paths = [Path(each).absolute() for each in (value, str(value).partition(":")[2])]
    return any(path.is_relative_to(folder.absolute()) for folder in folders for path in paths)
