"""The answer checker, metrics, comparisons and reports."""
