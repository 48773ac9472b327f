"""Asks a model for JSON about each item, with the templates in this package."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from cog_kg.prompting import render_from
from cogcore.engine import Client, Failure
from cogcore.engine.schemas import Schema
from cogcore.terminal import progress
from cogcore.types import Message, Request

T = TypeVar("T")


def render(template: str, language: str, **context: object) -> str:
    return render_from(__package__, template, language, context)


def ask_json(
    client: Client,
    doing: str,
    prompts: Sequence[tuple[str, Schema]],
    parse: Callable[[Any, int], T],
) -> list[T | Failure]:
    """Each prompt comes with the schema of its reply."""
    requests = [
        Request((Message("user", prompt),), client.model.sampling, json_schema=schema)
        for prompt, schema in prompts
    ]
    with progress(doing, len(requests), quiet=False) as advance:
        return client.ask_structured(requests, parse, advance)
