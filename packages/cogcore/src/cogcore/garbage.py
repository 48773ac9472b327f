"""Tunes the garbage collector, in processes that are cog's own."""

import gc


def collect_seldom() -> None:
    """Rows and parse trees come in millions and form no cycles, so looking for any is waste."""
    gc.set_threshold(50_000, 20, 20)
