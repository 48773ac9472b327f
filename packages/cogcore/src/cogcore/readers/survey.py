"""The first pass over a dataset: finds its faults, and what its rows have in common."""

import hashlib
import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import islice

from attrs import define, field, frozen

from cogcore.errors import UsageError
from cogcore.readers import keys
from cogcore.readers.cells import shown
from cogcore.readers.draft import Draft, MissingField, Need
from cogcore.readers.labels import Spellings
from cogcore.readers.layout import MISSING, NO_COLUMN, Layout, find_layout, locate
from cogcore.readers.number_keys import TEXT, NumberKeys, letter_for, misfit
from cogcore.readers.remarks import Faults, Notes
from cogcore.readers.source_row import SourceRow
from cogcore.readers.sources import Opened
from cogcore.types import Item

Check = Callable[[Item], None]

_LAYOUTS_KEPT = 1_000
_ROWS_DESCRIBED = 100
_BUCKETS = 64
_HINTS = {
    "answer": re.compile(r"(?i)^(?!model|full|original).*(?:answer|答案)(?![ _]?[a-z]\b)"),
    "grade": re.compile(r"(?i)^(?!original).*(?:grade(?![rds])|年级)"),
}
# Nobody typed such an id, so a clash is no slip: a longer id was cut short on export.
_DIGEST = re.compile(r"(?=.*[a-f])[0-9a-f]{12,}")
_COLLIDED = "A generated id that a different question already has gets a suffix, such as -2"


@define
class Drafter:
    source: Opened
    fields: Mapping[str, str]
    need: Need
    loose_keys: bool = False
    _layouts: dict[tuple[str, ...], Layout] = field(factory=dict)
    _spellings: Spellings = field(factory=Spellings)

    def draft(self, row: SourceRow) -> Draft:
        columns = tuple(row.cells)
        layout = self._layouts.get(columns)
        if layout is None:
            layout = find_layout(columns, self.fields)
            if len(self._layouts) < _LAYOUTS_KEPT:
                self._layouts[columns] = layout
        return Draft(row, layout, self.need, self._spellings, self.loose_keys)


@frozen
class Survey:
    count: int
    warnings: tuple[str, ...]
    language: str
    """That of most rows, for those with no words."""
    reading: str
    """What a number means as the key of a question with options."""
    repeated: frozenset[int]
    """Fingerprints of the ids that several rows would share."""


