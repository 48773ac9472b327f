"""A key or answer in notation that only Math-Verify reads."""

import re

from attrs import frozen

from cog_metrics.checker.keys.marking import Marking, Reading
from cog_metrics.checker.reading.statements import Statement

_BEYOND = re.compile(
    r"\\(?:i?int|oint|sum|prod|lim|[lr]floor|[lr]ceil|det|gcd|max|min|partial|(?:sin|cos|tan)h"
    r"|[bp]?mod"
    r"|begin\{vmatrix|setminus|backslash|Gamma|oplus|otimes|star|diamond)(?![a-z])"
)
_MATHS = re.compile(r"\$\$?|\\[()\[\]]")


def is_opaque(latex: str) -> bool:
    return bool(_BEYOND.search(latex))


def compare_latex(key: str, answer: str, marking: Marking) -> Reading:
    key, answer = _MATHS.sub("", key).strip(), answer.strip()
    same = key.split() == answer.split() or marking.comparison.allowance.ask(
        "same_latex", key, answer
    )
    return Reading(answer, same)


@frozen
class Opaque:
    latex: str

    def read(self, statement: Statement, marking: Marking) -> Reading | None:
        passage = statement.passage
        if passage.boxes:
            return compare_latex(self.latex, passage.boxes[-1].latex, marking)
        return Reading(
            passage.text.strip(), None, "With this key, only a boxed answer is compared."
        )
