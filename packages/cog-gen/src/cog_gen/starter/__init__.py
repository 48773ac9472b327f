"""The starter benchmark: the same questions in English and Chinese, across grades 1 to 12.

Its grades are model-labelled. They were set from the curricula, never by a grader.
"""

from pathlib import Path


def paths() -> list[Path]:
    """The benchmark's files. English comes first, and its first eight rows are the demo."""
    folder = Path(__file__).parent
    return [folder / "en.jsonl", folder / "zh.jsonl"]
