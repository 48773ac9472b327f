"""Renders the prompts in `prompts/`, in English or Chinese, and unwraps the lists they ask for."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_FOLDER = Path(__file__).parent / "prompts"


def render(name: str, language: str, **context: object) -> str:
    template = _environment().get_template(f"{name}.{'zh' if language == 'zh' else 'en'}.j2")
    return template.render(context).strip()


def listed(value: Any, key: str) -> list[Any]:
    """The list under `key`. Models also leave out the object, or wrap it in another list.

    A lone entry or a bare `[]` is refused: it may be one piece of a reply that was cut off.
    """
    if isinstance(value, list) and value:
        wrapped = all(isinstance(each, dict) and key in each for each in value)
        return [entry for each in value for entry in listed(each, key)] if wrapped else value
    entries = value.get(key, value.get(key.title())) if isinstance(value, dict) else None
    if entries is None:
        raise ValueError(f'It should be an object with a list under "{key}".')
    return entries if isinstance(entries, list) else [entries]


@cache
def fingerprint(prefix: str) -> str:
    """Of the templates whose names start so."""
    sources = (path.read_bytes() for path in sorted(_FOLDER.glob(f"{prefix}*.j2")))
    return sha256(b"".join(sources)).hexdigest()[:12]


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER), undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["fenced"] = _fenced
    return environment


def _fenced(text: str, label: str) -> str:
    """The tag holds a hash of the text, so the text cannot close it and speak as the prompt."""
    tag = f"{label}-{sha256(text.encode(errors='replace')).hexdigest()[:8]}"
    return f"<{tag}>\n{text}\n</{tag}>"
