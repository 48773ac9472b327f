"""Refuses a curriculum file that builds on itself, through any chain of YAML files and sheets."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from cogcore.errors import UsageError

_OPEN: ContextVar[tuple[Path, ...]] = ContextVar("open_curricula", default=())


@contextmanager
def reading_base_of(path: Path) -> Iterator[None]:
    if path.resolve() in _OPEN.get():
        raise UsageError(f"the base leads back to {path}, in a circle.")
    opened = _OPEN.set((*_OPEN.get(), path.resolve()))
    try:
        yield
    finally:
        _OPEN.reset(opened)
