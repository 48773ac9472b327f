"""A stretch of text in plain notation that remembers what was boxed or bold."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from cog_metrics.checker.reading.idioms import with_idioms
from cog_notation import Plain, normalise, with_operators

BOX = re.compile(r"\\(?:boxed|fbox|framebox)\b ?")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_BARE_ARGUMENT = re.compile(r"[^\s${}]{1,40}")
_BOLD = re.compile(r"\*\*(?=\S)[^*\n]{1,80}\*\*|\\textbf\{[^{}]{1,80}\}")
# Outside maths, "The answer is 120!" is no factorial.
_EXCLAMATION = re.compile(r"！|(?<!\\)!(?![!=}$)\\/]| ?[-+×÷*/=] ?[\d(])")
_LOOSE_MINUS = re.compile(r"(?<=[{$(])- ")
_STRUCK_OUT = re.compile(r"~~[^~\s][^~\n]{0,40}~~|\\(?:[bx]?cancel|sout)\{[^{}]{1,40}\}(?= \d)")
_BRACED_MARK = re.compile(r"(?<=\d)\{([,:])\}")
_KEYCAP = re.compile("\ufe0f?\u20e3")
_WIDE_THOUSANDS = re.compile("(?<=[０-９])，(?=[０-９]{3}(?![０-９]))")
_OVERLINED = re.compile("(?<=√)(?:[0-9a-z]\u0305){1,20}")
_HTML_POWER = re.compile(r"<sup>([^<>]{1,20})</sup>")
_HAS_WORDS = re.compile(r"[A-Za-z]{2}|\d[kM]\b|[U\u3400-\u9fff]")


class Mark(NamedTuple):
    start: int
    end: int
    latex: str = ""


@frozen(eq=False, slots=False)
class Passage:
    text: str
    boxes: tuple[Mark, ...] = ()
    bold: tuple[Mark, ...] = ()

    def cut(self, start: int, end: int | None = None) -> "Passage":
        stop = len(self.text) if end is None else end
        boxes, bold = _within(self.boxes, start, stop), _within(self.bold, start, stop)
        return Passage(self.text[start:stop], boxes, bold)

    @cached_property
    def worded(self) -> "Passage":
        """With numbers and operations that were spelt out written as maths."""
        plain = self._rewritten
        if plain.text == self.text:
            return self
        return Passage(plain.text, _moved(self.boxes, plain), _moved(self.bold, plain))

    def spelling(self, start: int, end: int) -> str:
        """What a part of `worded` was written as."""
        return self.text[slice(*self._rewritten.source_span(start, end))]

    @cached_property
    def _rewritten(self) -> Plain:
        plain = Plain(self.text)
        if not _HAS_WORDS.search(self.text):
            return plain
        return with_operators(with_idioms(plain))


def read_passage(text: str, *, prose: bool = True) -> Passage:
    """`prose` is false for what is known to be an answer alone, such as a key."""
    text = _LOOSE_MINUS.sub("-", _STRUCK_OUT.sub("", _BRACED_MARK.sub(r"\1", text)))
    text = _HTML_POWER.sub(r"^{\1}", text if text.isascii() else _with_plain_digits(text))
    if prose:
        text = _EXCLAMATION.sub("。", text)
    plain = normalise(text)
    bold = tuple(Mark(*match.span()) for match in _BOLD.finditer(text))
    return Passage(plain.text, _moved(tuple(_boxes(text)), plain), _moved(bold, plain))


def _with_plain_digits(text: str) -> str:
    """Keycap and full-width numbers, and a root's bar drawn over each digit."""
    text = _WIDE_THOUSANDS.sub(",", _KEYCAP.sub("", text))
    return _OVERLINED.sub(lambda under: f"({under[0][::2]})", text)


def closing_braces(text: str) -> dict[int, int | None]:
    """Where each opening brace is closed."""
    closings: dict[int, int | None] = {}
    opened = []
    for brace in _BRACE.finditer(text):
        if brace[0] == "{":
            opened.append(brace.start())
            closings[brace.start()] = None
        elif brace[0] == "}" and opened:
            closings[opened.pop()] = brace.start()
    return closings


def _boxes(text: str) -> Iterator[Mark]:
    commands = list(BOX.finditer(text))
    closings = closing_braces(text) if commands else {}
    reached = 0
    for command in commands:
        start = command.end()
        if start < reached:
            continue
        if end := closings.get(start):
            reached = end
            yield Mark(start + 1, end, text[start + 1 : end])
        elif bare := _BARE_ARGUMENT.match(text, start):
            yield Mark(*bare.span(), bare[0])


def _within(marks: tuple[Mark, ...], start: int, end: int) -> tuple[Mark, ...]:
    first = bisect_left(marks, start + 1, key=lambda mark: mark.end)
    last = bisect_left(marks, end, key=lambda mark: mark.start)
    return tuple(
        Mark(max(mark.start - start, 0), min(mark.end, end) - start, mark.latex)
        for mark in marks[first:last]
    )


def _moved(marks: tuple[Mark, ...], plain: Plain) -> tuple[Mark, ...]:
    """The marks of a text, in its rewritten form. One that is left empty goes."""
    positions = range(len(plain.text))
    moved = (
        Mark(
            bisect_left(positions, mark.start + 1, key=lambda at: plain.source_span(at, at + 1)[1]),
            bisect_left(positions, mark.end, key=lambda at: plain.source_span(at, at + 1)[0]),
            mark.latex,
        )
        for mark in marks
    )
    return tuple(mark for mark in moved if plain.text[mark.start : mark.end].strip())
