"""Curricula: reading, checking, searching, exporting and drafting them."""

from cog_kg.curriculum.beyond import taught
from cog_kg.curriculum.yaml_file import read_curriculum

__all__ = ["read_curriculum", "taught"]
