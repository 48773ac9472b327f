import json
import re
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

import cogcore
from cog_metrics.rendering.texts import LONGEST_TEXT
from cog_metrics.report import write_report, write_run_report
from cogcore.runs.folder import reply_row
from cogcore.types import Finding, Reply
from cogcore.types.rows import to_line
from metrics.built_runs import result, write_run
from report.example_run import example_run


def data_of(path):
    page = path.read_text(encoding="utf-8")
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


def markup_of(path):
    return path.read_text(encoding="utf-8").partition("<script")[0]


def test_the_scores_read_without_scripts(tmp_path, cog):
    run = example_run(tmp_path / "run", models=["alpha"])
    assert cog("report", run.path).stdout == f"{run.path / 'report.html'}\n"
    page = markup_of(run.path / "report.html")
    assert "83.3% of replies are correct; 58.3% are correct and within" in page
    assert "n = 12" in page and "default-src 'none'" in page


def test_no_text_leaves_out_everything_that_was_written(tmp_path, cog):
    run, out = example_run(tmp_path / "run"), tmp_path / "out.html"
    written = ["plums", "set up an equation", "stuck on halves", "twelve", "Undo each", "Hmm, so"]
    cog("report", run.path, "--out", out)
    assert all(text in out.read_text(encoding="utf-8") for text in written)
    cog("report", run.path, "--out", out, "--no-text")
    assert not any(text in out.read_text(encoding="utf-8") for text in written)
    assert len(data_of(out)["replies"]) == 24 and data_of(out)["texts"] == []


def test_settings_and_paths_are_not_mailed(tmp_path):
    settings = {"system": "Our secret prompt", "models": [{"base_url": "http://inside.test"}]}
    dataset = {"name": str(tmp_path / "toy.jsonl"), "items": 6}
    run = example_run(tmp_path / "run", settings=settings, dataset=dataset)
    write_run_report(run)
    page = (run.path / "report.html").read_text(encoding="utf-8")
    assert not any(text in page for text in ("secret prompt", "inside.test", str(tmp_path)))


def test_no_text_never_replaces_the_full_report_nor_quotes_a_finding(tmp_path, cog):
    findings = (Finding(0, 9, "1 + 1 = 3 is false", kind="false_step"),)
    run = write_run(tmp_path / "run", [result(findings=findings, inspected=("false_step",))])
    cog("report", run.path)
    full = (run.path / "report.html").read_text("utf-8")
    shared = Path(cog("report", run.path, "--no-text").stdout.strip())
    assert cog("report", run.path, "--no-text", "--out", run.path / "report.html").exit_code == 2
    assert (run.path / "report.html").read_text("utf-8") == full
    assert "3 is false" in full and "3 is false" not in shared.read_text("utf-8")


def test_a_failed_request_shows_only_its_status(tmp_path):
    error = "http://inside.test/v1 answered 400: bad request {'system': 'Our secret prompt'}"
    results = [result(status="error", reason=error), result("other")]
    run = write_run(tmp_path / "run", results, replies={"q": Reply("", "error", error=error)})
    write_run_report(run)
    page = (run.path / "report.html").read_text("utf-8")
    assert "HTTP 400" in page and "inside.test" not in page and "secret prompt" not in page


def test_replies_with_no_key_are_counted_if_cut_off_empty_refused_or_only_reasoning(tmp_path, cog):
    replies = {
        "cut": Reply("It is 7. Wait", "length"),
        "empty": Reply(" "),
        "refused": Reply("I cannot.", refused=True),
        "hidden": Reply("<think>Hmm.</think>"),
        "apart": Reply("", reasoning="Hmm."),
    }
    run = cogcore.score(
        [{"id": id, "grade": 3, "response": "7"} for id in replies], out=tmp_path / "r"
    )
    lines = (to_line(reply_row(slot, replies[slot.id])) for slot, _ in list(run.replies()))
    (run.path / "replies.jsonl").write_text("".join(lines))
    cog("score", run.path)
    cog("report", run.path)
    caveats = re.findall(r"<dt>(\d)</dt><dd>repl\w+ (\w+ \w+)", markup_of(run.path / "report.html"))
    assert caveats[:4] == [
        ("1", "cut off"),
        ("1", "with no"),
        ("1", "that the"),
        ("2", "with hidden"),
    ]
    printed = cog("compare", run.path, run.path).stdout
    assert "20.0% cut off, 20.0% empty, 20.0% refused, 40.0% reasoning only" in printed


