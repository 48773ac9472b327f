"""A checked dataset that can be gone through many times without being held in memory."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from attrs import evolve, frozen

from cogcore.errors import UsageError
from cogcore.readers.draft import Draft, Need
from cogcore.readers.layout import check_fields
from cogcore.readers.number_keys import letter_for
from cogcore.readers.sources import Opened, Source, open_source
from cogcore.readers.survey import Drafter, Survey, fingerprint, survey
from cogcore.types import Item


@frozen(eq=False)
class Dataset:
    _drafter: Drafter
    _survey: Survey

    @property
    def name(self) -> str:
        return self._drafter.source.name

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._survey.warnings

    def __len__(self) -> int:
        return self._survey.count

    def __iter__(self) -> Iterator[Item]:
        repeats: Counter[str] = Counter()
        count = 0
        for row in islice(self._drafter.source.rows(), len(self)):
            try:
                draft = self._drafter.draft(row)
            except ValueError:
                break
            count += 1
            yield self._settled(draft, repeats)
        if count < len(self):
            raise UsageError(f"{self.name} changed while it was being read. Try again.")

    def _settled(self, draft: Draft, repeats: Counter[str]) -> Item:
        item, found = draft.item, self._survey
        if not item.language:
            item = evolve(item, language=found.language)
        if draft.number_key:
            item = evolve(item, answer=letter_for(item, found.reading) or item.answer)
        if found.repeated and fingerprint(item.id) in found.repeated:
            repeats[item.id] += 1
            if repeats[item.id] > 1:
                item = evolve(item, id=f"{item.id}-{repeats[item.id]}")
        return item


def read_items(
    source: Source | Opened,
    *,
    fields: Mapping[str, str] | None = None,
    need: Need = "question",
    limit: int | None = None,
    check: Callable[[Item], None] | None = None,
    loose_keys: bool = False,
) -> Dataset:
    """Checks every row at once, and raises all the faults as one `UsageError`.

    `source` is a file, a bundled dataset's name, `hf:ORG/NAME[:config][:split]`, or rows.
    `fields` maps an item's fields to columns, as `--field` does. `check` is shown each row's
    item once, and a ValueError from it is listed among the faults. With `loose_keys`, a key that
    names no option is kept as it is written, for a person to repair.
    """
    if limit is not None and limit < 1:
        raise UsageError("The limit is a number of rows, and must be at least 1.")
    check_fields(fields or {})
    drafter = Drafter(open_source(source), dict(fields or {}), need, loose_keys)
    return Dataset(drafter, survey(drafter, limit, check))
