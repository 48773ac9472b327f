r"""Reads a reply: its structure, its maths and the role of each part, keeping positions.

reading = read(r"No need for algebra. $\frac{1}{2}$ times twelve is $6$.")
for sentence in reading.having("working", "answer"):    # "1/2 × 12 = 6."
    for node in sentence.maths:
        start, end = reading.span(node.start, node.end)
"""

from cog_notation.languages import find_phrases, literal_phrase
from cog_notation.maths.evaluate import approximate, evaluate, variables
from cog_notation.maths.latex import Formula, formulas
from cog_notation.maths.normalise import layout_spans, normalise
from cog_notation.maths.number_words import read_number, with_digits
from cog_notation.maths.operator_words import with_operators
from cog_notation.maths.parser import parse
from cog_notation.maths.tree import Node
from cog_notation.plain import Plain
from cog_notation.reply.marks import Mark
from cog_notation.reply.reading import Reading, read, read_maths
from cog_notation.reply.reasoning import (
    blank_reasoning,
    hidden_spans,
    is_reasoning_only,
    reveal_reasoning,
    split_reasoning,
)
from cog_notation.reply.roles import Role
from cog_notation.reply.sentence import Sentence
from cog_notation.reply.splitting import complete_prefix, sentence_spans

__all__ = [
    "Formula", "Mark", "Node", "Plain", "Reading", "Role", "Sentence",
    "approximate", "blank_reasoning", "complete_prefix", "evaluate", "find_phrases", "formulas",
    "hidden_spans", "is_reasoning_only", "layout_spans", "literal_phrase",
    "normalise", "parse", "read", "read_maths", "read_number", "reveal_reasoning", "sentence_spans",
    "split_reasoning", "variables", "with_digits", "with_operators",
]  # fmt: skip
