"""Linked Chinese and English items, and the checks that they still ask one question."""

from cog_gen.curating.translating.pairs import add_translations

__all__ = ["add_translations"]
