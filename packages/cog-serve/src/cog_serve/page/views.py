"""A checked solution, as the page's script draws it."""

from cog_gen.explaining.feedback import suggestions
from cog_gen.explaining.pupil import pupil_for
from cog_metrics.rendering import drawable, marked_spans
from cogcore.scoring.scorer import Scorer
from cogcore.types import Checked, Item, Point
from cogcore.types.rows import Row, to_row


def view_of(scorer: Scorer, item: Item, checked: Checked) -> Row:
    row = to_row(checked)
    view = {
        "row": row,
        "text": drawable(item.response or "", marked_spans(row)),
        "question": drawable(item.question) if item.question else None,
        "key": item.answer,
    }
    return view | _advice(scorer, item, checked)


def _advice(scorer: Scorer, item: Item, checked: Checked) -> Row:
    """What is too early, and what the pupil could use instead."""
    if not checked.above or checked.target is None:
        return {"early": [], "instead": []}
    pupil = pupil_for(scorer, item, checked.target)
    points = pupil.curriculum.points
    early = sorted((points[id] for id in checked.above if id in points), key=lambda p: -p.grade)
    return {
        "early": [_described(point, checked) for point in early],
        "instead": [_described(point, checked) for point in suggestions(checked, pupil)],
    }


def _described(point: Point, checked: Checked) -> Row:
    return {
        "name": point.name,
        "description": point.description,
        "grade": point.grade,
        "standard": point.standard,
        "unit": checked.taught_in.get(point.id),
    }
