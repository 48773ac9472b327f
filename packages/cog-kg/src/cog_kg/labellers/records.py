"""Reads an item's labels, and adds one with a record of where it came from."""

from collections.abc import Mapping, Sequence
from functools import reduce

from attrs import evolve

from cogcore.errors import UsageError
from cogcore.readers import read_items
from cogcore.readers.cells import shown
from cogcore.readers.labels import SOURCES, names_taxonomy, source_records, taken_from
from cogcore.types import Item, Labelled, Taxonomy
from cogcore.types.rows import Row


def with_label(item: Item, taxonomy: Taxonomy, found: Labelled, source: str) -> Item:
    """A failure is recorded as `error`, and takes away no label that the item had."""
    records = source_records(item)
    if found.label is None:
        earlier = records.get(taxonomy.id) if taxonomy.label_of(item) else None
        record: Row = dict(earlier) if isinstance(earlier, Mapping) else {"source": source}
        return _with(item, item.labels, records | {taxonomy.id: record | {"error": found.reason}})
    record = {"label": found.label, "source": source, "confidence": found.confidence}
    if found.reason:
        record["reason"] = found.reason
    return _with(item, _labels(item, taxonomy, found.label), records | {taxonomy.id: record})


def with_spelling(item: Item, taxonomy: Taxonomy) -> Item:
    """Finds and spells its label as the readers do for a taxonomy that is registered."""
    extra = dict(item.extra)
    columns = [(each, taxonomy) for each in extra if names_taxonomy(each, taxonomy.id)]
    label = taxonomy.label_of(item) or taken_from(extra, columns).get(taxonomy.id)
    if label is None:
        return item
    return evolve(item, labels=_labels(item, taxonomy, label), extra=extra)


def read_labelled(
    source: str,
    taxonomies: Sequence[Taxonomy],
    fields: Mapping[str, str] | None = None,
    limit: int | None = None,
    encoding: str | None = None,
) -> list[Item]:
    """The items that have a label of these taxonomies. One that is not known is a fault."""

    def spelt(item: Item) -> Item:
        return reduce(with_spelling, taxonomies, item)

    def check(item: Item) -> None:
        for taxonomy in taxonomies:
            if (label := taxonomy.label_of(item)) and label not in taxonomy.labels:
                choices = ", ".join(taxonomy.labels)
                raise ValueError(f"{shown(label)} is not a label of {taxonomy.id}: {choices}.")

    dataset = read_items(source, fields=fields, limit=limit, encoding=encoding, check=check)
    items = [item for item in map(spelt, dataset) if any(t.label_of(item) for t in taxonomies)]
    if not items:
        ids = [each.id for each in taxonomies]
        raise UsageError(
            f"No row of {dataset.name} has a label of {' or '.join(ids)}. "
            f"Name its column {ids[0]}, or use cog data convert --field labels.{ids[0]}=COLUMN."
        )
    return items


def _labels(item: Item, taxonomy: Taxonomy, label: str) -> dict[str, str]:
    name = taxonomy.id.casefold()
    labels = {each: text for each, text in item.labels.items() if each.casefold() != name}
    return labels | {taxonomy.id: label}


def _with(item: Item, labels: Mapping[str, str], records: Row) -> Item:
    return evolve(item, labels=labels, extra={**item.extra, SOURCES: records})
