"""Reads a source once, checks every row, and keeps the items on disk."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import islice

from attrs import evolve

from cogcore.errors import UsageError
from cogcore.readers import keys
from cogcore.readers.column_checks import ColumnChecks
from cogcore.readers.faults import Faults, RowWarnings
from cogcore.readers.ids import RepeatedIds
from cogcore.readers.item_parser import ItemParser, ParsedRow
from cogcore.readers.number_keys import TEXT, NumberKeys, letter_for, no_such_option
from cogcore.readers.row_fields import Need
from cogcore.readers.source_row import SourceRow
from cogcore.readers.sources import RowSource, Source, open_source
from cogcore.spool import ValueSpool
from cogcore.types import Item

ItemCheck = Callable[[Item], object]


def read_items(
    source: Source | RowSource,
    *,
    fields: Mapping[str, str] | None = None,
    need: Need = "question",
    limit: int | None = None,
    encoding: str | None = None,
    check: ItemCheck | None = None,
    loose_keys: bool = False,
    shared_ids: bool = False,
) -> "Dataset":
    """Checks every row at once, and raises all the faults as one `UsageError`.

    `source` is a file, a bundled dataset's name, `hf:ORG/NAME[:config][:split]`, or rows.
    `fields` maps an item's fields to columns, as `--field` does. `check` is called with each
    item once, and a ValueError from it is listed among the faults. With `loose_keys`, a key that
    names no option is kept as it is written, for a person to repair. With `shared_ids`, rows
    that are replies to one question keep one id.
    """
    if limit is not None and limit < 1:
        raise UsageError("The limit is a number of rows, and must be at least 1.")
    parser = ItemParser(fields or {}, need, loose_keys)
    return Dataset(open_source(source, encoding), parser, limit, check, shared_ids)


class Dataset:
    """The items as they were when `read_items` checked them. It can be iterated many times.

    Two things depend on the whole file, and so are filled in last: the language of a row with no
    words, and what a number means as the key of a question with options.
    """

    def __init__(
        self,
        source: RowSource,
        parser: ItemParser,
        limit: int | None,
        check: ItemCheck | None,
        shared_ids: bool,
    ) -> None:
        self.name = source.name
        self.columns = ColumnChecks(source.name, parser.fields)
        self._parser, self._check = parser, check
        self._count = 0
        self._rows: ValueSpool[ParsedRow] = ValueSpool()
        self._faults, self._warnings = Faults(source.name), RowWarnings()
        self._ids = RepeatedIds(shared_ids)
        self._languages: Counter[str] = Counter()
        self._number_keys = NumberKeys(parser.fields)
        self._read(source.rows(), limit)
        self.columns.refuse_missing(self._count)
        self._ids.check(self._rows, self._faults, self._warnings)
        self._key_meaning = self._decide_keys()
        self._check_deferred_rows()
        self._faults.raise_any()
        self.warnings = (*self.columns.warnings(), *self._warnings)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Item]:
        return self._ids.made_unique((row, self._completed(row)) for row in self._rows)

    def _read(self, rows: Iterator[SourceRow], limit: int | None) -> None:
        for row in islice(rows, limit):
            self._count += 1
            try:
                self._add(row)
            except ValueError as error:
                self._faults.add(self._count, row.place, error)
                self.columns.count_fault(error)
            if self._faults.full:
                return
        # Rows past the limit still count here, so that a limit never changes an item.
        if self._number_keys.rows or self._languages[""] or self.columns.not_found:
            for row in rows:
                with suppress(ValueError):
                    self._parse(row)

    def _add(self, row: SourceRow) -> None:
        self._warnings.whole_file += row.notes
        parsed = self._parse(row)
        self._ids.add(parsed.item.id)
        self._rows.append(parsed)
        for warning in parsed.warnings:
            self._warnings.add(warning, row.origin, row.number)
        if self._check and not _needs_whole_file(parsed):
            self._check(parsed.item)

    def _parse(self, row: SourceRow) -> ParsedRow:
        self.columns.add(row, self._parser.layout(row))
        parsed = self._parser.parse(row, self._count)
        self._languages[parsed.item.language] += 1
        if parsed.number_key:
            self._number_keys.add(parsed.item, parsed.number_key)
        return parsed

    def _decide_keys(self) -> str:
        try:
            meaning, warning = self._number_keys.decide()
        except ValueError as error:
            raise self._faults.error(f"{self.name}: {error}") from None
        self._warnings.whole_file += [f"{self.name}: {warning}"] if warning else []
        return meaning

    def _check_deferred_rows(self) -> None:
        if self._number_keys.rows or (self._check and self._languages[""]):
            for row in filter(_needs_whole_file, self._rows):
                if self._faults.full:
                    return
                try:
                    self._check_completed(row)
                except ValueError as error:
                    self._faults.add(row.position, row.place, error)

    def _check_completed(self, row: ParsedRow) -> None:
        if row.number_key and not letter_for(row.item, self._key_meaning):
            if self._key_meaning != TEXT and not self._parser.loose_keys:
                raise ValueError(no_such_option(row.item, self._key_meaning))
            self._warnings.add(keys.NO_SUCH_OPTION, row.origin, row.number)
        if self._check:
            self._check(self._completed(row))

    def _completed(self, row: ParsedRow) -> Item:
        item = row.item
        if not item.language:
            is_chinese = 2 * self._languages["zh"] > self._count
            item = evolve(item, language="zh" if is_chinese else "en")
        letter = letter_for(item, self._key_meaning) if row.number_key else None
        return evolve(item, answer=letter) if letter else item


def _needs_whole_file(row: ParsedRow) -> bool:
    return bool(row.number_key) or not row.item.language
