"""The STEM starter set: the same multiple-choice questions in English and Chinese.

Its labels are model-labelled. They were set from the taxonomies' definitions, never by a labeller.
"""

from pathlib import Path


def paths() -> list[Path]:
    folder = Path(__file__).parent
    return [folder / "en.jsonl", folder / "zh.jsonl"]
