"""Holds each distinct text and formula of a report once."""

from cog_metrics.report.formulas import Formula, find_formulas
from cog_metrics.report.mathml import Node, to_mathml
from cogcore.rows import Row

LONGEST_TEXT = 20_000
_MOST_FORMULA_CHARACTERS = 2_000_000


class Texts:
    """A text is its characters, where its formulas lie, and how many characters were cut."""

    def __init__(self) -> None:
        self._texts: list[tuple[str, list[tuple[int, int, int]], int]] = []
        self._trees: list[Node] = []
        self._text_indices: dict[tuple[str, tuple[Formula, ...]], int] = {}
        self._tree_indices: dict[tuple[str, bool], int | None] = {}
        self._budget = _MOST_FORMULA_CHARACTERS

    def add(self, text: str | None, *, maths: bool = True) -> int | None:
        if not text:
            return None
        return self._add(text, tuple(find_formulas(text[:LONGEST_TEXT])) if maths else ())

    def add_answer(self, text: str | None) -> int | None:
        """A key is often LaTeX with no delimiters."""
        if text and "\\" in text and not any(mark in text for mark in ("$", r"\(", r"\[")):
            return self._add(text, (Formula(0, len(text), text, display=False),))
        return self.add(text)

    def data(self) -> Row:
        return {"texts": self._texts, "formulas": self._trees}

    def _add(self, text: str, formulas: tuple[Formula, ...]) -> int:
        if (text, formulas) not in self._text_indices:
            self._text_indices[text, formulas] = len(self._texts)
            places = [
                (formula.start, formula.end, tree)
                for formula in formulas
                if (tree := self._tree(formula)) is not None
            ]
            self._texts.append((text[:LONGEST_TEXT], places, max(0, len(text) - LONGEST_TEXT)))
        return self._text_indices[text, formulas]

    def _tree(self, formula: Formula) -> int | None:
        key = formula.latex, formula.display
        if key not in self._tree_indices and self._budget > 0:
            self._budget -= len(formula.latex)
            tree = to_mathml(*key)
            self._tree_indices[key] = None if tree is None else len(self._trees)
            self._trees += [] if tree is None else [tree]
        return self._tree_indices.get(key)
