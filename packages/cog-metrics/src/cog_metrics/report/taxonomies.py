"""The names and the order that installed taxonomies give their own labels."""

from collections.abc import Sequence
from contextlib import suppress

from cog_metrics.entries import Entry
from cogcore.errors import CogError
from cogcore.rows import Row
from cogcore.taxonomies import registered
from cogcore.types import Taxonomy


def taxonomy_data(entries: Sequence[Entry], language: str) -> Row:
    slices = (score.slice for entry in entries for score in entry.scores if score.slice)
    dimensions = dict.fromkeys(each.partition("=")[0] for each in slices)
    found = ((dimension, _taxonomy(dimension)) for dimension in dimensions)
    return {"taxonomies": [[name, _named(each, language)] for name, each in found if each]}


def _taxonomy(dimension: str) -> Taxonomy | None:
    """One that no longer loads costs the report only its names."""
    with suppress(CogError):
        found = registered(dimension)
        return found if isinstance(found, Taxonomy) else None
    return None


def _named(taxonomy: Taxonomy, language: str) -> Row:
    labels = [[label.id, label.name(language)] for label in taxonomy.labels.values()]
    return {"name": taxonomy.name(language), "labels": labels}
