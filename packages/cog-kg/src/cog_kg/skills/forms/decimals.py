"""Which skill an operation with a decimal takes."""

from cog_kg.skills.forms.quantity import Quantity

_SHIFTS = (10, 100, 1000, 10_000)


def operating(a: Quantity, op: str, b: Quantity) -> str:
    if op in "+-":
        if a.money or b.money:
            return "money-decimals"
        return "add-tenths" if max(a.places, b.places) == 1 else "add-decimals"
    if b.value in _SHIFTS or (op == "×" and a.value in _SHIFTS):
        return "shift-decimal-point"
    return "multiply-decimals" if op == "×" else "divide-decimals"


def writing(decimal: Quantity) -> str:
    return {1: "decimal-tenths", 2: "decimal-places"}.get(decimal.places, "thousandths")
