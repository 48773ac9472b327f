"""A text in plain notation, with its marks, maths and phrases."""

import re
from bisect import bisect_left

from propcache import cached_property

from cog_notation.languages import find_phrases, language_of, simplified_characters
from cog_notation.maths.normalise import normalised
from cog_notation.maths.number_words import with_digits
from cog_notation.maths.operator_words import with_operators
from cog_notation.maths.parser import Parser
from cog_notation.maths.tree import Node
from cog_notation.plain import Plain
from cog_notation.reply.json_reply import unwrap_json
from cog_notation.reply.marks import Mark, find_marks
from cog_notation.reply.roles import Claim, Prose, commitments, digressions
from cog_notation.reply.splitting import sentence_spans

_HASHES = re.compile(r"^#### ?(?=[-$]?[\d.,/]{1,30} ?$)", re.MULTILINE)
_QUOTED_LETTER = re.compile(r"""(['"])(?<![\w'"].)([a-z])\1(?!\w)""", re.ASCII)
_FLAT_SUBSCRIPT = re.compile(
    r"[axykSg](?=[\dn])(?:(?<=\blog)(?=\d+ \d)|(?<![A-Za-z\d].)(?<!g)(?:(?<!\d x)(?=\d ?[-+=)])"
    r"|(?<=S)(?=n ?=)|(?<=a)(?:(?:(?<=[+(].)|(?<=\+ .))(?=n\))|(?=n ?= ?a_?1))))"
)


class Parsed:
    """All that is read from a text without knowing its question."""

    def __init__(self, visible: str, *, all_maths: bool = False) -> None:
        edits, fields = unwrap_json(visible)
        unwrapped = Plain(visible).edit(edits)
        marks, removals = find_marks(unwrapped.text)
        prose, self.layouts = normalised(unwrapped.edit(removals), all_maths=all_maths)
        prose = prose.rewrite(_QUOTED_LETTER, r"\2").rewrite(_FLAT_SUBSCRIPT, r"\g<0>_")
        if not prose.text.isascii():
            prose = prose._replace(text=prose.text.translate(simplified_characters()))
        self.prose = prose
        self.worded = with_operators(with_digits(Plain(prose.text)))
        self.plain = Plain(self.worded.text, self.worded.layers + prose.layers)
        self._all_maths = all_maths
        marks = [mark._replace(span=unwrapped.source_span(*mark.span)) for mark in marks]
        for span, closed in fields:
            raw = unwrapped.text[slice(*unwrapped.plain_span(*span))]
            marks.append(Mark("field", 0, 0, span, raw, closed))
        self.marks = [
            mark._replace(start=start, end=end)
            for mark in sorted(marks, key=lambda mark: mark.span)
            for start, end in [self.plain.plain_span(*mark.span)]
        ]

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.plain.text, all_maths=self._all_maths)

    @cached_property
    def _starts(self) -> list[int]:
        return [node.start for node in self.parser.nodes]

    def maths_between(self, start: int, end: int) -> list[Node]:
        """The nodes that start there."""
        return self.parser.nodes[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    @cached_property
    def in_prose(self) -> Prose:
        text = self.prose.text
        phrases = dict(find_phrases(text))
        if hashes := [match.span() for match in _HASHES.finditer(text)] if "####" in text else []:
            phrases["answer"] = sorted([*phrases.get("answer", ()), *hashes])
        marked = (mark for mark in self.marks if mark.kind in ("box", "tag", "field"))
        answers = [self.prose.plain_span(*mark.span) for mark in marked if mark.raw.strip()]
        worked = (node for node in self.parser.nodes if is_calculation(node))
        calculations = [self.worded.source_span(node.start, node.end) for node in worked]
        answers = sorted([*answers, *phrases.get("answer", ())])
        return Prose(text, list(sentence_spans(text)), phrases, calculations, answers)

    @cached_property
    def claims(self) -> tuple[list[Claim], list[Claim]]:
        return list(commitments(self.in_prose)), list(digressions(self.in_prose))

    @cached_property
    def language(self) -> str:
        return language_of(self.prose.text)


def is_calculation(node: Node) -> bool:
    """Whether it is arithmetic that is carried out: a relation of numbers that ends in a result."""
    if node.kind != "relation" or node.args[-1].kind not in ("number", "remainder"):
        return False
    sides = (side for side in node.args[-2:] if side.args and side.kind != "symbol")
    return all(each.kind != "symbol" for side in sides for each in side.walk())
