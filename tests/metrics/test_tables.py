import csv

import pytest

from cog_metrics.tables import format_table
from metrics.built_runs import result, write_run

SETTINGS = {"metrics": ["acc", "kd"], "tasks": ["unconstrained", "grade"]}


@pytest.fixture
def run(tmp_path):
    results = [
        result(f"q{n}", status="correct" if n < right else "wrong", model=model, task=task)
        for model, task, right in (("a", "grade", 4), ("a", "unconstrained", 8), ("b", "grade", 0))
        for n in range(8)
    ]
    return write_run(tmp_path / "run", results, settings=SETTINGS).path


def test_markdown(run, cog):
    assert cog("report", run, "--table", "markdown").stdout.splitlines() == [
        "| Model | unconstrained acc | grade acc |",
        "| :-- | --: | --: |",
        "| a | 1.000 [0.676, 1.000] | 0.500 [0.215, 0.785] |",
        "| b | – | 0.000 [0.000, 0.324] |",
        "| n | 8 | 8 |",
    ]


def test_csv_by_suffix(run, cog, tmp_path):
    cog("report", run, "--out", tmp_path / "new" / "scores.csv")
    _, second = csv.DictReader((tmp_path / "new" / "scores.csv").read_text().splitlines())
    assert (second["model"], second["grade acc"], second["grade acc n"]) == ("b", "0.0", "8")
    assert second["unconstrained acc"] == ""


def test_latex_without_intervals(run, cog):
    table = cog("report", run, "--table", "latex", "--no-intervals").stdout
    assert r" & \multicolumn{1}{c}{unconstrained} & \multicolumn{1}{c}{grade} \\" in table
    assert r"b & -- & $0.000$ \\" in table


@pytest.mark.parametrize(
    ("kind", "escaped"),
    [
        ("markdown", r"=a\_b\|\<c\>\\input"),
        ("csv", "\n'=a_b|<c>\\input,"),
        ("latex", r"=a\_b\textbar{}\textless{}c\textgreater{}\textbackslash{}input"),
    ],
)
def test_names_stay_text(tmp_path, kind, escaped):
    run = write_run(tmp_path / "run", [result(model="=a_b|<c>\\input")])
    assert escaped in format_table([run], kind)


def test_one_model_in_two_runs_gets_two_rows(tmp_path):
    runs = [write_run(tmp_path / name / "run", [result()]) for name in ("old", "new")]
    table = format_table([*runs, runs[0]])
    assert table.count("| m (old/run) |") == table.count("| m (new/run) |") == 1
