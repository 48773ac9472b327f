"""What the pages say, in each language."""

import tomllib
from functools import cache
from importlib.resources import files

from cogcore.rows import Row


@cache
def words_in(language: str) -> Row:
    """Whatever the report has a word for is called the same here, under `report`."""
    return _strings("cog_review.web", language) | {
        "report": _strings("cog_metrics.report", language)
    }


def _strings(package: str, language: str) -> Row:
    return tomllib.loads(files(package).joinpath(f"strings/{language}.toml").read_text("utf-8"))
