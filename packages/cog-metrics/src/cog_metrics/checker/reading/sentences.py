"""Splits a passage into sentences and clauses."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cog_metrics.checker.reading import cues

_END = re.compile(r"[。?]+|\n|\.(?!\d|bar\(|,)")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|approx|sq|cu|Mrs?|Ms|Dr|vs|rem)|\d r|…|\n[# ]{0,4}\d\d?)\.$",
)
_INITIALS = re.compile(r".[^A-Za-z][A-Za-z]\.[a-zM]\b|[apAP]\.[mM]\. [a-z(]")
_UNFINISHED = re.compile(r"(?:[=,]|\b(?:is|are|or|be|equals|and)|[是为得或和]):?\s{0,8}$")
_CONTINUES = re.compile(
    r"\s{0,8}(?:[=≈]|(?i:or\b|maybe\b|if not,|otherwise,? (?:it is|it's)|"
    r"alternatively,? (?:it|the answer)"
    r"|(?:but |then again, )?(?:it|the answer) "
    r"(?:could|might|may) (?:also|be))|或|也可能|也许|也有可能)"
)
_CLAUSE = re.compile(
    r"[,;\n。—]|[:.](?!\S)|:(?=[\u3400-\u9fff§])|\b(?=(?:so|but|and|because|since|while|whereas"
    r"|which|when|if|therefore|thus|hence"
    r"|although|where|after)\b)|(?=所以|因此|因为|其中|故(?!事)|[但而∴])",
    re.IGNORECASE,
)
_HAS_CONTENT = re.compile(r"[^\s.。#>*_\"'|~-]|^\s*>\s*$")
_TAG_QUESTION = cues.phrases(
    "(?:do|did|can) you|does that|right(?=\\?)", "你[^,。]{1,8}吗|对[吗吧]|明白了?吗"
)
_TURNS = (cues.REVISION, cues.CHECK, cues.PLEASANTRY, _TAG_QUESTION)


class Span(NamedTuple):
    start: int
    end: int


def sentence_spans(text: str) -> list[Span]:
    starts = sorted({0, len(text), *_ends(text), *_turns(text)})
    spans = map(Span, starts, starts[1:])
    return [span for span in spans if _HAS_CONTENT.search(text[span.start : span.end])]


def _ends(text: str) -> Iterator[int]:
    for mark in _END.finditer(text):
        before = text[max(0, mark.start() - 16) : mark.end()]
        if mark[0] == "." and (_ABBREVIATION.search(before) or before == "1."):
            continue
        if mark[0] == "." and _INITIALS.match(text, max(0, mark.start() - 3)):
            continue
        if mark[0] == "\n" and _UNFINISHED.search(before):
            continue
        if not _CONTINUES.match(text, mark.end()):
            yield mark.end()


def _turns(text: str) -> Iterator[int]:
    """A correction, check or question may begin in mid-sentence: "29, no wait, 31"."""
    for gap in re.finditer(r"[,;…—(] ?| - ", text):
        if any(cue.match(text, gap.end()) for cue in _TURNS):
            yield gap.end()


def clause_spans(text: str) -> list[Span]:
    """Each without the punctuation before it, but with its conjunction."""
    breaks = list(_CLAUSE.finditer(text))
    starts = [0, *(each.end() for each in breaks)]
    ends = [*(each.start() for each in breaks), len(text)]
    return [Span(start, end) for start, end in zip(starts, ends, strict=True) if start < end]
