"""Finds a point's anchor tokens, and the tokens that must never be lowered."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from cogcore.backend import Vocabulary
from cogcore.types import Point

# By skill, the tokens that write it in any language. A bare y or n is mostly the end of a word.
_NOTATION = {"variable-expression": ("x", " x", " X", " y", " n")}
_SIGNS = frozenset("+-−*×/÷=.,:;!?'\"()[]{}$\\#<>，。：；！？、（）“”")
_CHINESE = re.compile(r"[\u3400-\u9fff]")
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+")
_OPENS_A_WORD = re.compile(r" [^\W\d_]{4,}|[\u3400-\u9fff]{2,}")
_SHORTEST_UNSPACED = 6
_COMMONEST = 8000
"""Tokenizers number their tokens roughly by frequency, and so many are everyday words."""


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._encode = vocabulary.encode
        self._pieces = vocabulary.pieces()
        self._common = min(_COMMONEST, len(self._pieces) // 6)
        self._ids = {piece: id for id, piece in enumerate(self._pieces) if piece}
        self.words_of = lru_cache(maxsize=64)(self._words_of)

    def anchors(self, avoid: Iterable[Point], keep: tuple[Point, ...]) -> frozenset[int]:
        everyday, found = self.words_of(keep), set()
        for point in avoid:
            found |= self._notation(point.skills)
            found.update(token for term in point.terms for token in self._anchors(term, everyday))
        return frozenset(found)

    def tokens(self, text: str) -> frozenset[int]:
        """Of the text as it stands, and of each word wherever it may come in a sentence."""
        words = set(_WORD.findall(text))
        inside = {id for word in words for id in self._encode(f" {word.lower()}")}
        forms = {form for word in words for form in (word, f"{word}s", word.removesuffix("s"))}
        whole = self._among(each for form in forms for each in _spellings(form))
        return frozenset({*self._encode(text), *inside, *whole})

    @cached_property
    def essentials(self) -> frozenset[int]:
        """Digits, the signs of arithmetic, punctuation, parts of characters and special tokens."""
        return frozenset(id for id, piece in enumerate(self._pieces) if _is_essential(piece))

    @cached_property
    def words(self) -> frozenset[int]:
        """The tokens that are a word or most of one, and so not a piece of many."""
        return frozenset(id for id, one in enumerate(self._pieces) if _OPENS_A_WORD.fullmatch(one))

    def _words_of(self, points: tuple[Point, ...]) -> frozenset[int]:
        """A letter in a description is only an example: notation comes with its skill."""
        texts = (
            text
            for each in points
            for text in (each.name, each.subfield, each.description, *each.terms)
        )
        shown = self._notation(skill for point in points for skill in point.skills)
        return self.tokens("\n".join(texts)) - self._notation(_NOTATION) | shown

    def _anchors(self, term: str, everyday: frozenset[int]) -> set[int]:
        """A term's own tokens; failing that, the rarest that opens one of its words."""
        if whole := self._among(_alone(term)):
            return whole
        telling = [
            token
            for token in self._encode(term if _CHINESE.match(term) else f" {term}")
            if token >= self._common
            and token not in everyday
            and _OPENS_A_WORD.fullmatch(self._pieces[token])
        ]
        return {max(telling)} if telling else set()

    def _notation(self, skills: Iterable[str]) -> set[int]:
        return self._among(piece for skill in skills for piece in _NOTATION.get(skill, ()))

    def _among(self, pieces: Iterable[str]) -> set[int]:
        return {self._ids[piece] for piece in pieces if piece in self._ids}


def _spellings(word: str) -> set[str]:
    cases = {word, word.lower(), word.capitalize()}
    return cases | {f" {each}" for each in cases}


def _alone(term: str) -> set[str]:
    """One Chinese character, or "pi" without its space, is mostly a piece of other words."""
    if len(term) == 1 and _CHINESE.match(term):
        return set()
    if not (term.isascii() and term.isalpha()):
        return {term, f" {term}"}
    spellings = {term, f" {term}"} if term.isupper() else _spellings(term)
    return {each for each in spellings if each[0] == " " or len(each) >= _SHORTEST_UNSPACED}


def _is_essential(piece: str) -> bool:
    if "\ufffd" in piece or any(char.isdecimal() for char in piece):
        return True
    return all(char in _SIGNS or char.isspace() for char in piece)
