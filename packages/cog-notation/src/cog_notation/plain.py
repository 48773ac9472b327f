"""A rewritten text that remembers where each part of it came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from attrs import frozen

HAN = "\u3400-\u9fff"
"""The Chinese characters, for use inside a character class."""


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class _Move(NamedTuple):
    start: int
    end: int
    old_start: int
    old_end: int


@frozen
class Plain:
    text: str
    _layers: tuple[Sequence[_Move], ...] = ()
    """What each rewrite changed, the latest first."""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """The part of the original text that `text[start:end]` stands for."""
        for moves in self._layers:
            start, end = _old_start(moves, start), _old_end(moves, end)
        return start, max(start, end)

    def edit(self, edits: Iterable[Edit]) -> "Plain":
        """Applies edits that are in order. One that overlaps an earlier one is ignored."""
        parts: list[str] = []
        moves: list[_Move] = []
        position = length = 0
        for start, end, text in edits:
            if start < position:
                continue
            parts += self.text[position:start], text
            length += start - position
            moves.append(_Move(length, length + len(text), start, end))
            length += len(text)
            position = end
        if not moves:
            return self
        return Plain("".join(parts) + self.text[position:], (moves, *self._layers))

    def rewrite(
        self, pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str] | str
    ) -> "Plain":
        """Like `re.sub`."""
        if (first := pattern.search(self.text)) is None:
            return self
        edits = (
            Edit(
                *match.span(), match.expand(replace) if isinstance(replace, str) else replace(match)
            )
            for match in pattern.finditer(self.text, first.start())
        )
        return self.edit(edit for edit in edits if edit.text != self.text[edit.start : edit.end])


def _old_start(moves: Sequence[_Move], position: int) -> int:
    index = bisect_right(moves, position, key=lambda move: move.start)
    if index == 0:
        return position
    move = moves[index - 1]
    return move.old_start if position < move.end else move.old_end + position - move.end


def _old_end(moves: Sequence[_Move], position: int) -> int:
    index = bisect_left(moves, position, key=lambda move: move.start)
    if index == 0:
        return position
    move = moves[index - 1]
    return move.old_end + max(0, position - move.end)
