"""Intervals and tests for means of clustered observations.

All are in closed form and use the standard library alone: a run computes hundreds as it ends, and
importing SciPy would take longer than they do.
"""

from cog_metrics.stats.intervals import Interval, mean_interval
from cog_metrics.stats.paired import Paired

__all__ = ["Interval", "Paired", "mean_interval"]
