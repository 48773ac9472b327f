"""Turns untrusted LaTeX into a tree of harmless MathML.

The page builds elements from the tree, and never parses it as markup.
"""

import re
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element

Node = list[Any]
"""A tag; its attributes, if it has any; then its text or its children."""

_LONGEST = 2000
_DEEPEST = 40
_TOKENS = {"mi", "mn", "mo", "mtext"}
_LAYOUTS = {
    *("math", "mrow", "mfrac", "msqrt", "mroot", "mstyle", "menclose", "mspace"),
    *("msub", "msup", "msubsup", "munder", "mover", "munderover", "mtable", "mtr", "mtd"),
}
_FLAG = re.compile("true|false")
_ATTRIBUTES = {
    **dict.fromkeys(("accent", "displaystyle", "movablelimits", "stretchy"), _FLAG),
    "columnalign": re.compile("left|center|right"),
    "display": re.compile("block"),
    "form": re.compile("prefix|postfix"),
    "linebreak": re.compile("newline"),
    "linethickness": re.compile("0"),
    "mathvariant": re.compile("normal"),
    "notation": re.compile("box|updiagonalstrike|downdiagonalstrike"),
    "width": re.compile(r"[0-2](\.\d+)?em"),
}
# A macro can expand without limit.
_DEFINITION = re.compile(r"\\(?:[egx]?def|let|(?:re)?new(?:command|environment)|Declare\w+)\b")
# Common ways of writing that the converter does not know.
_REWRITES = {
    r"(\\(?:begin|end))\{(?:align(?:ed)?|gather(?:ed)?|eqnarray)\*?\}": r"\1{align*}",
    r"(\\(?:begin|end))\{tabular\}": r"\1{array}",
    r"(?<!\\)%": r"\\%",
    r"\\textless(?![a-z])": "<",
    r"\\textgreater(?![a-z])": ">",
    r"\\textbar(?![a-z])": "|",
    r"\\textasciitilde": r"\\sim ",
}


def to_mathml(latex: str, display: bool) -> Node | None:
    """None where the formula cannot be rendered, and is better shown as it was written."""
    if len(latex) > _LONGEST or _DEFINITION.search(latex):
        return None
    from latex2mathml.converter import convert_to_element

    for pattern, replacement in _REWRITES.items():
        latex = re.sub(pattern, replacement, latex)
    try:
        return _clean(convert_to_element(latex, display="block" if display else "inline"), 0)
    except Exception:  # The converter's errors share no base class.
        return None


def _clean(element: Element, depth: int) -> Node:
    if depth > _DEEPEST:
        raise ValueError("nested too deeply")
    attributes = {
        name: value
        for name, value in element.attrib.items()
        if name in _ATTRIBUTES and _ATTRIBUTES[name].fullmatch(value)
    }
    content: Node
    if element.tag in _TOKENS and not len(element):
        tag, content = element.tag, [unescape(element.text or "")]
    else:
        tag = element.tag if element.tag in _LAYOUTS else "mrow"
        content = [_clean(child, depth + 1) for child in element]
    return [tag, attributes, *content] if attributes else [tag, *content]
