"""The HTML report: one file that works offline."""

from cog_metrics.report.page import LANGUAGES, MAX_REPLIES, write_report, write_run_report

__all__ = ["LANGUAGES", "MAX_REPLIES", "write_report", "write_run_report"]
