"""What is wrong with a file, and where."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import NamedTuple

from cogcore.errors import UsageError

_LISTED = 50


class Location(NamedTuple):
    file: str
    line: int = 0
    counted_in: str = "line"

    def __str__(self) -> str:
        return f"{self.file}, {self.counted_in} {self.line}" if self.line else self.file


class Fault(NamedTuple):
    place: Location
    message: str
    warning: bool = False

    def __str__(self) -> str:
        text = f"{self.place}: {'warning: ' if self.warning else ''}{self.message}"
        return "".join(each if each.isprintable() else " " for each in text)


class FaultList(list[Fault]):
    """Collects faults, so that a file's author sees them all at once."""

    def add(self, place: Location, message: str) -> None:
        self.append(Fault(place, message))

    def unknown(
        self, place: Location, kind: str, name: str, known: Collection[str], advice: str = ""
    ) -> None:
        # Searching for a suggestion is slow, and a file may hold thousands of faults.
        close = get_close_matches(name[:80].lower(), known, n=1) if len(self) < _LISTED else []
        hint = f"Did you mean '{close[0]}'?" if close else advice
        self.add(place, f"unknown {kind} {quoted(name)}. {hint}".rstrip())


class FaultsError(UsageError):
    """Keeps the faults apart from its message, for `cog kg validate` to list."""

    def __init__(self, message: str, faults: Iterable[Fault] = ()) -> None:
        super().__init__(message)
        self.faults = faults


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def refusal(source: object, faults: Iterable[Fault]) -> FaultsError:
    ordered = sorted(set(faults))
    heading = [f"{source} has {len(ordered):,} faults:"] if len(ordered) > 1 else []
    lines = [*heading, *map(str, ordered[:_LISTED])]
    if (more := len(ordered) - _LISTED) > 0:
        lines.append(f"and {more:,} more. For a curriculum, `cog kg validate` lists them all.")
    return FaultsError("\n  ".join(lines), ordered)
