"""Renders the prompts in `prompts/`, each of which has an English and a Chinese template."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_FOLDER = Path(__file__).parent / "prompts"


def render(name: str, language: str, **context: object) -> str:
    template = _environment().get_template(f"{name}.{'zh' if language == 'zh' else 'en'}.j2")
    return template.render(context).strip()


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
