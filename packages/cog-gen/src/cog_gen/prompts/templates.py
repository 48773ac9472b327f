"""Loads and renders Jinja templates, and explains what is wrong with the user's."""

import re
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cogcore.errors import UsageError, unknown_name
from cogcore.text import read_text

SYSTEM = "--system"
"""The template name of the user's system prompt."""

_SINGLE_BRACES = re.compile(r"(?<![{\w])\{(grade|grade_name|language|question)\}(?!\})", re.ASCII)
_LITERAL = "To keep {{, {% or {# as text, put {% raw %} before it and {% endraw %} after."


class _Environment(ImmutableSandboxedEnvironment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja copies this at every render and include, which is slow for its own ChainMap."""
        return {**self.globals, **(d or {})}


class Templates:
    def __init__(self, folder: Path | None, system: Path | None) -> None:
        self._paths = _listed(Path(__file__).parent)
        self._paths |= _overrides(folder, self._paths) if folder else {}
        self._paths |= {SYSTEM: system} if system else {}
        self._environment = _Environment(
            loader=DictLoader({name: _source(path) for name, path in self._paths.items()}),
            undefined=StrictUndefined,
            trim_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )

    def render(self, name: str, context: Mapping[str, object]) -> str:
        path = self._paths[name]
        try:
            return self._environment.get_template(name).render(context).strip()
        except TemplateSyntaxError as error:
            place = f"{self._paths.get(error.name or '', path)}, line {error.lineno}"
            raise UsageError(f"{place}: {error.message}. {_LITERAL}") from None
        except (TemplateError, ArithmeticError, RecursionError, TypeError, ValueError) as error:
            advice = f"A template can use: {', '.join(context)}."
            if "grade" not in context and "'grade" in str(error):
                advice = "This item has no grade. Give one with --grade."
            raise UsageError(f"{path}, for item {context['id']}: {error}. {advice}") from None


def _listed(folder: Path) -> dict[str, Path]:
    return {path.name: path for path in sorted(folder.glob("*.j2"))}


def _overrides(folder: Path, built_in: Mapping[str, Path]) -> dict[str, Path]:
    """A misspelt name would be ignored in silence. The user's own parts start with `_`."""
    found = _listed(folder)
    if not found:
        raise UsageError(f"{folder} is not a folder of templates with names such as grade.en.j2.")
    for name in found:
        if name not in built_in and not name.startswith("_"):
            raise UsageError(f"{folder}: {unknown_name('template', name, built_in)}")
    return found


def _source(path: Path) -> str:
    """`{grade}` is how most people write it first, and must not reach the model as it is."""
    if not (text := read_text(path)).strip():
        raise UsageError(f"{path} is empty.")
    return _SINGLE_BRACES.sub(r"{{ \1 }}", text)
