r"""Finds and parses the maths in a text, keeping positions.

plain = normalise(r"$\frac{1}{2}$ of twelve is $6$")    # "1/2 of twelve is 6"
worded = with_operators(with_digits(plain))             # "1/2 of 12 = 6"
for node in parse(worded.text):
    start, end = worded.source_span(node.start, node.end)
"""

from cog_notation.normalise import normalise
from cog_notation.number_words import read_number, with_digits
from cog_notation.operator_words import with_operators
from cog_notation.parser import parse
from cog_notation.plain import Plain
from cog_notation.tree import Node

__all__ = ["Node", "Plain", "normalise", "parse", "read_number", "with_digits", "with_operators"]
