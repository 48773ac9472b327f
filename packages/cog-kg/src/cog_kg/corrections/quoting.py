"""Turns a person's decision on one reply into rows of a corrections file."""

from collections.abc import Iterable, Iterator

from cog_notation import sentence_spans
from cogcore.types import Span
from cogcore.types.rows import Row

_CONTEXT = 60


def false_alarm(text: str, evidence: Iterable[Span], point: str, curriculum: str) -> Iterator[Row]:
    """Quotes the sentence around each span: the words alone would excuse real uses too."""
    for quote in dict.fromkeys(_sentence(text, span) for span in evidence) or [text]:
        yield correction_row(quote, point, False, curriculum)


def correction_row(text: str, point: str, uses: bool, curriculum: str) -> Row:
    return {"text": " ".join(text.split()), "point": point, "uses": uses, "curriculum": curriculum}


def _sentence(text: str, span: Span) -> str:
    ends = [end for _, end in sentence_spans(text)]
    start = max((at for at in ends if at <= span.start), default=0)
    end = min((at for at in ends if at >= span.end), default=len(text))
    # A long sentence is cut at a space, since a correction matches whole words.
    start = max(start, text.rfind(" ", start, max(0, span.start - _CONTEXT)))
    cut = text.find(" ", span.end + _CONTEXT, end)
    return text[start : end if cut < 0 else cut].strip().rstrip(".。!！")
