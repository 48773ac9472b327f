"""What was found in a row, in words: as cells beside it, or as remarks on its text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cogcore.scoring.check import CheckedItem
from cogcore.scoring.describe import finding_in_words, with_place
from cogcore.types import Checked, Item, Span
from cogcore.types.rows import Row

_PREFIXES = ("cog", "cog question")


class Remark(NamedTuple):
    start: int
    end: int
    text: str


def result_cells(checked: Checked, response: str) -> Row:
    """A result as a sheet's row: names in place of ids, and quotations in place of spans."""
    raised = [point.name for point in checked.points if point.id in checked.raised]
    return (
        {
            "extracted": checked.extracted,
            "status": checked.status,
            "grade": checked.grade,
            "placement": checked.placement,
            "fits": checked.fits,
            "points": [with_place(point, checked) for point in checked.points],
            "above": [point.name for point in checked.points_above],
            "evidence": quotations(checked, response),
            "findings": list(
                dict.fromkeys(finding_in_words(each, response) for each in checked.findings)
            ),
            "reading_level": checked.reading_level,
            "reason": checked.reason,
            "curriculum": checked.curriculum,
        }
        | ({"raised": raised} if raised else {})
        | ({"note": checked.note} if checked.note else {})
    )


def quotations(checked: Checked, response: str) -> str:
    """The words that show what is above the pupil, a line each."""
    quoted = (response[span.start : span.end] for span in checked.evidence_above)
    return "\n".join(dict.fromkeys(quoted))


def cells_beside(of_one_row: Sequence[CheckedItem]) -> dict[str, str]:
    """The cells to add to a row, from the results of its reply and perhaps its question."""
    marks = {
        f"{prefix} {name}": text
        for prefix, found in zip(_PREFIXES, of_one_row, strict=False)
        for name, text in _cells(*found).items()
    }
    item, checked = of_one_row[0]
    detail = checked.reason if checked.status == "undecided" else checked.extracted
    is_plain = checked.status == "correct" or not detail
    answer = (checked.status or "") + ("" if is_plain else f": {detail}")
    # This column is the editor's own, so marking the sheet again keeps what it holds.
    typed = item.extra.get("cog correction")
    return marks | {
        "cog answer": answer,
        "cog note": "\n".join(dict.fromkeys(each.note for _, each in of_one_row if each.note)),
        "cog correction": "" if typed is None else str(typed),
    }


def remarks_on(item: Item, checked: Checked) -> Iterator[Remark]:
    """The comments that an editor has to act on. Spans index the item's response."""
    text = item.response or ""
    yield from _not_yet_taught(checked, len(text))
    for each in checked.findings:
        yield Remark(each.start, each.end, finding_in_words(each))
    last_line = text.rfind("\n") + 1, len(text)
    if checked.note:
        yield Remark(0, len(text), checked.note)
    if checked.incomplete:
        yield Remark(*last_line, f"Not judged: {checked.reason}.")
    elif checked.status == "wrong":
        reached = f"reaches {checked.extracted}, but" if checked.extracted else "is wrong, if"
        yield Remark(*last_line, f"The solution {reached} the answer is {item.answer}.")


def _cells(item: Item, checked: Checked) -> dict[str, str]:
    named = {point.id: with_place(point, checked) for point in checked.points}
    findings = (finding_in_words(each, item.response or "") for each in checked.findings)
    return {
        "verdict": checked.placement or "no target grade",
        "not yet taught": "\n".join(named[id] for id in checked.above),
        "evidence": quotations(checked, item.response or ""),
        "points": "\n".join(named.values()),
        "findings": "\n".join(dict.fromkeys(findings)),
    }


def _not_yet_taught(checked: Checked, length: int) -> Iterator[Remark]:
    """A point is remarked on where it first shows, with any others that show there too."""
    points: defaultdict[Span, list[str]] = defaultdict(list)
    for point in checked.points_above:
        points[min(point.evidence, default=Span(0, length))].append(with_place(point, checked))
    for span, names in sorted(points.items()):
        place = checked.unit or f"grade {checked.target}"
        yield Remark(span.start, span.end, f"Not yet taught by {place}: {'; '.join(names)}.")
