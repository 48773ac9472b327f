"""Keeps keys and URL credentials out of files and messages."""

import os
import re
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from cogcore.types import Model

HIDDEN = "***"
_URL = re.compile(r"(?P<scheme>\w{2,10}://)(?:[^/\s]*@)?(?P<place>[^\s?#'\"]*)(?:\?[^\s'\"]*)?")
_SECRET_NAME = re.compile(r"(?i)(?:(?:^|[_-]|api)(?:key|token)$|secret|passw|credential|authoriz)")
# Placeholders such as "none" are ordinary words too.
_SHORTEST_SECRET = 6


def without_credentials(text: str) -> str:
    """Any URL in the text loses its user, password and query."""
    return _URL.sub(r"\g<scheme>\g<place>", text)


def scrub(message: str, model: Model) -> str:
    """A server may quote the key that it was sent."""
    for name, value in os.environ.items():
        secret = name == model.api_key_env or _SECRET_NAME.search(name)
        if secret and len(value.strip()) >= _SHORTEST_SECRET:
            message = message.replace(value.strip(), HIDDEN)
    return without_credentials(message)


def public(model: Model) -> Model:
    """The model as a file may describe it."""
    url = model.base_url and without_credentials(model.base_url)
    return evolve(model, base_url=url, options=_public_value(model.options))


def _public_value(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {
            name: HIDDEN if _is_secret(str(name)) else _public_value(inner)
            for name, inner in value.items()
        }
    return without_credentials(value) if isinstance(value, str) else value


def _is_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name)) or name.endswith("headers")
