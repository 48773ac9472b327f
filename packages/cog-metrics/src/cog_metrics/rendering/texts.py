"""An untrusted text as the data that the page's script draws."""

from collections.abc import Iterable, Iterator
from itertools import islice

from cog_metrics.rendering.markdown import formula_node, markdown_tree
from cog_notation import Formula
from cogcore.types.rows import Row

LONGEST_TEXT = 20_000
_MOST_EXCERPTS = 200
_AROUND = 200


def drawable(text: str, spans: Iterable[tuple[int, int]] = (), *, markup: bool = True) -> Row:
    """A very long text is cut, but keeps an excerpt around each of `spans` past the cut."""
    head = text[:LONGEST_TEXT]
    found: Row = {"text": head, "tree": markdown_tree(head) if markup else [[0, len(head)]]}
    if len(text) > LONGEST_TEXT:
        excerpts = [[start, text[start:end]] for start, end in _excerpts(spans)]
        found |= {"length": len(text), "excerpts": excerpts}
    return found


def drawable_answer(text: str) -> Row:
    """A key or an option is often LaTeX with no delimiters, and is never Markdown."""
    if any(mark in text for mark in ("$", r"\(", r"\[")):
        return drawable(text)
    node = formula_node(Formula((0, len(text)), text, display=False)) if "\\" in text else None
    return {"text": text, "tree": [node]} if node else drawable(text, markup=False)


def marked_spans(row: Row) -> list[tuple[int, int]]:
    """Those of a row of `cog check --json`, the findings and what is above the grade first."""
    points = sorted(row["points"], key=lambda point: point["id"] not in row.get("above", ()))
    spans = [*row.get("findings", ()), *(each for one in points for each in one["evidence"])]
    return [(span["start"], span["end"]) for span in spans]


def _excerpts(spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    beyond = islice((span for span in spans if span[1] > LONGEST_TEXT), _MOST_EXCERPTS)
    shown = LONGEST_TEXT
    for start, end in sorted(beyond):
        start, end = max(shown, start - _AROUND), min(end, start + _AROUND) + _AROUND
        if start < end:
            yield start, end
            shown = end
