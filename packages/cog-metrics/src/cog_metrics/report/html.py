"""Makes one HTML file, which loads nothing and runs only its own scripts."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from cog_metrics import figures
from cog_metrics.entries import LeaderboardEntry
from cog_metrics.rendering import (
    LANGUAGES,
    assets_of,
    script_data,
    shared_script,
    shared_style,
    strings_of,
    templates_of,
)
from cogcore.errors import unknown_name
from cogcore.types.rows import Row

_STYLES = ("styles/scores.css", "styles/grids.css", "styles/replies.css")


def page_words(entries: Sequence[LeaderboardEntry], language: str | None) -> Row:
    """By default in the language of most replies."""
    if language not in (None, *LANGUAGES):
        raise unknown_name("language", str(language), LANGUAGES)
    replies = sum((Counter(each.counts["languages"]) for each in entries), Counter[str]())
    language = language or max(LANGUAGES, key=replies.__getitem__)
    return strings_of(__package__, language) | {"language": language}


def own_script(*names: str) -> str:
    ours = assets_of(__package__, *(f"scripts/{name}.js" for name in names))
    return "\n".join(['"use strict";', shared_script(), ours])


def render(template: str, context: Row, data: Row, scripts: Sequence[str]) -> str:
    return (
        templates_of(__package__)
        .get_template(template)
        .render(
            context,
            figure=figures.figure,
            change=figures.change,
            share=figures.share,
            words=data["words"],
            style=f"{shared_style()}\n{assets_of(__package__, *_STYLES)}",
            scripts=scripts,
            policy=_policy(scripts),
            data=script_data(data),
        )
    )


def _policy(scripts: Sequence[str]) -> str:
    """Plotly needs styles of its own."""
    digests = (b64encode(sha256(script.encode()).digest()).decode() for script in scripts)
    allowed = " ".join(f"'sha256-{digest}'" for digest in digests) or "'none'"
    return (
        f"default-src 'none'; script-src {allowed}; style-src 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'"
    )
