"""Reads a corrections file, and adds to one."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from attrs import astuple

from cog_kg.corrections.matching import normalised
from cog_kg.faults import FaultList, Location, quoted, refusal
from cogcore.curricula import curriculum_ids, load_curriculum
from cogcore.errors import UsageError
from cogcore.files import write_text
from cogcore.readers import SourceRow, read_rows
from cogcore.readers.labels import yes_or_no
from cogcore.terminal import counted, first_few, warn
from cogcore.text import read_text
from cogcore.types import Correction
from cogcore.types.rows import Row, to_line

_EXAMPLE = '{"text": "the butterfly trick", "point": "proportion", "uses": true}'


class _Line(NamedTuple):
    correction: Correction
    place: Location
    curriculum: str


def read_corrections(path: str | Path, curriculum: str | None = None) -> tuple[Correction, ...]:
    """Sorted, so that the order of the lines changes no hash. Raises with every fault."""
    faults = FaultList()
    lines = _lines(Path(path), faults)
    for line in lines.values():
        _check_point(line, curriculum, faults)
    if faults:
        raise refusal(path, faults)
    found = sorted((line.correction for line in lines.values()), key=astuple)
    if curriculum and (lacking := [c.point for c in found if not _has(curriculum, c.point)]):
        names = first_few(list(dict.fromkeys(lacking)), 5)
        warn(f"{path}: {curriculum} has no such points, so their lines do nothing: {names}.")
    return tuple(found)


def add_corrections(path: Path, rows: Iterable[Row]) -> str:
    """Appends the rows that are new, and says what it did. The file's own lines always stay."""
    if path.suffix.lower() != ".jsonl":
        raise UsageError(f"Corrections are JSON Lines, so the name {path} should end in .jsonl.")
    faults, added = FaultList(), []
    lines = _lines(path, faults) if path.exists() else {}
    if faults:
        raise refusal(path, faults)
    for row in rows:
        new = _Line(Correction(row["text"], row["point"], row["uses"]), Location(str(path)), "")
        if (old := lines.setdefault(_key(new.correction), new)) is new:
            added.append(to_line(row))
        elif old.correction.uses != new.correction.uses:
            warn(f"{old.place} says the opposite of {quoted(row['text'])}, and is kept.")
    kept = read_text(path).rstrip() if path.exists() else ""
    write_text(path, kept + "\n" * bool(kept) + "".join(added))
    return f"Added {counted(len(added), 'correction')} to {path}, which now has {len(lines):,}."


def _lines(path: Path, faults: FaultList) -> dict[tuple[str, str], _Line]:
    lines: dict[tuple[str, str], _Line] = {}
    for row in _rows(path):
        place = Location(row.origin, row.line or row.number, "row")
        try:
            line = _line(row, place)
        except ValueError as error:
            faults.add(place, str(error))
            continue
        first = lines.setdefault(_key(line.correction), line)
        if first.correction.uses != line.correction.uses:
            faults.add(place, f"row {first.place.line} says the opposite. Remove one of them.")
    return lines


def _rows(path: Path) -> Iterator[SourceRow]:
    """A team starts with an empty file, which a dataset's reader would refuse."""
    if not path.is_file():
        raise UsageError(f"The corrections file {path} does not exist.")
    is_empty = path.stat().st_size < 100 and not read_text(path).strip()
    return iter(()) if is_empty else read_rows(path)


def _line(row: SourceRow, place: Location) -> _Line:
    if row.fault:
        raise ValueError(row.fault)
    cells = {
        name.strip().lower(): str(cell).strip()
        for name, cell in row.cells.items()
        if isinstance(cell, str | int | float)
    }
    for name in "text", "point", "uses":
        if not normalised(cells.get(name, "")):
            raise ValueError(f"it has no '{name}'. A correction is such as {_EXAMPLE}.")
    if (uses := yes_or_no(cells["uses"])) is None:
        raise ValueError(f"'uses' should be true or false, not {quoted(cells['uses'])}.")
    return _Line(
        Correction(cells["text"], cells["point"], uses), place, cells.get("curriculum", "")
    )


def _key(correction: Correction) -> tuple[str, str]:
    return normalised(correction.text), correction.point.casefold()


def _check_point(line: _Line, chosen: str | None, faults: FaultList) -> None:
    """One file serves several curricula, so a point is misspelt only if none of them has it."""
    point, used = line.correction.point, load_curriculum(chosen or "ccss")
    if used.named(point) or _has("pep", point) or any(_has(id, point) for id in curriculum_ids()):
        return
    if line.curriculum in ("", used.id, *curriculum_ids()):
        advice = 'If it is a point of your own curriculum, add "curriculum": "ITS-ID".'
        faults.unknown(line.place, "point", point, used.points, advice)


def _has(curriculum: str, point: str) -> bool:
    return bool(load_curriculum(curriculum).named(point))
