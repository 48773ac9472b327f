"""A text's Markdown and maths, as a tree whose leaves are ranges of the text.

Evidence is given by position, and markdown-it keeps none inside a line. So it reads a copy of equal
length, in which whatever is not Markdown is blanked out, and its pieces are found again in order.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from cog_metrics.rendering.mathml import Tree, to_mathml
from cog_notation import Formula, formulas, layout_spans

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_Placed = tuple[int, int, Tree]

_DEEPEST = 30
_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_UNDELIMITED = re.compile(
    rf"\\(?:(?:boxed|sqrt){_BRACED}|[dt]?frac{_BRACED}{_BRACED}"
    r"|begin\{(?P<name>[a-z]+\*?)\}.{1,2000}?\\end\{(?P=name)\})",
    re.DOTALL,
)
_HAS_MARKUP = re.compile(r"[*#|`~]|^ *(?:[-+>]|\d+[.)] )", re.MULTILINE)
_NOT_MARKUP = re.compile(
    # Blanks to fill in, a row break, and stars that multiply or raise to a power.
    r"[_\0]|\\\\|(?<=[0-9A-Za-z)\]])\*(?=[0-9A-Za-z(])|(?<!\*)\*(?=\d)"
    r"|(?<=[0-9A-Za-z)])\*\*(?=\d|\([-0-9a-z])"
    # A line that begins "> 5" compares.
    r"|(?<![^\n])>(?= ?[\d=])"
    # CommonMark would not end bold at the colon of **答案：**12.
    r"|[^\w\s*|`\\](?=\*\*)|(?<=\*\*)[^\w\s*|`\\]"
)
# These hide part of the text, or take indented prose and ruled sums for something else.
_RULES_OFF = "link image autolink reference entity code lheading text_join fragments_join".split()
_LINE_END = re.compile(r"[ \t\r]*$", re.MULTILINE)
_LINE_OF_FIGURES = re.compile(r"^[^\w\n]*+\d(?:\d|[^\w\n])*+$", re.MULTILINE)
_WORDS = re.compile(r"[^\W_]")


def markdown_tree(text: str) -> list[Tree]:
    """A node is [tag, attributes?, children…], and a leaf is [start, end]."""
    return _TreeBuilder(text).tree()


def formula_node(formula: Formula) -> Tree | None:
    maths = to_mathml(formula.latex.strip(), formula.display)
    return maths and ["formula", list(formula.span), maths]


@cache
def _parser() -> "MarkdownIt":
    """CommonMark with tables and strikethrough. HTML in a reply stays text."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False})
    return parser.enable(["table", "strikethrough"]).disable(_RULES_OFF)


def _formulas(text: str) -> Iterator[Formula]:
    for each in formulas(text):
        # Some publishers put every number of a sentence between "$$".
        inline = text.startswith("$$", each.span[0]) and not _LINE_END.match(text, each.span[1])
        yield each._replace(display=each.display and not inline)
    for match in _UNDELIMITED.finditer(text):
        yield Formula(match.span(), match[0], bool(match["name"]))


def _verbatim(text: str) -> list[_Placed]:
    """Formulas and column arithmetic, in order. A formula that cannot be drawn stays as written."""
    drawn: list[_Placed] = []
    for each in sorted(_formulas(text), key=lambda each: (each.span[0], -each.span[1])):
        if not drawn or drawn[-1][1] <= each.span[0]:
            drawn.append((*each.span, formula_node(each) or [*each.span]))
    layouts = layout_spans(text) if "\n" in text and _LINE_OF_FIGURES.search(text) else []
    columns = [each for layout in layouts for each in _columns(text, *layout, drawn)]
    return sorted([*drawn, *columns], key=lambda each: each[0])


def _columns(text: str, start: int, end: int, drawn: list[_Placed]) -> Iterator[_Placed]:
    """The lines of a layout before any formula, since one in LaTeX is aligned by its formula."""
    if inside := [low for low, high, _ in drawn if low < end and start < high]:
        end = start + len(text[start : text.rfind("\n", 0, min(inside)) + 1].rstrip())
    if start < end:
        yield start, end, ["columns", [start, end]]


def _is_runaway(tokens: list["Token"], length: int) -> bool:
    """A model in a loop writes emphasis thousands deep, or a vast table of empty cells."""
    depths = accumulate(each.nesting for token in tokens for each in token.children or [token])
    return len(tokens) > 100 + 2 * length or max(depths) > _DEEPEST


class _TreeBuilder:
    def __init__(self, text: str) -> None:
        self._verbatim = _verbatim(text)
        blanked = list(_NOT_MARKUP.sub(lambda m: "x" * len(m[0]), text.replace("\r", " ")))
        for start, end, _ in self._verbatim:
            end -= text[end - 1] == "\n"
            blanked[start:end] = "x" * (end - start)
        self._text = "".join(blanked)
        self._lines = [0, *(m.end() for m in re.finditer("\n", self._text)), len(text)]
        self._open: list[Tree] = [[]]
        self._at = 0

    def tree(self) -> list[Tree]:
        tokens = _parser().parse(self._text) if _HAS_MARKUP.search(self._text) else []
        if not tokens or _is_runaway(tokens, len(self._text)):
            return list(self._leaves(0, len(self._text)))
        for token in tokens:
            self._block(token)
        self._skip_to(len(self._text))
        return self._open[0]

    def _block(self, token: "Token") -> None:
        if token.map and token.type != "inline":
            self._skip_to(self._lines[token.map[0]])
        if token.type == "list_item_open":
            # A dash or plus sign may be arithmetic, so it is drawn as it was written.
            self._push("li", marker=(token.info + token.markup).replace("*", "•"))
            self._at = self._text.index(token.markup, self._at) + 1
        elif token.type == "fence" and token.map:
            first = token.map[0] + 1
            last = first + len(token.content.splitlines())
            self._at = self._lines[min(last, len(self._lines) - 1)]
            self._open[-1].append(["columns", [self._lines[first], self._at]])
        elif token.type == "hr":
            self._open[-1].append(["hr"])
        else:
            for each in token.children or [token]:
                self._inline(each)

    def _inline(self, token: "Token") -> None:
        if token.nesting > 0:
            align = str(token.attrs.get("style", "")).partition(":")[2]
            self._push(token.tag, **({"align": align} if align else {}))
        elif token.nesting < 0:
            self._open.pop()
        elif piece := "\n" if token.type.endswith("break") else token.content:
            if (start := self._text.find(piece, self._at, self._at + len(piece) + 500)) < 0:
                return
            self._skip_to(start)
            self._at += len(piece)
            is_code = token.type == "code_inline"
            self._open[-1] += (
                [["code", [start, self._at]]] if is_code else self._leaves(start, self._at)
            )

    def _push(self, tag: str, **attributes: str) -> None:
        node = [tag, attributes] if attributes else [tag]
        self._open[-1].append(node)
        self._open.append(node)

    def _skip_to(self, position: int) -> None:
        """Passes over markup, but keeps words that the parser dropped, such as extra cells."""
        if _WORDS.search(self._text, self._at, position):
            self._open[-1] += self._leaves(self._at, position)
        self._at = max(self._at, position)

    def _leaves(self, start: int, end: int) -> Iterator[Tree]:
        first, last = (bisect_left(self._verbatim, at, key=lambda v: v[0]) for at in (start, end))
        for low, high, node in self._verbatim[first:last]:
            yield from [[start, low], node] if start < low else [node]
            start = high
        if start < end:
            yield [start, end]
