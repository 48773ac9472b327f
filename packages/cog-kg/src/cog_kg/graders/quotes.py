"""Finds a model's quotation in the text that it claims to quote."""

import re
from functools import lru_cache

from cog_notation import Plain, normalise
from cogcore.types import Span

_ELLIPSIS = re.compile(r"\.{3,}|…+")
_SPACE = re.compile(r"\s+")
_WRAPPING = " \"'`“”‘’「」.,;。，；"
# Unless the model doubles the backslash, JSON reads \times as a tab and "imes".
_SWALLOWED = str.maketrans({"\t": r"\t", "\f": r"\f", "\b": r"\b", "\r": r"\r"})
_SHORTEST = 2


def locate(quote: str, text: str) -> tuple[Span, ...]:
    """Empty unless all of the quote is there. Spacing, case and notation may differ."""
    for reading in quote, quote.translate(_SWALLOWED):
        for parts in [reading], _ELLIPSIS.split(reading):
            spans = [_find(part.strip(_WRAPPING), text) for part in parts if part.strip(_WRAPPING)]
            if spans and all(spans):
                return tuple(span for span in spans if span)
    return ()


def _find(part: str, text: str) -> Span | None:
    wanted = _squeezed(part).text
    if len(wanted) < _SHORTEST or not any(map(str.isalnum, wanted)):
        return None
    if (start := text.find(part)) >= 0:
        return Span(start, start + len(part))
    plain = _squeezed(text)
    match = re.search(re.escape(wanted), plain.text, re.IGNORECASE)
    return Span(*plain.source_span(*match.span())) if match else None


@lru_cache(maxsize=8)
def _squeezed(text: str) -> Plain:
    return normalise(text).rewrite(_SPACE, "")
