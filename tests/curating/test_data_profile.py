import json
import re
from pathlib import Path

import pytest


@pytest.fixture
def files(write):
    solutions = [{"text": "a", "grade": 2}, {"text": "b", "grade": 10}]
    one = [
        {
            "question": "One?",
            "grade": 10,
            "labels": {"bloom": "分析"},
            "solutions": solutions,
            "pair": 1,
        },
        {"question": "一？", "grade": 2, "labels": {"bloom": "Analysis"}, "pair": 1},
    ]
    other = [
        {"question": "Two?", "options": ["x", "y"], "answer": "B", "labels": {"[red]": "\x1b[2J"}}
    ]
    return write(one, "one.jsonl"), write(other, "other.jsonl")


def test_counts_line_up_across_datasets(cog, files):
    one, other = json.loads(cog("data", "profile", *files, "--json").stdout)["datasets"]
    assert (one["items"], one["pairs"], other["pairs"]) == (2, 1, 0)
    assert list(one["counts"]["labels.bloom"].items()) == [
        ("remember", 0), ("understand", 0), ("apply", 0), ("analyze", 2), ("evaluate", 0),
        ("create", 0), ("(none)", 0),
    ]  # fmt: skip
    assert other["counts"]["labels.bloom"]["(none)"] == 1
    assert list(one["counts"]["grade"].items()) == [("2", 1), ("10", 1), ("(none)", 0)]
    assert one["counts"]["solutions"] == {"0": 1, "2": 1}
    assert one["counts"]["solution_grade"] == {"2": 1, "10": 1}
    assert other["counts"]["key"] == {"B": 1, "(none)": 0}


def test_the_table_and_its_export(cog, files):
    printed = cog("data", "profile", *files, "--out", "mix.csv").stdout
    assert re.search(r"analyze +2 100% +0 +0%", printed)
    assert "[red]" in printed and "\x1b" not in printed
    assert "one.jsonl,labels.bloom,analyze,2,1.0" in Path("mix.csv").read_text(encoding="utf-8-sig")
