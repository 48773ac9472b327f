"""One plain notation for LaTeX, Unicode, full-width and ASCII maths.

    signs       + - × ÷ / ^ _ = ≈ ≠ < > ≤ ≥ ± √ ∛ π ° % ! and Greek letters
    fractions   3/4, 2 1/2, (x+1)/(x-1)
    scripts     x^2, 10^(-1), a_1, a_(n+1)
    the rest    vec(a), bar(x), 0.8bar(3), C(5, 2), [[1, 2], [3, 4]], det[[1, 2], [3, 4]]

Maths delimiters and markdown emphasis go. A `$` that stays is money.
"""

import re
import unicodedata
from collections.abc import Iterator
from html import unescape

from cog_notation.maths.latex import latex_edits
from cog_notation.maths.layouts import find_layouts
from cog_notation.maths.symbols import LOOKALIKES, SPELLINGS
from cog_notation.plain import HAN, Edit, Extent, Plain

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，．"}
_MATHS_LETTERS = {
    code: ord(letter)
    for code in range(0x1D400, 0x1D800)
    if len(letter := unicodedata.normalize("NFKC", chr(code))) == 1
}
# One character for one, so that positions need no map.
_SAME_LENGTH = _FULL_WIDTH | _MATHS_LETTERS
_SAME_LENGTH |= {ord(each): ord(sign) for sign, alike in LOOKALIKES.items() for each in alike}

_FIXED = {"tick": "✓", "dots": "……", "block": "\n", "power": "^", "emphasis": "", "thin": ""}
_OPERAND_END = r"[\w)\]%°!|']"
_NOTATION = re.compile(
    rf"""
    (?:(?P<vulgar>[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]{{1,3}}/[₀-₉]{{1,3}})
    | (?P<raised>[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱˣʸᵃᵇᵏᵐᵗʳᵀ]+)
    | (?P<lowered>[₀-₉₊₋ₐₑₓₖₘₙᵢⱼᵣᵤₜ]+)
    | (?P<accented>[A-Za-z\d][\u0304\u0305\u0307\u20d7\u0302]|[ȳŷ])
    | (?P<bold_digits>\*\*\d{{1,3}}\*\*)
    | (?P<power>(?<=[\d)])\*\*(?=[\d(])|(?<=\b[a-z])\*\*(?=\d)|(?<=[\w)])\ \*\*\ (?=\d))
    | (?P<times>(?<={_OPERAND_END})(?:\*(?=[A-Za-z\d(√π$-]|\.\d)|\ \*\ )|(?<=\d)(?:\ \*|\*\ )(?=\d))
    | (?P<thin>(?<=\d)[\u2009\u202f](?=\d{{3}}(?!\d))|[\u200b\u2060\ufeff\u00ad\ufe0f\u20e3])
    | (?P<tick>(?<=\d\ )√(?=\ ))
    | (?P<dots>×{{3,}})
    | (?P<such_that>(?<=\{{[a-z])\|)
    | (?P<html><su[pb]>[^<>]{{1,20}}</su[pb]>)
    | (?P<vector><(?<!\w.)\ ?-?[\d./]+(?:,\ ?-?[\d./]+){{1,3}}\ ?>)
    | (?P<stop>．)
    | (?P<block></?p>|<br\ ?/?>|(?<=[\d.])<answer>)
    | (?P<emphasis>\*+|`+|</?(?:answer|b|i|em|strong|u|span(?:\ [^<>]{{1,80}})?)>
        |<<[^<>\n]{{1,80}}>>)
    | (?P<spelling><=|>=|(?<![\w)])!=|=>|->|\+/-|\.\.\.|==|[，℃℉㎡㎝㎏″\u2009\u202f]
        |(?<![A-Za-z])(?:sqrt|cbrt|pi|theta|inf(?:inity)?(?=\)|,\ ?[-\d]))(?![A-Za-z])))
    """,
    re.VERBOSE,
)
# Each match of the last starts at one of these, or just before. They are found far sooner.
_SIGNS_OF_NOTATION = (
    re.compile(rf"[^\n -)+-;=?-_a-~{HAN}×÷√。](?<![π°])"),
    *map(re.compile, ("!=", "==", r"\+/", r"\.\.", "×××", "√ ", "sqrt", "cbrt", "pi", "theta")),
    *map(re.compile, ("inf", r"\|")),
)
_SPACES = re.compile(
    rf" (?<!  )(?<!^[-+] )(?:(?P<none>(?<=[{HAN}(\[√\n] ) *+| *+(?=[{HAN})\]^\n]|_(?!_)))| ++)",
    re.MULTILINE,
)
_DOUBLED_BACKSLASH = re.compile(r"\\\\(?=[A-Za-z]{2}|[(){}\[\]%$,!\\])")
_ONE_BACKSLASH = re.compile(r"\\(?<!\\.)(?:\\\\)*[A-Za-z(\[]")
_ENTITY = re.compile(r"&(?:#\d{2,5}|#x[\dA-Fa-f]{2,4}|[A-Za-z]{2,7}\d{0,2});")
_UNDERSCORED = re.compile(r"(_(?<![^\s(].)_?)[^\W_](?:[^_\n]{0,200}[^\s_])?(\1)(?![^\s.,;:!?)])")
_UNUSUAL = re.compile(r"[^\n -~]")


