"""Gives questions their labels in a taxonomy."""

from cog_kg.labellers.files import Outcome, Tally, label_file

__all__ = ["Outcome", "Tally", "label_file"]
