"""Notation that belongs to one topic, such as ∫, P(A|B) or a_(n+1).

The patterns read plain notation with no spaces beside its signs.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from cog_kg.skills.sighting import Sighting, Strength
from cog_notation import read_number

_TRIG = r"(?<![A-Za-z]{3})(?<![uiao])(?:sin|cos|tan)"
_ANGLE = r"(?:\^2)?(?: ?[\d(∠α-ω]| ?[A-Z]\b| [b-z]\b|[xA-Z](?![a-z]))"
_START = r"(?<![A-Za-z])"

# For each skill: a string that every match holds, which spares most searches, and the pattern.
_SHOWN = (
    ("remainder", "÷", r"÷\d+=\d+(?:\([^()]{1,4}\))? ?(?:…+|×{3,}|\.{2,}|余|[Rr] ?) ?\d+"),
    ("repeating-decimals", ".", r"\d\.\d{0,9}(?:bar\(\d+\)|(\d{1,3})\1\1…)"),
    ("scientific-notation", "10^", r"\d\.\d+×10\^[4-9]|\d×10\^(?:\(?-\d|[6-9]|\d\d)"),
    ("repeating-to-fraction", "10", r"\b10+([a-z])=(?:\d+\.\d+(?:…|bar)|\d+\+\1\b)"),
    ("multiply-polynomials", "^2", r"\((\d+)[-+](\d+)\)(?:×?\(\1[-+]\2\)|\^2)=\1\^2"),
    ("multiply-polynomials", "^2", r"\b(\d+)\^2-(\d+)\^2=\(\1[-+]\2\)"),
    ("elapsed-time", ":", r"\d:[0-5]\d(?: ?[ap]\.?m\.?)?(?: to | until |到|至| ?→ ?)\d\d?:[0-5]\d"),
    ("distance-formula", "|/√", r"\|[^|]{3,30}\|\)?/\(?√"),
    ("line-equations", "y", r"(?<![\w+-])-?\d*x[-+]\d*y[-+]\d+=0|x/\w\+y/\w=1"),
    ("cross-product", "vec(", r"vec\(\w+\)×vec\(\w+\)(?:=[(⟨]-?\d+,|\)×vec)"),
    ("cross-product", "×(", r"\b[a-w]×\([a-w]×[a-w]\)\||\|\([a-w]×[a-w]\)×[a-w]\b"),
    ("complex-plane", "i|", r"\|[^|]{1,12}[-+]\d*i\||\bcis\b"),
    ("percent", "%", r"\d ?% ?of \$?\d+|\d的\d+%"),
    ("percent-change", "100", r"\((?:new|\d[\d.]*)-(?:old|original|\d[\d.]*)\)/[\w.]+×100"),
    ("circle-measure", "3.14", r"3\.14\d{0,4}×|[×÷]3\.14\d{0,4}"),
    ("circle-measure", "π", r"π[×rdR(]|×π"),
    ("cylinder-cone", "π", r"1/3\)?×? ?π|π×?r\^2×? ?h"),
    ("sphere", "π", r"4/3\)?×? ?π|4π[rR]\^2"),
    ("arc-sector", "π", r"nπ[rR]"),
    ("angle-measure", "∠", r"∠[A-Z\d]{1,3}"),
    ("parallel-lines", "∥", r"[A-Z]{2}∥[A-Z]{2}"),
    ("congruent-triangles", "≅", r"△[A-Z]{3}≅(?:Rt)?△[A-Z]{3}"),
    ("similar-triangles", "△", r"△[A-Z]{3} ?[∼~] ?(?:Rt)?△[A-Z]{3}"),
    ("similar-triangles", "/", r"\b[A-Z]{2}/[A-Z]{2}=[A-Z]{2}/[A-Z]{2}\b"),
    ("circle-theorems", "⊙", r"⊙ ?[A-Z]"),
    ("coordinate-formulas", "x_", r"\(x_[1A]\+x_[2B]\)/2|x_1\(y_2-y_3\)|x_\w ?y_\(?[2i]"),
    ("slope", "m", r"\bm=\(?\(?-?[\d.y_]+-[-\d.y_()]+\)/\("),
    ("slope", "y_2", r"\(y_2-y_1\)/\(x_2-x_1\)"),
    ("line-equations", "y-", r"\by-(?:y_[01]|\d+)=[-\d/mk]{0,5}\(x[-+]"),
    ("conics", "y^2", r"x\^2\)?/\(?[\da]\S{0,4}[-+]\(?y\^2\)?/\(?[\db]"),
    ("quadratic-equation", "4ac", r"b\^2-4ac"),
    ("quadratic-equation", "±", r"±√\(\(?-?\d+\)?(?:\^2)?[-+]"),
    ("quadratic-equation", "Δ", r"Δ ?[=≥><]"),
    ("quadratic-function", "2a", r"-b/\(?2a"),
    ("vieta", "x_1", r"x_1\+x_2=[^\n]{1,30}x_1×? ?x_2="),
    ("am-gm", "√", r"≥2√"),
    ("herons-formula", "(", r"([sp])\(\1-a\)\(\1-b\)|√\((\d+(?:\.5)?)×?\(\2-[\d.]+\)×?\(\2-"),
    ("inverse-function", "^(-1)", rf"{_START}[a-zA-Z]\^\(-1\)\([\w.]+\)"),
    ("composition", "(", r"\b[fg]\([fgh]\(\w+\)\)|[fg] ?[∘°] ?[fg]\b"),
    ("sequence-notation", "_", rf"{_START}[abhtuT]_(?:n\b|\(n[-+]\d\))"),
    ("sequence-notation", "(n-1)", r"\b([a-zA-Z])\(n\)=[^\n]{0,8}\1\(n-1\)"),
    ("arithmetic-sequence", "(n-1)", r"\+\(n-1\)×? ?d\b"),
    ("series", "S_", r"\bS_(?:n|\d+)=(?=[^\n]{0,40}(?:a_|[rq]\^|n\(|\(n))"),
    ("series", "∑", r"∑_"),
    ("series", "^n", r"\((?:1-[rq]\^n|[rq]\^n-1)\)"),
    ("infinite-series", "∞", r"∑_\S{1,8}\^\(?\+?∞|S_∞"),
    ("infinite-series", "(1-", r"\ba(?:_1)?/\(1-[rq]\)"),
    ("logarithms", "l", rf"{_START}(?:log_|(?:log\d{{0,2}}|ln|lg)\(|(?:ln|lg) ?(?:\d|[a-z]\b)|log ?[\d.]+[-+/=≈)]|[=/] ?log )"),
    ("trig-ratios", "", rf"{_TRIG}(?:{_ANGLE}|\^\(-1\))|arc(?:sin|cos|tan)"),
    ("trig-functions", "", rf"{_TRIG} ?\(?(?:-?(?:\d+|(?<=\())[xt]\b|[\d/]*π|\(\d*π|ω|(?:1[3-9]\d|[23]\d\d)°)"),
    ("trig-of-a-variable", "x", rf"{_TRIG}(?:\^2)? ?x\b"),
    ("triangle-laws", "cos", r"cos ?∠?\w{1,3}=\(\w{1,3}\^2\+\w{1,3}\^2-"),
    ("triangle-laws", "cos", r"\^2-2[^=\n]{0,20}cos|\d-\d+×? ?cos ?[A-C]"),
    ("triangle-laws", "sin", r"/\(? ?sin ?\(?[\w.°∠]{1,6}\)?\)?=\(?[\w.]{1,6}\)?/\(? ?sin"),
    ("triangle-laws", "sin", r"1/2\)?×?[a-c\d×A-Z ]{2,12}sin|sin ?[A-C]\)?/\w=\(? ?sin ?[A-C]"),
    ("pythagorean-identity", "^2", r"(?:sin|cos)\^2 ?\(?\w\)?\+ ?(?:sin|cos)\^2|1- ?(?:sin|cos)\^2"),
    ("angle-formulas", "cos", r"(?:sin|cos) ?\S{1,6}?×? ?cos ?\S{1,6}?[-+] ?(?:sin|cos) ?\S{1,6}?×? ?sin"),
    ("angle-formulas", "cos", r"2 ?sin ?(\w+°?)×? ?cos ?\1"),
    ("radians", "π", r"[θαφ](?:_\d)?=-?\(?\d*π\)?/\d|2kπ|180°?\)?/π|π/\(?180|π\)?(?:/\d+)? ?rad"),
    ("sets", "", r"[A-Z)\]}][∪∩][A-Z(\[{]|[∁∅⊆]|\{[a-z]\|"),
    ("function-notation", "∞", r"[(\[]-∞ ?,|, ?\+?∞\)"),
    ("logic", "", r"[∀∃¬]"),
    ("simple-probability", "P(", r"\bP\([^(),]{1,30}\)="),
    ("event-algebra", "P(", r"\bP\([A-Z](?:_\d)?(?:[∪∩]| and | or )?[A-Z](?:_\d)?\)"),
    ("conditional-probability", "P(", r"\bP\([^()|]{1,30}\|[^()|]{1,30}\)"),
    ("probability-chain", "P(", r"\bP\([^()|]{1,30}\)×? ?P\([^()|]{1,30}\|"),
    ("random-variables", "", r"\b[ED][(\[][XYξ]|Var[(\[]|P\([XYξ][=≥≤]\w|[XYξ] ?[∼~] ?[BHNP]"),
    ("normal-distribution", "", r"\bz=\((?:[\d.]+-[\d.]+|x-μ)\)/|P\(Z[<>≤≥]|N\(μ|Φ\("),
    ("standard-deviation", "", r"σ(?:_\w|\^2)?=|\bs\^2=(?=[^\n]{0,12}[(\[])"),
    ("mean", "bar(", r"bar\([xy]\)"),
    ("regression", "hat(", r"hat\([aby]\)"),
    ("permutations-combinations", "", r"[CAP]_\(?\w{1,3}\)?\^\(?\w|[CAP]\^\w{1,2}_\w|\b\d+_?[CP]_?\d+\b|\bn[CP]r\b"),
    ("permutations-combinations", "(", rf"{_START}[CAP]\((?:n, ?\w|\d+, ?[\dkr]+)\)(?=[=×/+]|[CAP]\()|[=×/+] ?C\(\w+, ?\w+\)"),
    ("permutations-combinations", "!", r"[\dn)]!(?=[/×=)]|\d+!)|[=/×(]\d+!(?=[-+×/=])|/\d+!"),
    ("complex-numbers", "i", rf"[-+±] ?\d*(?:√\d+)? ?i(?![\w'.])(?! [a-z]{{2}})|{_START}i\^\d|√\(?-\d"),
    ("eulers-formula", "e^", r"e\^\(-?[\d/]*π?i"),
    ("vectors", "", r"vec\((?:[a-z]|\w\w\)[-+=×|])|[-+=×|\d]vec\(|⟨ ?-?\d|=<-?\d+, ?-?\d+(?:, ?-?\d+)?>"),
    ("matrices", "[[", r"\[\[[^\[\]]{1,80}\], ?\["),
    ("limits", "lim", r"\blim[_( ] ?\(?\w ?→"),
    ("derivatives", "'", rf"{_START}(?:[a-zA-Z]''?\((?:[a-zξ]|-?\d+|x_\d)\)|y'=)"),
    ("derivatives", "/", r"\(?\bd ?[a-zA-Z]?\)?/\(?d ?[xtr]\b"),
    ("integrals", "∫", r"∫\S{0,12}"),
    ("multivariable-calculus", "", r"[∂∇]\w?"),
    ("university-maths", "h", r"(?<![a-z])(?:sinh|cosh|tanh)(?![a-z]{2})"),
    ("percent-change", "r", r"\bI=P×?r×?t\b"),
    ("probability-chain", "|", r"\bP\([^()|]{1,20}\|[^()|]{1,20}\)(?:×? ?P\(|=\(?P\([^()|]{1,20}\|)"),
    ("operation-laws", "×(", r"\b(\d+)×\(\d+[-+]\d+\)=\1×|\b(\d+)×\d+[-+]\2\b[-+×\d]{0,12}=\2×\("),
    ("operation-laws", ")×", r"\(\d+[-+]\d+\)×(\d+)=\d+×\1\b|×(\d+)[-+]\d+×\2=\(\d+[-+]\d+\)×\2"),
    ("multiply-polynomials", "^2", r"\b(\d+)\^2[-+]2×\1×(\d+)\+\2\^2"),
    ("cross-product", "×", r"\b[A-Z]{2}×[A-Z]{2}=\(-?\d+,"),
    ("sets", "∈", r"∈ ?(?:[(\[]|[RZN]\b|vec)"),
    ("series", "S_n", r"\bS_n="),
    ("modular-arithmetic", "mod", r"≡[^\n]{1,12}mod"),
)  # fmt: skip
_MENTIONED = (
    ("rectangle-area", "^2", r"\d ?(?:[cdk]?m|ft|in|yd)\^2"),
    ("cuboid-volume", "^3", r"\d ?(?:[cd]?m|ft|in|yd)\^3"),
    ("circle-measure", "π", r"π"),
    ("angle-measure", "°", r"\d°(?![CF])"),
    ("coordinate-grid", "(", r"\(\d{1,2}, ?\d{1,2}\)"),
    ("four-quadrants", "-", r"\((?:-[\d.]+, ?-?[\d.]+|[\d.]+, ?-[\d.]+)\)"),
)
_PATTERNS = [
    (skill, needle, re.compile(pattern, re.ASCII), strength)
    for strength, table in ((Strength.FORM, _SHOWN), (Strength.MENTION, _MENTIONED))
    for skill, needle, pattern in table
]
_NUMERALS = "一二三四五六七八九"
_CHANT = re.compile(f"([{_NUMERALS}])([{_NUMERALS}])得?([{_NUMERALS}]?十?[{_NUMERALS}]?)")
_RUN = re.compile(r"(?<![\d.])\d{1,6}(?:(?:, ?|、|→ ?| → )\d{1,6}(?![\d.]\d)){3,40}", re.ASCII)


def find_notation(text: str) -> Iterator[Sighting]:
    for skill, needle, pattern, strength in _PATTERNS:
        if needle in text:
            yield from (Sighting(skill, *each.span(), strength) for each in pattern.finditer(text))
    yield from _counting(text)
    yield from _chanting(text)


def _counting(text: str) -> Iterator[Sighting]:
    """Numbers that go up or down in equal steps."""
    for run in _RUN.finditer(text):
        steps = [int(b) - int(a) for a, b in pairwise(re.findall(r"\d+", run[0]))]
        if steps[0] and len(set(steps[:3])) == 1:
            yield Sighting("counting" if abs(steps[0]) in (1, 10) else "skip-counting", *run.span())


def _chanting(text: str) -> Iterator[Sighting]:
    """The Chinese times tables, such as 七八五十六."""
    for chant in _CHANT.finditer(text):
        a, b = (_NUMERALS.index(factor) + 1 for factor in chant.group(1, 2))
        if read_number(chant[3]) == a * b:
            yield Sighting("times-tables", *chant.span())
