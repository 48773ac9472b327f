"""Asks a model for JSON about each item, with the templates in this package."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from cog_kg.prompting import render_from
from cogcore.engine import Client, Failure
from cogcore.engine.schemas import Schema
from cogcore.terminal import progress
from cogcore.types import Message, Request

S = TypeVar("S")
T = TypeVar("T")


def render(template: str, language: str, **context: object) -> str:
    return render_from(__package__, template, language, context)


def ask_json(
    client: Client,
    doing: str,
    subjects: Sequence[S],
    prompt: Callable[[S], tuple[str, Schema]],
    parse: Callable[[Any, S], T],
) -> list[T | Failure]:
    """One answer for each subject. Its `prompt` comes with the schema of the reply."""
    requests = [
        Request((Message("user", text),), client.model.sampling, json_schema=schema)
        for text, schema in map(prompt, subjects)
    ]
    with progress(doing, len(requests), quiet=False) as advance:
        return client.ask_structured(requests, lambda got, at: parse(got, subjects[at]), advance)
