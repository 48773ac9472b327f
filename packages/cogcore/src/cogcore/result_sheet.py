"""A checked reply as the cells of a spreadsheet row."""

from cogcore.rows import Row
from cogcore.types import Checked


def for_people(checked: Checked, response: str) -> Row:
    """Names in place of ids, and quotations in place of spans."""
    above = [point for point in checked.points if point.id in checked.above]
    spans = sorted({span for point in above for span in point.evidence})
    return {
        "extracted": checked.extracted,
        "status": checked.status,
        "grade": checked.grade,
        "placement": checked.placement,
        "fits": checked.fits,
        "points": [f"{point.name} (grade {point.grade})" for point in checked.points],
        "above": [point.name for point in above],
        "evidence": "\n".join(response[span.start : span.end] for span in spans),
        "reason": checked.reason,
        "curriculum": checked.curriculum,
    }
