"""The parsed form of a piece of maths."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

Kind = Literal[
    "number",  # text "3.50", value 3.5
    "fraction",  # of whole numbers: args (numerator, denominator), after the whole part if mixed
    "symbol",  # text "x"; args hold its subscript, if any
    "label",  # text "AB" or "∠ABC"
    "constant",  # text "π" or "∞"
    "blank",  # text "□" or "?"
    "sum",  # ops "+", "-", "±"
    "product",  # ops "×", "÷", and "" for 2x
    "quotient",  # a/b of anything but two whole numbers
    "power",
    "prefix",  # text "-", "+", "±", "√", "∛"
    "suffix",  # text "%", "°", "!", "'"
    "call",  # text "sin", or "f" in f(x)
    "brackets",  # text is the opening bracket or "|"; several args make a tuple
    "ratio",
    "relation",  # ops "=", "≈", "≠", "<", ">", "≤", "≥"
]


@frozen
class Node:
    """`start` and `end` index the text that was parsed. `ops[i]` stands after `args[i]`."""

    kind: Kind
    start: int
    end: int
    text: str = ""
    args: tuple["Node", ...] = ()
    ops: tuple[str, ...] = ()
    value: float | None = None
    """Of a number or a fraction."""
    unit: str = ""
    """The unit or noun after a number, or "$" before it."""

    def walk(self) -> Iterator["Node"]:
        """This node and all below it."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.args))
