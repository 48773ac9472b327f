"""Stretches of a solution that are not its working, such as a restatement of the question."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise

from cog_notation import Plain

SENTENCE = re.compile(r"(?:[^.!?。;\n]|\.(?=\d)|(?<=\d)!)++")
_WORD = re.compile(r"[a-z]+|\d[\d.]*\d|\d|[^\W\d_]")
_SHORTEST_RESTATEMENT = 5
_RESTATED_SHARE = 0.8


class Stretches:
    """Spans of the original text, for asking whether a position is in one."""

    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        self._edges: list[int] = []
        for start, end in sorted(spans):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(end, self._edges[-1])
            else:
                self._edges += start, end

    def __bool__(self) -> bool:
        return bool(self._edges)

    def __contains__(self, position: int) -> bool:
        return bisect_right(self._edges, position) % 2 == 1


def restated(plain: Plain, question: str) -> Stretches:
    """The sentences that only repeat the question, which is in plain notation too."""
    asked = _WORD.findall(question.lower())
    pairs, known = set(pairwise(asked)), set(asked)
    return Stretches(
        plain.source_span(*sentence.span())
        for sentence in (SENTENCE.finditer(plain.text) if asked else ())
        if _repeats(_WORD.findall(sentence[0].lower()), pairs, known)
    )


def _repeats(words: list[str], pairs: set[tuple[str, str]], known: set[str]) -> bool:
    if len(words) < _SHORTEST_RESTATEMENT:
        return False
    if any(word[0].isdigit() and word not in known for word in words):
        return False
    return sum(pair in pairs for pair in pairwise(words)) >= _RESTATED_SHARE * (len(words) - 1)
