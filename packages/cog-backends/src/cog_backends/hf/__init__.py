"""The `hf` backend: a model from the hub, a folder or an adapter, run with transformers."""

from cog_backends.hf.backend import HFBackend

__all__ = ["HFBackend"]
