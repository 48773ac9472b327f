import json
import shutil
from pathlib import Path

import pytest

import cogcore
from engine import toy_plugin
from engine.runs import document, number_in, results, rows
from fake_server import Fault

LOGGED = [
    {"id": "a", "response": "add 4", "answer": "4", "grade": 2, "model": "v1"},
    {"id": "b", "response": "solve 4", "answer": "5", "grade": 2, "model": "v2"},
    {"id": "c", "response": "times", "model": "v1", "solutions": [{"text": "times"}]},
    {"id": "d", "response": "add", "answer": "4", "model": "v1", "finish_reason": "length"},
]


def test_a_folder_alone_is_rescored_to_the_same_results(run, cog, server):
    server.latency = lambda call: 0.06 - number_in(call) / 100
    run("--task", "grade", "--task", "unconstrained", "--samples", "2", "--tolerance", "1")
    before = results("out"), document("out", "summary"), document("out", "run")
    shutil.move("out", "moved")
    for name in "sums.jsonl", "moved/results.jsonl", "moved/summary.json":
        Path(name).unlink()
    assert cog("score", "moved").exit_code == 0
    assert (results("moved"), document("moved", "summary"), document("moved", "run")) == before
    assert server.count == 24


def test_other_scoring_goes_to_a_new_folder_unless_told_otherwise(run, cog, server):
    server.reply = "times 4"
    run()
    before = results("out")
    new = json.loads(cog("score", "out", "--tolerance", "1", "--json").stdout)["run"]
    assert results("out") == before
    assert {row["fits"] for row in rows(new, "results")} == {True}
    cog("score", "out", "--tolerance", "1", "--out", "out")
    assert results("out") == results(new)


def test_scoring_never_replaces_another_runs_replies(run, cog, server):
    run()
    server.reply = "add 5"
    run("--no-cache", out="twin")
    run("--seed", "1", out="other")
    for folder in "twin", "other":
        assert cog("score", "out", "--out", folder).exit_code == 2
        assert {row["response"] for row in rows(folder, "replies")} == {"add 5"}


def test_an_incomplete_run_stays_incomplete(run, cog, server):
    server.faults.append(Fault.status(400))
    run()
    before = results("out")
    assert (cog("score", "out").exit_code, results("out")) == (3, before)


def test_a_file_of_replies_becomes_a_run(cog, toys, write_items):
    arguments = "score", write_items(LOGGED, "log.jsonl"), "--out", "out", *toy_plugin.FLAGS
    for _ in range(2):
        assert cog(*arguments).exit_code == 0
    names = "model", "id", "target", "status", "placement"
    assert [tuple(row[name] for name in names) for row in rows("out", "results")] == [
        ("v1", "a", 2, "correct", "within"),
        ("v1", "c", 3, None, "within"),
        ("v1", "d", None, "truncated", None),
        ("v2", "b", 2, "wrong", "above"),
    ]
    assert len(rows("out", "replies")) == 4
    assert cog(*arguments, "--fail-over", "above=0.5").exit_code == 1


def test_rows_in_memory_with_a_grade_for_all(toys):
    folder = cogcore.score(LOGGED, grade=7, **toy_plugin.KEYWORDS)
    assert {(result.target, result.fits) for result in folder.results()} == {(7, True)}
    assert cogcore.score(folder) == folder


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("sums.jsonl", "response"), (".", "no run.json"), ("out --grade 3", "--grade is for files")],
)
def test_what_cannot_be_scored_is_refused(run, cog, arguments, message):
    run()
    outcome = cog("score", *arguments.split())
    assert (outcome.exit_code, message in outcome.stderr) == (2, True)
