"""Renders this package's templates, and adds them to a request."""

from attrs import evolve

from cog_kg.prompting import render_from
from cogcore.types import Request


def render(template: str, language: str, **context: object) -> str:
    return render_from(__package__, template, language, context)


def with_preface(request: Request, note: str) -> Request:
    """The question stays last: a small model answers whatever it read last."""
    *earlier, last = request.messages
    noted = evolve(last, content=f"{note}\n\n{last.content}") if note else last
    return evolve(request, messages=(*earlier, noted))
