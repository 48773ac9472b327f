"""Where the app may be reached, and from which pages it may be posted to."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from cogcore.errors import UsageError

_USUAL_PORTS = {"http": ":80", "https": ":443"}


def checked_url(url: str) -> str:
    """As a browser writes an origin."""
    parts = urlsplit(url.lower()) if _name_in(url.partition("//")[2]) else None
    if not parts or parts.scheme not in _USUAL_PORTS or parts.path.strip("/") or parts.query:
        raise UsageError(
            f"--url should be an address with no path, such as https://review.example.org, "
            f"and not {url!r}."
        )
    return f"{parts.scheme}://{parts.netloc.removesuffix(_USUAL_PORTS[parts.scheme])}"


def is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_address(name) and ip_address(name).is_loopback)


def is_our_host(host: str, url: str) -> bool:
    """Another site can point its own name at this machine, but cannot be a bare address."""
    name = _name_in(host)
    return name in ("localhost", urlsplit(url).hostname) or _is_address(name)


def is_our_origin(origin: str, host: str, url: str) -> bool:
    return origin.lower() in (url, f"http://{host.lower()}")


def _name_in(host: str) -> str:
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
