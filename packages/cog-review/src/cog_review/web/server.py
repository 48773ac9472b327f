"""Listens, and runs the app."""

from pathlib import Path
from socket import socket
from typing import NamedTuple
from urllib.parse import urlsplit

import uvicorn

from cog_review.store.database import is_database, opened, setting
from cog_review.web.app import review_app
from cogcore.cli.listening import is_loopback, name_in, url_of
from cogcore.errors import UsageError
from cogcore.terminal import warn

_USUAL_PORTS = {"http": ":80", "https": ":443"}


class Address(NamedTuple):
    """As the owner gave it. Without a `url`, links name the host and port."""

    host: str = "127.0.0.1"
    port: int = 8765
    url: str | None = None


def last_address(path: Path) -> Address:
    """Where the review was last served, so that the links that were given out go on working."""
    if not is_database(path):
        return Address()
    with opened(path) as database:
        address, url = setting(database, "address"), setting(database, "url")
    if address or not url:
        return Address(*address or ())
    # The first release kept only what the links began with.
    parts = urlsplit(url)
    direct = parts.scheme == "http" and is_loopback(parts.hostname or "")
    return Address(parts.hostname or "", parts.port or 80) if direct else Address(url=url)


def link_base(host: str, port: int, url: str | None) -> str:
    """What links begin with."""
    base = checked_url(url or url_of(host, port))
    if not is_loopback(host) and base.startswith("http:"):
        warn("Links and answers cross the network unencrypted. Use a network that you trust.")
    return base


def checked_url(url: str) -> str:
    """As a browser writes an origin."""
    parts = urlsplit(url.lower()) if name_in(url.partition("//")[2]) else None
    if not parts or parts.scheme not in _USUAL_PORTS or parts.path.strip("/") or parts.query:
        raise UsageError(
            f"--url should be an address with no path, such as https://review.example.org, "
            f"and not {url!r}."
        )
    return f"{parts.scheme}://{parts.netloc.removesuffix(_USUAL_PORTS[parts.scheme])}"


def run(path: Path, url: str, listener: socket) -> None:
    # Every address holds a token, so requests are not logged.
    config = uvicorn.Config(
        review_app(path, url),
        access_log=False,
        log_level="error",
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=5,
    )
    uvicorn.Server(config).run([listener])
