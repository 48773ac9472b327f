"""The one reading of a reply, which the checker, the grader and the inspectors share.

Every `start` and `end` indexes `Reading.text`. Every `span` indexes the reply as it was given.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, starmap
from operator import attrgetter
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from propcache import cached_property

from cog_notation.languages import LANGUAGES
from cog_notation.maths.tree import Node
from cog_notation.plain import Extent
from cog_notation.reply import scope
from cog_notation.reply.marks import Mark
from cog_notation.reply.naming import is_everyday, only_names
from cog_notation.reply.parsed import Parsed
from cog_notation.reply.reasoning import blank_reasoning, hidden_spans
from cog_notation.reply.roles import Claim, Role
from cog_notation.reply.sentence import Sentence

LONGEST_QUESTION = 4000
_CONTENT = re.compile(r"[\w□<>=]")


class Reading:
    def __init__(self, source: str, parsed: Parsed, question: str, language: str) -> None:
        self.source = source
        self.text = parsed.plain.text
        """The visible reply in plain notation, with numbers and operations as digits and signs."""
        self.plain = parsed.plain
        self.prose = parsed.prose
        """The same with its words left as words. Both lead back to `source`."""
        self.marks: Sequence[Mark] = parsed.marks
        self.question = question
        self._parsed, self._stated_language = parsed, language

    @property
    def maths(self) -> Sequence[Node]:
        return self._parsed.parser.nodes

    @property
    def unread(self) -> Sequence[Extent]:
        """The signs and symbols that no node holds."""
        return self._parsed.parser.unread

    def maths_between(self, start: int, end: int) -> list[Node]:
        return self._parsed.maths_between(start, end)

    def span(self, start: int, end: int) -> Extent:
        return self.plain.source_span(start, end)

    @cached_property
    def hidden(self) -> list[Extent]:
        return hidden_spans(self.source)

    @property
    def stops_while_reasoning(self) -> bool:
        """Whether the last block of reasoning would take in whatever came next."""
        continued = hidden_spans(f"{self.source} ") if self.hidden else ()
        return any(end > len(self.source) for _, end in continued)

    @property
    def language(self) -> str:
        """ "en", "zh", "other", or "" if there are too few words to tell."""
        stated = self._stated_language.lower()[:2]
        if not self._parsed.language and stated and re.search("[a-z]{4}", self.prose.text):
            return stated if stated in LANGUAGES else "other"
        return self._parsed.language

    @property
    def readable(self) -> bool:
        return self.language != "other"

    @cached_property
    def layouts(self) -> dict[int, Extent]:
        """The span of each column sum and long division, by the `start` of its node."""
        found: dict[int, Extent] = {}
        for span in self._parsed.layouts:
            for node in self.maths_between(*self.plain.plain_span(*span))[:1]:
                found[node.start] = span
        return found

    @cached_property
    def sentences(self) -> list[Sentence]:
        """In order. Hidden reasoning is a sentence with no text."""
        visible = [Sentence(self._parsed, *part) for part in self._parts()]
        hidden = [
            Sentence(self._parsed, self.prose.plain_span(at, at), "hidden") for at, _ in self.hidden
        ]
        for sentence, span in zip(hidden, self.hidden, strict=True):
            sentence.span = span
        return sorted(hidden + visible, key=lambda each: each.start) if hidden else visible

    def having(self, *roles: Role) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.role in roles]

    def sentence_at(self, position: int) -> Sentence:
        index = bisect_right(self.sentences, position, key=lambda sentence: sentence.start)
        return self.sentences[max(0, index - 1)]

    def only_names(self, start: int, end: int) -> bool:
        """Whether the method that this part of `prose` names is talked about, and not used."""
        return only_names(self._parsed.in_prose, start, end)

    def is_everyday(self, start: int, end: int) -> bool:
        """Whether the term in this part of `prose` may be a story's word: a "chord" on a piano."""
        return is_everyday(self._parsed.in_prose, start, end)

    def phrases(self, kind: str) -> list[Extent]:
        """Where a list of phrases from the language files matches."""
        spans = self._parsed.in_prose.phrases.get(kind, ())
        return list(starmap(self._parsed.worded.plain_span, spans))

    @property
    def runs_on(self) -> bool:
        return self._run_on is not None

    @property
    def own_end(self) -> int:
        """Where it runs on into another turn or problem, or else the end of `text`."""
        at = self._run_on
        return len(self.text) if at is None else self._parsed.worded.plain_span(at, at)[0]

    @cached_property
    def own_span(self) -> Extent:
        """The part of `source` before it runs on."""
        at = self._run_on
        return 0, len(self.source) if at is None else self.prose.source_span(at, at)[0]

    def is_whole(self, node: Node) -> bool:
        """Whether nothing unread is in it or beside it, as the + is in "total + 3 = 12"."""
        window = node.start - 20, node.end + len(node.unit) + 20
        first, last = (bisect_left(self.unread, (at, 0)) for at in window)
        for start, end in self.unread[first:last]:
            gap = self.text[end : node.start] if end <= node.start else self.text[node.end : start]
            touches = not gap.replace(node.walk()[-1].unit, "", 1).strip(" $()")
            if touches and (node.start <= start < node.end or self.text[start:end] not in "=≈"):
                return False
        return True

    def is_spelt(self, node: Node) -> bool:
        """Whether it was written in words, or partly so."""
        start, end = self._parsed.worded.source_span(node.start, node.end)
        return self.prose.text[start:end] != self.text[node.start : node.end]

    @cached_property
    def _asked(self) -> scope.Question:
        return scope.Question(_parsed(self.question[:LONGEST_QUESTION]).prose.text)

    @cached_property
    def _run_on(self) -> int | None:
        prose = self._parsed.in_prose
        ends = [self.prose.plain_span(*mark.span)[0] for mark in self.marks if mark.kind == "end"]
        signs = ends or prose.answers[1:] or prose.each("new_turn", "new_question")
        if not (prose.sentences and (signs or "?" in prose.text or "command" in prose.phrases)):
            return None
        return scope.run_on(prose, self._asked, ends)

    def _parts(self) -> Iterator[tuple[Extent, Role]]:
        prose, question = self._parsed.in_prose, self._asked
        if not prose.sentences:
            return
        committed, digressing = self._parsed.claims
        claims = [*scope.restatements(prose, question), *committed]
        claims += (*scope.exercises(prose, question), *digressing, *scope.rewards(prose, question))
        if self._run_on is not None:
            claims.append(Claim(self._run_on, len(prose.text), "exercise"))
        claimed: dict[int, list[Claim]] = {}
        for claim in claims:
            for index in range(prose.number(claim.start), prose.number(claim.end - 1) + 1):
                claimed.setdefault(index, []).append(claim)
        for index, sentence in enumerate(prose.sentences):
            if index in claimed:
                yield from _cut(prose.text, *sentence, claimed[index][-50:])
            else:
                yield sentence, "working"