def fingerprint(id: str) -> int:
    digest = hashlib.blake2b(id.encode(errors="surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest)


def survey(drafter: Drafter, limit: int | None, check: Check | None) -> Survey:
    surveyor = _Surveyor(drafter, check)
    rows = drafter.source.rows()
    for row in islice(rows, limit):
        surveyor.add(row)
        if surveyor.faults.full:
            break
    else:
        surveyor.consult(rows)
    return surveyor.finish()


class _Surveyor:
    def __init__(self, drafter: Drafter, check: Check | None) -> None:
        self._check = check
        self._drafter = drafter
        self._name = drafter.source.name
        self.faults = Faults(self._name)
        self._notes = Notes()
        self._warnings: list[str] = []
        self._count = 0
        self._columns: dict[str, None] = {}
        self._missing: Counter[str] = Counter()
        self._unseen = {name: path for name, path in drafter.fields.items() if path != NO_COLUMN}
        self._languages: Counter[str] = Counter()
        self._number_keys = NumberKeys(drafter.fields)
        self._any_id = False
        self._absent = set(_HINTS) - {name.partition("_")[0] for name in drafter.fields}
        # Eight bytes a row, where a set of ids would take twenty times that.
        self._fingerprints = [array("Q") for _ in range(_BUCKETS)]

    def add(self, row: SourceRow) -> None:
        self._count += 1
        self._warnings.extend(row.notes)
        self._see_columns(row)
        try:
            draft = self._drafter.draft(row)
            self._count_in(draft)
            if self._check and not draft.number_key:
                self._check(draft.item)
        except ValueError as error:
            self.faults.add(self._count, row.place, error)
            if isinstance(error, MissingField):
                self._missing[error.name] += 1

    def _count_in(self, draft: Draft) -> None:
        self._vote(draft)
        self._any_id |= draft.has_id
        self._absent.difference_update(draft.layout.places)
        mark = fingerprint(draft.item.id)
        self._fingerprints[mark % _BUCKETS].append(mark)
        for note in dict.fromkeys(draft.notes):
            self._notes.add(note, draft.row.origin, draft.row.number)

    def consult(self, rest: Iterator[SourceRow]) -> None:
        """Rows past the limit have their say, so that a limit never changes an item."""
        if self._number_keys.rows or self._languages[""] or self._unseen:
            for row in rest:
                self._see_columns(row)
                with suppress(ValueError):
                    self._vote(self._drafter.draft(row))

    def finish(self) -> Survey:
        self._check_columns()
        reading, doubts = TEXT, []
        try:
            reading, warning = self._number_keys.settle()
            self._warnings += [f"{self._name}: {warning}"] if warning else []
        except ValueError as error:
            doubts.append(f"{self._name}: {error}")
        repeated = self._repeated()
        misfits = not doubts and not self._number_keys.explains_all(reading)
        if misfits or (repeated and self._any_id):
            self._look_again(repeated, reading if misfits else None)
        self.faults.raise_any(*doubts)
        language = "zh" if 2 * self._languages["zh"] > self._count else "en"
        warnings = (*self._warnings, *self._overlooked(), *self._notes.warnings())
        return Survey(self._count, warnings, language, reading, repeated)

    def _vote(self, draft: Draft) -> None:
        self._languages[draft.item.language] += 1
        if draft.number_key:
            self._number_keys.add(draft)

    def _see_columns(self, row: SourceRow) -> None:
        if self._count <= _ROWS_DESCRIBED:
            self._columns |= dict.fromkeys(row.cells)
        for name, path in list(self._unseen.items()):
            place = locate(path, list(row.cells))
            if place and place.get(row.cells) is not MISSING:
                del self._unseen[name]

    def _check_columns(self) -> None:
        """A wrong column is one fault of the file, not one of every row."""
        if not self._count:
            raise UsageError(f"{self._name} has no rows.")
        if not self._columns:
            return
        has = f"Its columns are {', '.join(map(shown, islice(self._columns, 30)))}."
        for name, path in self._unseen.items():
            raise UsageError(f"{self._name} has no column {shown(path)} for the {name}. {has}")
        for name, count in self._missing.items():
            if count == self._count:
                raise UsageError(
                    f"{self._name} has no {name} column. {has} Name it with --field {name}=COLUMN."
                )

    def _overlooked(self) -> Iterator[str]:
        """A key under a name that we do not know would otherwise just go unscored."""
        for name in sorted(self._absent):
            if column := next(filter(_HINTS[name].search, self._columns), None):
                yield (
                    f"{self._name} has no {name} column. If it is {shown(column)}, "
                    f"name it with --field {name}=COLUMN."
                )

    def _repeated(self) -> frozenset[int]:
        counts = (Counter(bucket) for bucket in self._fingerprints)
        return frozenset(mark for each in counts for mark, count in each.items() if count > 1)

    def _look_again(self, repeated: frozenset[int], reading: str | None) -> None:
        """Names the rows behind faults that show only when the whole file has been seen."""
        first: dict[str, Draft] = {}
        for position, row in enumerate(islice(self._drafter.source.rows(), self._count), start=1):
            if self.faults.full:
                return
            with suppress(ValueError):
                draft = self._drafter.draft(row)
                if reading and draft.number_key and not letter_for(draft.item, reading):
                    self._misfit(position, draft, reading)
                if fingerprint(draft.item.id) in repeated:
                    self._repeat(position, draft, first.setdefault(draft.item.id, draft))

    def _repeat(self, position: int, draft: Draft, first: Draft) -> None:
        if draft is first or not (draft.has_id or first.has_id):
            return
        row, item = draft.row, draft.item
        differ = (item.question, item.options) != (first.item.question, first.item.options)
        if differ and _DIGEST.fullmatch(item.id):
            self._notes.add(_COLLIDED, row.origin, row.number)
        else:
            place = first.row.place.removeprefix(f"{row.origin}, ")
            cause = f"the id {shown(item.id)} is a duplicate of that in {place}."
            self.faults.add(position, row.place, cause)

    def _misfit(self, position: int, draft: Draft, reading: str) -> None:
        if reading == TEXT or self._drafter.loose_keys:
            self._notes.add(keys.NO_SUCH_OPTION, draft.row.origin, draft.row.number)
        else:
            self.faults.add(position, draft.row.place, misfit(draft.item, reading))