def normalise(text: str) -> Plain:
    return normalised(Plain(text))[0]


def layout_spans(text: str) -> list[Extent]:
    """The column sums and long divisions, whose lines must keep their spacing."""
    return normalised(Plain(text))[1]


def normalised(plain: Plain, *, all_maths: bool = False) -> tuple[Plain, list[Extent]]:
    """Also gives the spans, in the original text, of the sums that were set out in columns."""
    if "\\\\" in plain.text and not _ONE_BACKSLASH.search(plain.text):
        plain = plain.rewrite(_DOUBLED_BACKSLASH, lambda _: "\\")
    if "&" in plain.text and ";" in plain.text:
        plain = plain.rewrite(_ENTITY, lambda entity: unescape(entity[0]))
    if _UNUSUAL.search(plain.text):
        plain = plain._replace(text=plain.text.translate(_SAME_LENGTH))
    if "_" in plain.text:
        emphasised = _UNDERSCORED.finditer(plain.text)
        plain = plain.edit((*each.span(n), "") for each in emphasised for n in (1, 2))
    plain = plain.edit(latex_edits(plain.text, all_maths=all_maths))
    layouts = find_layouts(plain.text) if "\n" in plain.text or "⟌" in plain.text else []
    placed = [plain.source_span(start, end) for start, end, _ in layouts]
    plain = plain.edit(layouts)
    return plain.edit(_notation_edits(plain.text)).rewrite(_SPACES, _gap), placed


def _notation_edits(text: str) -> Iterator[Edit]:
    signs = {sign.start() for pattern in _SIGNS_OF_NOTATION for sign in pattern.finditer(text)}
    reached = 0
    for at in sorted(signs | {at - 1 for at in signs}):
        if at >= reached and (match := _NOTATION.match(text, at)):
            reached = match.end()
            yield at, reached, _plain_form(match)


def _gap(spaces: re.Match[str]) -> str:
    return "" if spaces.lastgroup == "none" else " "


def _plain_form(match: re.Match[str]) -> str:
    found = match[0]
    before = match.string[max(0, match.start() - 1) : match.start()]
    match match.lastgroup:
        case "raised" | "lowered":
            script = unicodedata.normalize("NFKC", found).replace("−", "-")
            mark = "^" if match.lastgroup == "raised" else "_"
            return mark + (script if script.isdigit() or len(script) == 1 else f"({script})")
        case "vulgar":
            gap = " " if before.isalnum() else ""
            return gap + unicodedata.normalize("NFKC", found).replace("⁄", "/")
        case "accented":
            base, accent = list(unicodedata.normalize("NFD", found))
            name = {"\u20d7": "vec", "\u0302": "hat"}.get(accent, "bar")
            return f"{name}({base})"
        case "html":
            return f"{'^' if found[3] == 'p' else '_'}({found[5:-6]})"
        case "vector":
            return f"⟨{found[1:-1]}⟩"
        case "bold_digits":
            return found.strip("*")
        case "such_that":
            return " | "
        case "stop":
            after = match.string[match.end() : match.end() + 1]
            return "." if before.isdecimal() and after.isdecimal() else "。"
        case "times":
            return found.replace("*", "×")
    return SPELLINGS[found] if match.lastgroup == "spelling" else _FIXED[match.lastgroup or ""]
