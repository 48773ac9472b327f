"""Reads datasets as people save them.

A reader turns one kind of file into `SourceRow`s. `read_items` turns any rows into items.
"""

from cogcore.readers.dataset import Dataset, read_items
from cogcore.readers.grades import parse_grade
from cogcore.readers.language import detect_language
from cogcore.readers.source_row import Reader, SourceRow
from cogcore.readers.sources import read_rows
from cogcore.readers.text import read_text

__all__ = [
    "Dataset",
    "Reader",
    "SourceRow",
    "detect_language",
    "parse_grade",
    "read_items",
    "read_rows",
    "read_text",
]
