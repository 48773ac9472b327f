"""Where cog's web apps listen, and which names a request may call them by."""

import socket
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from cogcore.errors import UsageError


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise UsageError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Choose another --port or --host."
        ) from error
    # Inherited by each connection. Without it, a body waits 40 ms behind its headers.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


def url_of(host: str, port: int) -> str:
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_address(name) and ip_address(name).is_loopback)


@lru_cache(maxsize=16)
def is_our_host(host: str, url: str = "") -> bool:
    """Another site can point its own name at this machine, but cannot be a bare address."""
    name = name_in(host)
    return name in ("localhost", urlsplit(url).hostname) or _is_address(name)


def name_in(host: str) -> str:
    """A Host header without its port. Empty if it is malformed."""
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
