"""Where an item's labels came from, kept in its field `label_sources`."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from cogcore.readers.cells import as_structure
from cogcore.rows import Row
from cogcore.types import Item, Labelled, Taxonomy

FIELD = "label_sources"
GIVEN = "given"
"""The source of a label that came with the data."""


def source_of(item: Item, taxonomy: Taxonomy) -> str | None:
    """None without a label. One that was changed after a labeller gave it counts as given."""
    label = taxonomy.label_of(item)
    if label is None:
        return None
    record = _records(item).get(taxonomy.id)
    if isinstance(record, Mapping) and record.get("label") == label:
        return str(record.get("source") or GIVEN)
    return GIVEN


def with_label(item: Item, taxonomy: Taxonomy, found: Labelled, source: str) -> Item:
    """A failure is recorded as `error`, and takes away no label that the item had."""
    records = _records(item)
    if found.label is None:
        earlier = records.get(taxonomy.id) if taxonomy.label_of(item) else None
        record: Row = dict(earlier) if isinstance(earlier, Mapping) else {"source": source}
        return _with(item, item.labels, records | {taxonomy.id: record | {"error": found.reason}})
    record = {"label": found.label, "source": source, "confidence": found.confidence}
    if found.reason:
        record["reason"] = found.reason
    name = taxonomy.id.casefold()
    labels = {each: label for each, label in item.labels.items() if each.casefold() != name}
    return _with(item, labels | {taxonomy.id: found.label}, records | {taxonomy.id: record})


def _records(item: Item) -> dict[str, Any]:
    # A sheet holds them as JSON text.
    records = as_structure(item.extra.get(FIELD))
    return dict(records) if isinstance(records, Mapping) else {}


def _with(item: Item, labels: Mapping[str, str], records: Row) -> Item:
    return evolve(item, labels=labels, extra={**item.extra, FIELD: records})
