"""Tasks and prompts, steering a model into grade, and building and curating datasets."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cog_gen.explaining.explainer import Explainer, explain
    from cog_gen.explaining.explanation import Explanation
    from cog_gen.guarding import Guard, Guarded, aguard, guard

__all__ = ["Explainer", "Explanation", "Guard", "Guarded", "aguard", "explain", "guard"]

# Every command imports this module, so start-up pays for whatever it imports eagerly.
_LAZY = {
    **dict.fromkeys(("Guard", "Guarded", "aguard", "guard"), "cog_gen.guarding"),
    "Explainer": "cog_gen.explaining.explainer",
    "Explanation": "cog_gen.explaining.explanation",
    "explain": "cog_gen.explaining.explainer",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'cog_gen' has no attribute '{name}'")
    return resolve_name(f"{_LAZY[name]}:{name}")
