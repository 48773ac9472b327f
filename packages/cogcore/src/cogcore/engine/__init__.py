"""The one path that calls models, with its cache, retries and resume."""

from cogcore.engine.client import Client, Failure

__all__ = ["Client", "Failure"]