def _cut(text: str, start: int, end: int, claims: Sequence[Claim]) -> Iterable[tuple[Extent, Role]]:
    """Cuts a sentence where its role changes. Bare punctuation stays with its neighbour."""
    edges = sorted({start, end, *(at for each in claims for at in each[:2] if start < at < end)})
    parts: list[tuple[Extent, Role]] = []
    for left, right in pairwise(edges):
        role: Role = next((c.role for c in reversed(claims) if c.start <= left < c.end), "working")
        if parts and (parts[-1][1] == role or not _CONTENT.search(text, left, right)):
            parts[-1] = (parts[-1][0][0], right), parts[-1][1]
        elif _CONTENT.search(text, left, right) or right == end:
            parts.append(((left + (text[left] == " ") if parts else start, right), role))
    return parts


def _cache() -> "LRUCache[Any, Any]":
    """Bounded by characters, to hold the replies and questions that a scorer takes at once."""
    return LRUCache(250_000, getsizeof=lambda read: min(30_000, 150 + len(read.plain.text)))


_parsed = cached(_cache(), lock=Lock())(Parsed)


def read(text: str, question: str = "", language: str = "") -> Reading:
    """Reads a reply. `language` counts only if the reply does not show its own."""
    reading = _read(text, question or "", "")
    return _read(text, question or "", language) if language and not reading.language else reading


def read_ahead(replies: Iterable[tuple[str, str]]) -> None:
    """Reads replies with their questions a stage at a time, which suits the processor's cache."""
    readings = [read(text, question) for text, question in replies if len(text) < LONGEST_QUESTION]
    for stage in ("maths", "_parsed.in_prose", "_parsed.claims", "_asked", "sentences", "language"):
        list(map(attrgetter(stage), readings))


@cached(_cache(), lock=Lock())
def _read(text: str, question: str, language: str) -> Reading:
    return Reading(text, _parsed(blank_reasoning(text)), question, language)


@cached(_cache(), lock=Lock())
def read_maths(text: str) -> Reading:
    """Reads an answer key or an option: `5!` is a factorial, and `1.` opens no list."""
    return Reading(text, Parsed(text, all_maths=True), "", "")
