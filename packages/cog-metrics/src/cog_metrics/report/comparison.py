"""Writes a comparison as a page, with the replies that changed side by side."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from cog_metrics.compare import Comparison
from cog_metrics.compare.terminal import gate_in_words
from cog_metrics.entries import distinct_runs, entry_positions, load_entries
from cog_metrics.report.html import own_script, page_words, render
from cog_metrics.report.overview import metric_wording, provenance
from cog_metrics.report.page import MAX_REPLIES
from cog_metrics.report.replies import reply_data
from cog_metrics.report.selection import for_comparison
from cogcore.files import write_text
from cogcore.types.rows import Row


def write_comparison(found: Comparison, out: Path | str, *, language: str | None = None) -> None:
    runs = distinct_runs(found.runs())
    entries = load_entries(runs)
    words, at = page_words(entries, language), entry_positions(entries)
    pairs = [
        {
            "a": at[each.a.run, each.a.model, each.a.task],
            "b": at[each.b.run, each.b.model, each.b.task],
            "flips": [(flip.id, flip.better) for flip in each.flipped],
        }
        for each in found.comparisons
    ]
    data = {
        "words": words,
        "pairs": pairs,
        "entries": [{"label": each.label, "task": each.cell.task} for each in entries],
    } | reply_data(entries, for_comparison(entries, _changes(pairs), MAX_REPLIES), with_text=True)
    context = {
        "found": found,
        "labels": found.labels(),
        "positions": {(each.a, each.b): n for n, each in enumerate(found.comparisons)},
        "title_of": lambda name: metric_wording(name, words).get("title", name),
        "gates": [(gate.passed, gate_in_words(gate)) for gate in found.gates],
        "warnings": found.warnings,
        "runs": provenance(runs),
    }
    page = render("comparison.html", context, data, [own_script("cards", "comparison")])
    write_text(Path(out), page, private=True)


def _changes(pairs: Sequence[Row]) -> Iterator[tuple[str, int, int]]:
    """Pairs and directions take turns, so that each has its share of a full page."""
    queues = [
        [(id, pair["a"], pair["b"]) for id, better in pair["flips"] if better == direction]
        for direction in (False, True)
        for pair in pairs
    ]
    return (change for turn in zip_longest(*queues) for change in turn if change)
