"""The templates, words, style and script that a page is made from."""

import json
import tomllib
from importlib.resources import files
from typing import Literal, get_args

from jinja2 import Environment, PackageLoader, StrictUndefined

from cogcore.types.rows import Row

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


def shared_style() -> str:
    return assets_of(__package__, "styles/page.css", "styles/reply.css")


def app_style() -> str:
    """The shared style, with a bar of tabs and the controls of a form."""
    return f"{shared_style()}\n{assets_of(__package__, 'styles/app.css')}"


def shared_script() -> str:
    return assets_of(__package__, "scripts/dom.js", "scripts/text.js", "scripts/reply.js")


def assets_of(package: str, *names: str) -> str:
    return "\n".join(files(package).joinpath(name).read_text("utf-8") for name in names)


def templates_of(package: str) -> Environment:
    """Those in its templates/ folder. Every value is escaped."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["thousands"] = "{:,}".format
    return environment


def strings_of(package: str, language: str) -> Row:
    """Those in its strings/ folder, beside the shared ones."""
    name = f"strings/{language}.toml"
    return tomllib.loads(assets_of(__package__, name)) | tomllib.loads(assets_of(package, name))


def script_data(data: Row, *, ensure_ascii: bool = False) -> str:
    """JSON with no "<" in it, so that nothing can end the element that holds it."""
    text = json.dumps(data, ensure_ascii=ensure_ascii, separators=(",", ":"))
    return text.replace("<", "\\u003c")
