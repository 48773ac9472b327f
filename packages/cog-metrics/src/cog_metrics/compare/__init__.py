"""Compares two runs, paired by question."""

from cog_metrics.compare.runs import compare
from cog_metrics.compare.values import CellComparison, Comparison, Difference, Flip, Gate

__all__ = ["CellComparison", "Comparison", "Difference", "Flip", "Gate", "compare"]
