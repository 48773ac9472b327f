"""Which skill an operation with a fraction takes."""

from cog_kg.skills.forms.quantity import Quantity


def operating(a: Quantity, op: str, b: Quantity) -> str:
    both = a.form == b.form == "fraction"
    if op == "×":
        if both:
            return "multiply-fractions"
        return "whole-times-fraction" if a.form == "whole" else "fraction-of-quantity"
    if op == "÷":
        fraction = a if a.form == "fraction" else b
        unit = not both and fraction.numerator == 1 and fraction.value < 1
        return "divide-unit-fractions" if unit else "divide-fractions"
    if not both or a.denominator == b.denominator:
        return "add-like-fractions"
    if {a.denominator, b.denominator} == {10, 100}:
        return "add-tenths-hundredths"
    return "add-unlike-fractions"


def relating(a: Quantity, op: str, b: Quantity) -> str | None:
    """For two fractions, each alone on its side."""
    if op != "=":
        alike = a.denominator == b.denominator or a.numerator == b.numerator
        return "compare-simple-fractions" if alike else "compare-fractions"
    if a.denominator == b.denominator:
        return None
    simple = max(a.denominator, b.denominator) <= 8
    return "simple-equivalent-fractions" if simple else "equivalent-fractions"
