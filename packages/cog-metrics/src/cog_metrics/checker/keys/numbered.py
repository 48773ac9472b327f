"""A key in numbered parts: (1) and (2), or (a) and (b)."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from cog_metrics.checker.keys.marking import Key, Marking, Reading, mark, mark_answer
from cog_metrics.checker.reading.passage import Passage
from cog_metrics.checker.reading.sentences import Span
from cog_metrics.checker.reading.statements import Statement

_SERIES = (
    [str(n) for n in range(1, 10)],
    list("abcdefgh"),
    ["i", "ii", "iii", "iv", "v", "vi"],
    list("①②③④⑤⑥⑦⑧⑨"),
    list("一二三四五六七八九"),
    ["first", "second", "third", "fourth"],
)
_NAME = r"([1-9]|[a-hA-H]|i{1,3}|iv|vi?|I{1,3})"
_LABELS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"(?<![A-Za-z+×÷/^√=])\({_NAME}\)(?![+×÷/^]|[式得中知可]|\(\d\)[得式])"
        rf"|(?:^|(?<=[\s;,。])){_NAME}\)"
        rf"|\b(?:[Pp]art|[Qq]uestion|Q) ?\(?{_NAME}\b\)?|第\(?([1-9一二三四五])\)?小?[问题空]"
        r"|\b(first|second|third|fourth)(?: (?:part|question|answer|blank)|,(?<!irst,))",
        r"([①-⑨])",
        r"(?:^|(?<=[;,] ))[ #]{0,4}([1-9a-h])[.、:](?!\d)",
    )
]
_REFERENCE = re.compile(r"(?:\b(?:[Uu]sing|[Ff]rom|[Bb]y|in|with) |由|根据|代入)$")
_MOST_TRIES = 4
_SEPARATOR = re.compile(r"[;\n、]|,(?!\d{3}|[^()]{0,30}\))|\band\b|和|(?<=[√×✓✗<>]) ?(?=[√×✓✗<>=])")


class Section(NamedTuple):
    part: int
    span: Span


def sections(text: str, count: int | None = None) -> list[Section]:
    """What follows each label of a part, in the first style of label that the text uses twice."""
    labels = [[each for each in pattern.finditer(text) if _is_label(each)] for pattern in _LABELS]
    found = [list(_sections(text, each, count)) for each in labels]
    return next((each for each in found if len({part for part, _ in each}) > 1), found[0])


def _is_label(label: re.Match[str]) -> bool:
    """Not a reference to an earlier part, nor the end of a point such as (0, 6)."""
    before = label.string[max(0, label.start() - 30) : label.start()]
    closes = (
        label[0].endswith(")") and "(" not in label[0] and before.rfind("(") > before.rfind(")")
    )
    return not closes and not _REFERENCE.search(before)


def _sections(text: str, labels: Sequence[re.Match[str]], count: int | None) -> Iterator[Section]:
    names = [(label[label.lastindex or 0]).lower() for label in labels]
    ends = [*(label.start() for label in labels[1:]), len(text)]
    spans = [Span(label.end(), end) for label, end in zip(labels, ends, strict=False)]
    if labels and all(text.endswith("for ", 0, label.start()) for label in labels):
        spans = spans if text[labels[-1].end() :].strip(" .\n") else _before(labels)
    for name, span in zip(names, spans, strict=True):
        part = next((series.index(name) for series in _SERIES if name in series), None)
        if part is not None and (count is None or part < count):
            yield Section(part, span)


def _before(labels: Sequence[re.Match[str]]) -> list[Span]:
    """In "3 for (a) and 9 for (b)" each label follows its answer."""
    starts = [0, *(label.end() for label in labels[:-1])]
    return [Span(start, label.start()) for start, label in zip(starts, labels, strict=True)]


@frozen
class Numbered:
    parts: tuple[Key, ...]

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        readings = (
            self._unlabelled(statement, marking) if statement.marked else []
        ) or self._by_label(statement.reply, marking)
        if not any(readings):
            readings = self._unlabelled(statement, marking) or self._by_line(
                statement.reply, marking
            )
        if not any(readings):
            return None
        shown = "; ".join(
            f"({n}) {each.extracted if each else '?'}" for n, each in enumerate(readings, 1)
        )
        if not all(readings):
            return Reading(shown, right=False, reason="A part of the answer is missing.")
        marks = [each.right for each in readings if each]
        return Reading(shown, None if None in marks and False not in marks else all(marks))

    def _by_label(self, reply: Passage, marking: Marking) -> list[Reading | None]:
        found = sections(reply.text, len(self.parts))
        readings = []
        for number, key in enumerate(self.parts):
            spans = [span for part, span in found if part == number][-_MOST_TRIES:]
            tries = (mark(key, _trimmed(reply, span), marking) for span in reversed(spans))
            readings.append(next(filter(None, tries), None))
        return readings

    def _unlabelled(self, statement: Statement, marking: Marking) -> list[Reading | None]:
        """As many boxes or listed answers as there are parts."""
        passage, reply = statement.passage, statement.reply
        if len(reply.boxes) == len(self.parts) and not sections(reply.text):
            return self._in_order([reply.cut(box.start, box.end) for box in reply.boxes], marking)
        if sections(passage.text):
            return []
        if len(passage.boxes) == 1:
            passage = passage.cut(passage.boxes[0].start, passage.boxes[0].end)
        return self._in_order(split(passage, _SEPARATOR), marking)

    def _by_line(self, reply: Passage, marking: Marking) -> list[Reading | None]:
        return self._in_order(split(reply, re.compile(r"[\n。]|\.(?!\d)")), marking)

    def _in_order(self, pieces: Sequence[Passage], marking: Marking) -> list[Reading | None]:
        if len(pieces) != len(self.parts):
            return []
        readings = [
            mark_answer(key, piece, marking) for key, piece in zip(self.parts, pieces, strict=True)
        ]
        return readings if all(readings) else []


def split(passage: Passage, separator: re.Pattern[str]) -> list[Passage]:
    marks = list(separator.finditer(passage.text))
    starts, ends = [0, *(m.end() for m in marks)], [*(m.start() for m in marks), len(passage.text)]
    pieces = (passage.cut(start, end) for start, end in zip(starts, ends, strict=True))
    return [piece for piece in pieces if piece.text.strip(" .。\n")]


def _trimmed(reply: Passage, span: Span) -> Passage:
    """Without the "and part" or "For" that leads up to the next label."""
    tail = re.search(
        r"(?:[\s,;]|\b(?:and|while|[Ff]or|[Tt]he answer (?:to|for))\b){1,20}$",
        reply.text[span.start : span.end][-30:],
    )
    return reply.cut(span.start, span.end - (len(tail[0]) if tail else 0))
