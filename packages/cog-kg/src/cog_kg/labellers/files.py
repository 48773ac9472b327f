"""Labels a dataset into a new file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from attrs import define, field, frozen

from cog_kg.labellers.records import with_label, with_spelling
from cog_kg.labellers.settings import labeller_name
from cogcore.errors import UsageError
from cogcore.files import refuse_overwrite
from cogcore.plugins import registry
from cogcore.plugins.interfaces import Labeller
from cogcore.readers import read_items
from cogcore.readers.conversion import write_items
from cogcore.readers.labels import GIVEN, source_of
from cogcore.spool import batched
from cogcore.terminal import Advance, progress
from cogcore.types import Item, Labelled, Labelling, Taxonomy

_BATCH = 256


@define
class Tally:
    """Counts the outcomes of labelling, for one taxonomy."""

    labels: Counter[str] = field(factory=Counter)
    """The labels in the output file, whatever their source."""
    new: int = 0
    kept: int = 0
    unusable: int = 0
    """The model's reply could not be read."""
    failed: int = 0
    """The request failed."""
    error: str = ""
    """The last error."""

    def count(self, found: Labelled) -> None:
        self.new += found.label is not None
        self.failed += found.request_failed
        self.unusable += found.label is None and not found.request_failed
        self.error = self.error if found.label else found.reason


@frozen
class LabelledFile:
    items: int
    tallies: Mapping[str, Tally]
    warnings: tuple[str, ...]


def label_file(
    source: str | Path,
    out: str | Path,
    taxonomies: Sequence[Taxonomy],
    settings: Labelling | None = None,
    *,
    fields: Mapping[str, str] | None = None,
    limit: int | None = None,
    encoding: str | None = None,
    relabel: bool = False,
    quiet: bool = True,
) -> LabelledFile:
    """Fills in missing labels. `relabel` also replaces those from a labeller, but never others."""
    refuse_overwrite(out, source)
    settings = settings or Labelling()
    if twice := [id for id, n in Counter(each.id for each in taxonomies).items() if n > 1]:
        raise UsageError(f"The taxonomy {twice[0]} is given twice.")
    dataset = read_items(source, fields=fields, limit=limit, encoding=encoding)
    build = partial(registry.build, "labellers", labeller_name(settings))
    steps = [_Step(each, build(each, settings), relabel) for each in taxonomies]
    with progress("Labelled", len(dataset), quiet=quiet) as advance:
        count = write_items(Path(out), _labelled(dataset, steps, advance))
    warnings = (*dataset.warnings, *(warning for step in steps for warning in step.warnings()))
    return LabelledFile(count, {step.taxonomy.id: step.tally for step in steps}, warnings)


@define
class _Step:
    taxonomy: Taxonomy
    labeller: Labeller
    relabel: bool
    tally: Tally = field(factory=Tally)

    def applied(self, batch: Sequence[Item]) -> list[Item]:
        items = [with_spelling(item, self.taxonomy) for item in batch]
        wanted = [at for at, item in enumerate(items) if self._wants(item)]
        answers = self.labeller.label([items[at] for at in wanted]) if wanted else []
        for at, found in zip(wanted, answers, strict=True):
            items[at] = with_label(items[at], self.taxonomy, found, self.labeller.source)
            self.tally.count(found)
        self.tally.kept += len(items) - len(wanted)
        self.tally.labels.update(filter(None, map(self.taxonomy.label_of, items)))
        return items

    def warnings(self) -> Iterator[str]:
        id, tally = self.taxonomy.id, self.tally
        if unknown := [label for label in tally.labels if label not in self.taxonomy.labels]:
            yield f"Some given labels are not in {id}, and were kept: {', '.join(unknown[:5])}."
        if tally.unusable:
            yield (
                f"For {id}, the model's reply could not be used for {tally.unusable:,} of the "
                "items. Each has its error under label_sources."
            )

    def _wants(self, item: Item) -> bool:
        source = source_of(item, self.taxonomy)
        return source is None or (self.relabel and source != GIVEN)


def _labelled(items: Iterable[Item], steps: Sequence[_Step], advance: Advance) -> Iterator[Item]:
    for batch in batched(items, _BATCH):
        for step in steps:
            batch = step.applied(batch)
        for item in batch:
            advance()
            yield item
