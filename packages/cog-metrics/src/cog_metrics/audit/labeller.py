"""How well a labeller agrees with the labels that items came with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from cog_metrics.audit.figures import Audit, AuditCase, Figures, audit_of, by_language, share
from cog_metrics.stats.agreement import kappa
from cog_metrics.stats.intervals import Statistic
from cogcore.errors import IncompleteError, UsageError
from cogcore.plugins import registry
from cogcore.readers.labels import source_of
from cogcore.types import Item, Labelled, Labelling, Taxonomy


def audit_labeller(
    items: Iterable[Item], taxonomy: Taxonomy, settings: Labelling, worst: int = 10
) -> Audit:
    """A reply that cannot be read counts as a wrong label.

    Items that the labeller learns from, or labelled itself, are left out.
    """
    chosen = registry.load("services", "labeller_name")(settings)
    labeller = registry.build("labellers", chosen, taxonomy, settings)
    rows = _held_out(items, taxonomy, settings, labeller.source)
    found = labeller.label(rows)
    if failed := [each.reason for each in found if each.request_failed]:
        raise IncompleteError(
            f"The request failed for {len(failed):,} of the items: {failed[0]!r}\n"
            "Run the same command again to go on."
        )
    cases = [_case(item, taxonomy, each) for item, each in zip(rows, found, strict=True)]
    name = f"{chosen} ({taxonomy.id})"
    return audit_of("labeller", name, cases, _figures, by_language(cases), taxonomy.labels, worst)


def _held_out(
    items: Iterable[Item], taxonomy: Taxonomy, settings: Labelling, source: str
) -> list[Item]:
    learnt = {_asked(each) for each in settings.examples if taxonomy.label_of(each)}
    rows = [
        item
        for item in items
        if source_of(item, taxonomy) not in (None, source) and _asked(item) not in learnt
    ]
    if not rows:
        raise UsageError(
            f"There is nothing to audit: every label of {taxonomy.id} is among the examples, "
            "or came from this labeller. Give items that were labelled in another way."
        )
    return rows


def _asked(item: Item) -> tuple[str, ...]:
    return item.question, *item.options.values()


def _case(item: Item, taxonomy: Taxonomy, found: Labelled) -> AuditCase:
    label, because = taxonomy.label_of(item), found.reason or f"confidence {found.confidence}"
    agrees, severity = found.label == label, found.confidence or 0
    return AuditCase(item, item.question, label, found.label, because, agrees, severity)


def _figures(cases: Sequence[AuditCase]) -> Figures:
    labels, given = Counter(c.label for c in cases), Counter(c.given for c in cases if c.given)
    hits, n = Counter(c.label for c in cases if c.agrees), len(cases)
    seen = labels.keys() | given.keys()
    return {
        # A question and its translation are one observation.
        "accuracy": share((c.item.pair or c.item.id, c.agrees) for c in cases),
        "macro_f1": Statistic(fmean(2 * hits[id] / (labels[id] + given[id]) for id in seen), n),
        "kappa": Statistic(kappa([(c.label, c.given) for c in cases]), n),
    }
