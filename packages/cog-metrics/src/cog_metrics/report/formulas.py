"""Finds the LaTeX in a text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_FORMULA = re.compile(
    r"(?=[$\\])(?:"
    r"\$\$(?P<display_dollars>(?:\\.|[^$\\])++)\$\$"
    r"|\\\[(?P<display_brackets>(?:\\[^][]|[^\\])++)\\\]"
    r"|(?P<display_environment>\\begin\{(?P<name>[a-z]+\*?)\}.{1,2000}?\\end\{(?P=name)\})"
    r"|\\\((?P<brackets>(?:\\[^()]|[^\\])++)\\\)"
    # "$5 and $3" and "5$ or 3$" are money.
    r"|(?<![\\\d])\$(?!\s)(?P<dollars>(?:\\.|[^$\\\n])++)(?<!\s)\$(?!\d|<<)"
    r"|(?<![\\\d])\$ (?=[^$\n]*[\\^=_]|\w \$)(?P<spaced_dollars>(?:\\.|[^$\\\n])++)(?<= )\$(?! ?\d)"
    rf"|(?P<bare>\\(?:boxed|sqrt){_BRACED}|\\[dt]?frac{_BRACED}{_BRACED})"
    r")",
    re.DOTALL,
)
_LINE_END = re.compile(r"[ \t\r]*$", re.MULTILINE)


class Formula(NamedTuple):
    """`start` and `end` take in the delimiters."""

    start: int
    end: int
    latex: str
    display: bool


def find_formulas(text: str) -> Iterator[Formula]:
    for match in _FORMULA.finditer(text):
        kind = str(match.lastgroup)
        # Some publishers put every number of a sentence between "$$".
        display = kind.startswith("display") and (kind != "display_dollars" or _ends_line(match))
        yield Formula(*match.span(), match[kind].strip(), display)


def _ends_line(match: re.Match[str]) -> bool:
    return _LINE_END.match(match.string, match.end()) is not None
