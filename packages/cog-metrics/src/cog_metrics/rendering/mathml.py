"""Turns untrusted LaTeX into a tree of MathML, or into nothing where it might be drawn wrongly."""

import re
from functools import cache, lru_cache
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from math_core import LatexError, LatexToMathML

Tree = list[Any]
"""A tag; its attributes, if it has any; then its text or its children."""

_LONGEST = 2000
_DEEPEST = 40
_TAGS = {
    *("math", "mi", "mn", "mo", "mtext", "mspace", "mrow", "mfrac", "msqrt", "mroot", "mstyle"),
    *("menclose", "mphantom", "mpadded", "msub", "msup", "msubsup", "munder", "mover"),
    *("munderover", "mmultiscripts", "mprescripts", "mtable", "mtr", "mtd"),
}
_SMALL = r"(?:0|-0\.\d+r?em|\d(?:\.\d+)?(?:r?em|ex|px))"
_STYLE = (
    rf"(?:(?:(?:padding|margin)-(?:left|right)|width): ?(?:{_SMALL}|50%|100%)"
    rf"|(?:text-align|justify-items): ?[a-z]+|border-[a-z]+: ?{_SMALL} [a-z]+ currentcolor);?"
)
_FLAGS = "accent accentunder displaystyle largeop movablelimits stretchy symmetric"
_LENGTHS = "depth height linethickness lspace maxsize minsize rspace width"
_ATTRIBUTES = {
    **dict.fromkeys(_FLAGS.split(), "true|false"),
    **dict.fromkeys(_LENGTHS.split(), _SMALL),
    "display": "block",
    "form": "prefix|infix|postfix",
    "mathvariant": "normal",
    "notation": r"box|(?: ?(?:up|down)diagonalstrike)+",
    "scriptlevel": "[0-2]",
    "style": f"(?:{_STYLE})*",
}
# Colour could hide a term, and the page's own colours mark evidence.
_COLOUR = re.compile(r"color: ?#\w+;?")
# The converter writes HTML's named characters, which XML does not know.
_ENTITY = re.compile(r"&[A-Za-z]+;")
_DEFINITION = re.compile(r"\\(?:[egx]?def|let|(?:re)?new(?:command|environment)|Declare\w+)\b")
_ENVIRONMENT = re.compile(r"\\begin\{([A-Za-z*]+)\}.*\\end\{\1\}", re.DOTALL)
_REWRITES = {
    # Rows would get numbers that the writer never gave them.
    r"(\\(?:begin|end))\{(align|equation|gather|multline)\}": r"\1{\2*}",
    r"(\\(?:begin|end))\{tabular\}": r"\1{array}",
    # In "\pi*2" the star multiplies.
    r"(\\(?!tag|operatorname|hspace)[a-z]+)\*": r"\1 *",
    # To a model, a percent sign starts no comment.
    r"(?<!\\)%": r"\\%",
}
_MACROS = {"textless": "<", "textgreater": ">", "textbar": "|", "textasciitilde": r"\sim"}


@lru_cache(4096)
def to_mathml(latex: str, display: bool) -> Tree | None:
    """None where the formula is better shown as it was written."""
    if len(latex) > _LONGEST or _DEFINITION.search(latex):
        return None
    for pattern, replacement in _REWRITES.items():
        latex = re.sub(pattern, replacement, latex)
    # Outside an environment a tag is refused, and a line break would join two lines into one.
    if re.search(r"\\\\|\\newline|\\tag", outside := _ENVIRONMENT.sub("", latex)):
        rows = "align*" if "&" in outside else "gather*"
        latex = rf"\begin{{{rows}}}{latex}\end{{{rows}}}"
    try:
        markup = _converter().convert_with_local_state(latex, displaystyle=display)
        return _tree(fromstring(_ENTITY.sub(lambda name: escape(unescape(name[0])), markup)), 0)
    except (LatexError, ParseError, ValueError):
        return None


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(macros=_MACROS, fancy_error=False)


def _tree(element: Element, depth: int) -> Tree:
    if element.tag == "mtext":
        return ["mtext", "".join(element.itertext())]
    given = ((name, _COLOUR.sub("", value)) for name, value in element.attrib.items())
    attributes = {name: value for name, value in given if value and name != "class"}
    known = all(re.fullmatch(_ATTRIBUTES.get(name, ""), each) for name, each in attributes.items())
    if depth > _DEEPEST or element.tag not in _TAGS or not known:
        raise ValueError(element.tag)
    content = [element.text] if element.text else [_tree(each, depth + 1) for each in element]
    return [element.tag, attributes, *content] if attributes else [element.tag, *content]
