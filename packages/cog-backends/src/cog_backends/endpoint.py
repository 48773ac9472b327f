"""Where a server is, how it is reached, and the key that it takes."""

import os
import re
from urllib.request import getproxies, proxy_bypass

from yarl import URL

from cogcore.cli.listening import is_loopback
from cogcore.errors import UsageError

_OPENAI_URL = "https://api.openai.com/v1"
_IN_OPENAI_KEYS = "T3BlbkFJ"  # "OpenAI" in base64.


def parse_base_url(written: str) -> URL:
    """Takes the URL with or without a trailing slash, or the whole path of a route."""
    if (url := _http_url(written.strip())) is None:
        raise UsageError(
            "The base URL should start with http:// or https:// and name a host, "
            "such as http://localhost:8000/v1."
        )
    if url.user or url.password or any(_is_secret(name) for name in url.query):
        raise UsageError(
            "The base URL holds a password or key, which would be saved with the run. "
            "Take it out, put it in an environment variable, and name that as api_key_env."
        )
    path = re.sub(r"(/chat/completions|/embeddings)?/*$", "", url.path)
    return url.with_path(path, keep_query=True)


def openai_base_url(given: str | None) -> URL:
    return parse_base_url(given or os.environ.get("OPENAI_BASE_URL") or _OPENAI_URL)


def routes_under(base: URL, route: str) -> tuple[URL, ...]:
    """The route under the URL as it was given, then the one with /v1 added or taken off."""
    path = base.path.rstrip("/")
    other = path.removesuffix("/v1") if path.endswith("/v1") else f"{path}/v1"
    return tuple(base.with_path(f"{prefix}/{route}", keep_query=True) for prefix in (path, other))


def proxy_for(url: URL) -> URL | None:
    """Looked up once. aiohttp's `trust_env` would do it, and read ~/.netrc, at every request."""
    proxies = getproxies()
    written = proxies.get(url.scheme) or proxies.get("all")
    is_local = is_loopback(url.host or "") or url.host in ("0.0.0.0", "::")
    if not written or is_local or proxy_bypass(url.host_port_subcomponent or ""):
        return None
    if (proxy := _http_url(written if "://" in written else f"http://{written}")) is None:
        raise UsageError(
            f"The proxy for {url.host} is not an HTTP proxy. Set {url.scheme.upper()}_PROXY to "
            "one, such as http://127.0.0.1:7890, or add the host to NO_PROXY."
        )
    return proxy


def check_key_variable(variable: str | None) -> None:
    # The message leaves the value out, since it is probably the key.
    if variable is not None and not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", variable):
        raise UsageError(
            "api_key_env should be the name of an environment variable, such as MY_API_KEY, "
            "and never the key itself."
        )


def read_key(variable: str, *, required: bool) -> str | None:
    key = os.environ.get(variable, "").strip()
    if required and not key:
        raise UsageError(f"There is no API key. Set the environment variable {variable}.")
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"The key in {variable} has a character that no key has. Copy it again.")
    return key or None


def openai_key(base: URL, named: str | None, *, required: bool) -> tuple[str, str | None]:
    """The variable to mention in advice, and the key. A variable that is `named` must be set."""
    if not named and is_openai_key_withheld(base):
        return "that --api-key-env names, since OPENAI_API_KEY is OpenAI's own", None
    variable = named or "OPENAI_API_KEY"
    return variable, read_key(variable, required=required or bool(named))


def is_openai_key_withheld(base: URL) -> bool:
    """A key that OpenAI issued goes unasked only to OpenAI, or to OPENAI_BASE_URL beside it."""
    paired = os.environ.get("OPENAI_BASE_URL", "").strip()
    is_its_server = (base.host or "").endswith(".openai.com") or (
        bool(paired) and parse_base_url(paired).origin() == base.origin()
    )
    return _IN_OPENAI_KEYS in os.environ.get("OPENAI_API_KEY", "") and not is_its_server


def _http_url(written: str) -> URL | None:
    try:
        url = URL(written)
    except ValueError:
        return None
    return url if url.scheme in ("http", "https") and url.host else None


def _is_secret(parameter: str) -> bool:
    return re.search(r"key|token|secret|password", parameter, re.IGNORECASE) is not None