def test_the_undecided_share_stands_beside_the_scores(tmp_path, cog):
    run = write_run(tmp_path / "run", [result("a", status="undecided"), *map(result, "bcd")])
    cog("report", run.path)
    assert markup_of(run.path / "report.html").count("25.0% undecided") == 2
    heading, row = cog("report", run.path, "--table", "csv", "--no-intervals").stdout.splitlines()
    assert heading.endswith(",grade undecided") and row.endswith(",0.25")


def test_the_language_follows_the_questions_unless_chosen(tmp_path, cog):
    run = write_run(tmp_path / "run", [result(language="zh")])
    write_run_report(run)
    assert "正确且不超纲" in markup_of(run.path / "report.html")
    assert "未测量：没有含知识点的参考解法" in markup_of(run.path / "report.html")
    cog("report", run.path, "--language", "en")
    assert '<html lang="en">' in markup_of(run.path / "report.html")


@pytest.mark.parametrize("package", ["report", "rendering"])
def test_both_languages_have_the_same_strings_and_blanks(package):
    def shape(words):
        if isinstance(words, str):
            return set(re.findall(r"\{\w+\}", words))
        return {key: shape(value) for key, value in words.items() if key != "reasons"}

    folder = files(f"cog_metrics.{package}") / "strings"
    en, zh = (tomllib.loads((folder / name).read_text("utf-8")) for name in ("en.toml", "zh.toml"))
    assert shape(en) == shape(zh)


def test_a_leaderboard_ranks_and_warns(tmp_path, cog, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example_run(tmp_path / "old", models=["alpha"])
    example_run(tmp_path / "new", models=["beta"], settings={"scoring": {"grader": "llm"}})
    write_run(tmp_path / "third", [result(model="gamma", status="wrong")], requests=2)
    cog("report", "old", "new", "third")
    page = markup_of(tmp_path / "leaderboard.html")
    assert re.findall(r'data-choose="\d">(\w+)', page) == ["beta", "alpha", "gamma"]
    assert "“old” and “new” differ in grader" in page and "“third” is incomplete" in page
    assert "acc × ca" in page


def test_a_sample_keeps_whole_questions_and_an_example_of_each_costly_point(tmp_path):
    rare = {77: "derivative", 130: "pythagoras"}
    results = [
        result(f"q{n}", [rare.get(n, "equation")], target) for n in range(200) for target in (2, 3)
    ]
    write_report([write_run(tmp_path / "run", results)], tmp_path / "out.html", max_replies=11)
    data = data_of(tmp_path / "out.html")
    assert (len(data["items"]), len(data["replies"])) == (5, 10)
    assert {reply["above"][0] for reply in data["replies"]} == {"equation", *rare.values()}


def test_a_huge_reply_is_cut_and_a_lone_surrogate_survives(tmp_path):
    replies = {"a": Reply("\\[" * 500_000), "b": Reply("half \ud83d")}
    run = write_run(tmp_path / "run", [result("a"), result("b")], replies=replies)
    write_run_report(run)
    texts = {
        each["text"]: each.get("length") for each in data_of(run.path / "report.html")["texts"]
    }
    assert texts["half \ud83d"] is None and texts["\\[" * (LONGEST_TEXT // 2)] == 1_000_000


def test_a_run_with_no_replies_or_no_summary_still_has_a_report(tmp_path):
    run = write_run(tmp_path / "run", [], requests=5)
    (run.path / "summary.json").unlink()
    write_run_report(run)
    assert "no replies to report on" in markup_of(run.path / "report.html")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--out", "run/results.jsonl"], "should end in one of"),
        (["--out", "x.html", "--table", "csv"], "does not match"),
        (["--out", "run/results.jsonl/x.html"], "Cannot write"),
        (["--language", "fr"], "--language should be"),
        (["."], "not a finished run folder"),
    ],
)
def test_bad_usage(tmp_path, cog, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    printed = cog("report", example_run(tmp_path / "run").path, *flags)
    assert printed.exit_code == 2 and message in printed.stderr


def test_a_summary_in_another_form_is_worked_out_again(tmp_path):
    run = example_run(tmp_path / "run")
    (run.path / "summary.json").write_text('{"scores": []}')
    write_run_report(run)
    assert "58.3%" in markup_of(run.path / "report.html")
