"""Reads settings into a `TypedDict` or an attrs class, and lists every mistake with its place."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from cattrs import ForbiddenExtraKeysError, IterableValidationError

from cogcore.errors import UsageError, unknown_name
from cogcore.settings.converter import TableError, converter, setting_name
from cogcore.terminal import printable

T = TypeVar("T")
Address = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""
ValueReader = Callable[[Any], Any]
"""Reads one value, or raises `ValueError` with what it should be."""


class Mistake(NamedTuple):
    address: Address
    message: str


class SettingsError(UsageError):
    def __init__(self, message: str, mistakes: tuple[Mistake, ...] = ()) -> None:
        super().__init__(message)
        self.mistakes = mistakes


def structure(
    kind: type[T],
    written: object,
    where: str | Callable[[Address], str] = "",
    *,
    noun: str = "setting",
    from_text: bool = False,
) -> T:
    """`where` opens each mistake's line: a file's name, say, or a function that adds the line."""
    try:
        return converter(from_text=from_text).structure(written, kind)
    except (ValueError, IterableValidationError) as error:
        mistakes = tuple(mistakes_in(error, (), "", noun))
    lines = (
        ": ".join(filter(None, [where if isinstance(where, str) else where(address), message]))
        for address, message in mistakes
    )
    raise SettingsError(printable("\n".join(dict.fromkeys(lines))), mistakes)


def reader(annotation: Any, *, from_text: bool = False) -> ValueReader:
    def read(value: object) -> Any:
        try:
            return converter(from_text=from_text).structure(value, annotation)
        except IterableValidationError as group:
            error: Exception = group
            while isinstance(error, IterableValidationError):
                error = error.exceptions[0]
            raise error from None

    return read


def mistakes_in(error: Exception, at: Address, name: str, noun: str) -> Iterator[Mistake]:
    if isinstance(error, TableError):
        yield from _in_table(error, at, noun)
    elif isinstance(error, IterableValidationError):
        for inner, note in error.group_exceptions()[0]:
            yield from mistakes_in(inner, (*at, note.index), name, noun)
    elif isinstance(error, UsageError):
        yield Mistake(at, str(error))
    elif isinstance(error, ValueError):
        subject = f"The {noun} '{name}'" if name else "It"
        yield Mistake(at, f"{subject} should be {error}.")
    else:
        raise error


def _in_table(table: TableError, at: Address, noun: str) -> Iterator[Mistake]:
    of_keys, others = table.found.group_exceptions()
    for error, note in of_keys:
        key = table.spelling.get(note.name, note.name)
        if isinstance(error, KeyError):
            yield Mistake(at, f"The {noun} '{key}' is missing.")
        else:
            yield from mistakes_in(error, (*at, key), key, noun)
    for error in others:
        if not isinstance(error, ForbiddenExtraKeysError):
            yield Mistake(at, str(error))  # From the class's own validators.
            continue
        for key in (key for name, key in table.spelling.items() if name in error.extra_fields):
            twice = f"The {noun} '{key}' is given twice, under two spellings."
            is_known = setting_name(key, table.known) in table.known
            unknown = unknown_name(noun, str(key), table.known)
            yield Mistake((*at, key), twice if is_known else str(unknown))
