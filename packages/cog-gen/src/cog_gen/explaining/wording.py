"""Renders this package's templates, and adds them to a request."""

from functools import cache

from attrs import evolve
from jinja2 import Environment, PackageLoader, StrictUndefined

from cogcore.types import Request


def render(template: str, language: str, **context: object) -> str:
    name = f"{template}.{'zh' if language == 'zh' else 'en'}.j2"
    return _environment().get_template(name).render(context).strip()


def with_note(request: Request, note: str) -> Request:
    """In the last turn. Shown its draft as a turn of its own, a model tends to repeat it."""
    *earlier, last = request.messages
    return evolve(request, messages=(*earlier, evolve(last, content=f"{last.content}\n\n{note}")))


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader(__package__), undefined=StrictUndefined, trim_blocks=True
    )
