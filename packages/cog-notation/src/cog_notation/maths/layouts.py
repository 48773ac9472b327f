"""Column arithmetic and long division, rewritten as one line of maths each."""

import re
from collections.abc import Iterator

from cog_notation.plain import Edit

_NUMBER = r"\$?\d(?:[\d,.]| (?=[\d.](?![\d,])))*+"
_NOTE = r"(?: ++(?:[←(#]|<-|[A-Za-z\u3400-\u9fff]{2})[^\n]*+| *+)"
_RULE = r" *+[-_—─━=‾¯]{2,}+(?: *+\n)++"
_ROW = rf"[ |]*+(?:[-+×x*][ |]*+)?{_NUMBER}{_NOTE}"
_COLUMNS = re.compile(
    rf"^(?P<given>(?:{_ROW}(?: *+\n)++){{2,12}}+){_RULE}"
    rf"(?:(?:{_ROW}(?: *+\n)++){{1,8}}+{_RULE})?+"
    rf"(?:[ |]*+(?P<result>{_NUMBER})"
    rf"(?= *+$| ++(?:[←(#✓✅]|<-|[A-Za-z\u3400-\u9fff]{{2}})){_NOTE})?",
    re.MULTILINE,
)
_OPERAND = re.compile(rf"^[ |]*([-+×x*]?)[ |]*({_NUMBER})", re.MULTILINE)
_DIVISION = re.compile(
    rf"^(?: *+(?P<quotient>{_NUMBER})(?: *+[Rr] ?(?P<left>\d++))?{_NOTE}(?: *+\n)++)?(?:{_RULE})?"
    rf" *+(?P<divisor>\d[\d.]*+) *+[)|⟌│厂丿] *+(?:bar\()?(?P<dividend>{_NUMBER})\)? *+$"
    rf"(?P<steps>(?:(?: *+\n)++(?: *+-? *+{_NUMBER}[ ↓|]*?{_NOTE}$| *+[-_—─━]++[ ↓|]*+$))*+)",
    re.MULTILINE,
)
_HAS_RULE = re.compile(r"[-_—─━=‾¯]{2} *+(?:\n|\Z)")
_HAS_BRACKET = re.compile(r"\n *+\d[\d.]*+ *+[)|⟌│厂丿] *+(?:bar\()?\d")


def find_layouts(text: str) -> list[Edit]:
    """`text` has its LaTeX translated, and its spaces as they were."""
    divisions = list(_long_divisions(text)) if _HAS_BRACKET.search(f"\n{text}") else []
    columns = [
        (start, end, line)
        for start, end, line in (_columns(text) if _HAS_RULE.search(text) else ())
        if not any(first < end and start < last for first, last, _ in divisions)
    ]
    return sorted(divisions + columns)


def _digits(number: str) -> str:
    return number.replace(" ", "").rstrip(".,")


def _columns(text: str) -> Iterator[Edit]:
    for match in _COLUMNS.finditer(text):
        rows = [(sign, _digits(number)) for sign, number in _OPERAND.findall(match["given"])]
        sign = rows[-1][0].replace("x", "×").replace("*", "×")
        if not sign or rows[0][0]:
            continue
        # Rows above the operands hold carried or borrowed digits.
        signed = sum(bool(each) for each, _ in rows)
        if sign != "+" or signed > 1:
            rows = rows[-signed - 1 :]
        elif _has_carries([number for _, number in rows], match["result"]):
            rows = rows[1:]
        terms = "".join(f" {sign if each in 'x*' else each} {n}" for each, n in rows[1:])
        result = f" = {_digits(match['result'])}" if match["result"] else "\n"
        yield match.start(), match.end(), rows[0][1] + terms + result


def _has_carries(rows: list[str], result: str | None) -> bool:
    """Whether a sum's top row of ones and twos is carried digits, and not a number to add."""
    top, *below = rows
    if len(below) < 2 or set(top) - set("12") or top == below[0]:
        return False
    excess = float(_plain(result or "0")) - sum(float(_plain(number)) for number in below)
    is_added = len(top) > 1 and excess == float(top)
    return excess < 1 or (len(below) == 2 and not is_added)


def _plain(number: str) -> str:
    """The digits before any decimal point."""
    return re.sub(r"\D", "", number.partition(".")[0])


def _long_divisions(text: str) -> Iterator[Edit]:
    for match in _DIVISION.finditer(text):
        if not (match["quotient"] or "-" in match["steps"] or "⟌" in match[0] or "bar" in match[0]):
            continue  # An item of a list, "1) 25".
        if match["steps"] == "" and ")" in match[0] and not re.search(r"[-_—─‾]|bar| \)", match[0]):
            continue
        line = f"{_digits(match['dividend'])} ÷ {match['divisor']}"
        yield match.start(), match.end(), line + _claimed(match)


def _claimed(division: re.Match[str]) -> str:
    """The result, if the division is finished: its last line is less than the divisor."""
    if not division["quotient"]:
        return ""
    quotient, steps = _digits(division["quotient"]), _OPERAND.findall(division["steps"])
    if division["left"]:
        return f" = {quotient} R {division['left']}"
    dividend, divisor = _plain(division["dividend"]), _plain(division["divisor"])
    if "." in quotient + division["divisor"] + division["dividend"] or len(dividend) > 30:
        return f" = {quotient}" if steps and float(_plain(steps[-1][1])) == 0 else ""
    places = len(str(int(dividend) // max(1, int(divisor[:30]))))
    if not steps or steps[-1][0] or len(quotient.lstrip("0")) < places or len(steps) < 2:
        return ""
    left = _digits(steps[-1][1]).lstrip("0")
    return f" = {quotient} R {left}" if left else f" = {quotient}"
