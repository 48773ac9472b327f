"""Joins the user's Ray cluster, or starts one that stays on this machine."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from cogcore.errors import UsageError

_QUIET = {"log_to_driver": False, "logging_level": logging.ERROR}
_LOOPBACK_ONLY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}


@contextmanager
def cluster() -> Iterator[Any]:
    """Gives the `ray` module, connected. A connection that the caller made is left open."""
    if (ray := sys.modules.get("ray")) and ray.is_initialized():
        yield ray
        return
    address = os.environ.get("RAY_ADDRESS") or "local"
    with patch.dict(os.environ, _LOOPBACK_ONLY if address == "local" else {}):
        ray = _start_local() if address == "local" else _join(address)
        try:
            yield ray
        finally:
            ray.shutdown()


def _join(address: str) -> Any:
    import ray

    try:
        ray.init(address=address, **_QUIET)
    except (OSError, ValueError) as error:
        raise UsageError(
            f"Cannot join the Ray cluster that RAY_ADDRESS names: {error}\n"
            "Check that it is running, or unset RAY_ADDRESS to start a local one."
        ) from None
    return ray


def _start_local() -> Any:
    import ray

    # With the dashboard and usage statistics both off, Ray still starts their server, which asks
    # the metadata addresses of three clouds where it is. No setting turns that off.
    with (
        patch("ray._private.node.Node.start_api_server"),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
    ):
        ray.init("local", include_dashboard=False, _node_ip_address="127.0.0.1", **_QUIET)
    return ray
