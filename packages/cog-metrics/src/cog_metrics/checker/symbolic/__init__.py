"""SymPy and Math-Verify, in a process that can be stopped. Importing this imports neither."""

from cog_metrics.checker.symbolic.sandbox import Allowance

__all__ = ["Allowance"]
