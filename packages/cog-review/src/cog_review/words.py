"""The pages' strings, in each language."""

from functools import cache

from cog_metrics.rendering import strings_of
from cogcore.types.rows import Row


@cache
def words_in(language: str) -> Row:
    """Whatever the report has a word for is called the same here, under `report`."""
    report = strings_of("cog_metrics.report", language)
    return strings_of("cog_review.web", language) | {"report": report}
