"""Measures a grader or a checker against labels."""

from cog_metrics.audit.checker import audit_checker
from cog_metrics.audit.figures import Audit, Figure
from cog_metrics.audit.grader import audit_grader

__all__ = ["Audit", "Figure", "audit_checker", "audit_grader"]
