import json
import subprocess
import sys

import pytest

from cogcore.readers import read_items, read_rows
from cogcore.runs.folder import FORMAT_VERSION, reply_row
from cogcore.types import PointUse, Reply, Result, Span
from cogcore.types.rows import to_row

ROWS = [
    {
        "id": "a",
        "question": "一半是多少？",
        "answer": "1/2",
        "grade": 3,
        "labels": {"bloom": "apply"},
    },
    {"id": "b", "question": "Which?", "answer": "B", "options": {"A": "-1", "B": "=2"}},
    {"id": "c", "question": "Why?", "solutions": [{"text": "So.", "grade": 2, "method": "m"}]},
]


def test_convert_writes_the_item_format(cog, save, tmp_path):
    source = save("a.csv", "Ask,答案,unit\nHalf of 8?,4,2\n")
    result = cog(
        "data", "convert", source, "--out", tmp_path / "b.jsonl", "--field", "question=ask"
    )
    assert result.stdout.startswith("Wrote 1 item to")
    row = json.loads((tmp_path / "b.jsonl").read_text())
    assert row.pop("id")
    assert row == {"question": "Half of 8?", "answer": "4", "language": "en", "unit": "2"}


@pytest.mark.parametrize("name", ["b.json", "b.csv", "b.tsv", "b.xlsx"])
def test_every_form_reads_back(cog, save, tmp_path, name):
    assert cog("data", "convert", save("a.jsonl", ROWS), "--out", tmp_path / name).exit_code == 0
    assert list(read_items(tmp_path / name)) == list(read_items(ROWS))


def test_convert_never_replaces_its_input_or_writes_a_broken_file(cog, save, tmp_path):
    source = save("a.jsonl", [*ROWS, {"question": ""}])
    assert "also an input" in cog("data", "convert", source, "--out", source).stderr
    assert cog("data", "convert", source, "--out", tmp_path / "b.jsonl").exit_code == 2
    assert list(tmp_path.iterdir()) == [source]


def test_validate_counts(cog):
    lines = "\n".join(map(json.dumps, ROWS))
    report = json.loads(cog("data", "validate", "-", "--json", input=lines).stdout)
    assert (report["items"], report["having"]["answer"]) == (3, 2)
    assert report["languages"] == {"zh": 1, "en": 2}


def test_validate_lists_unreadable_keys_with_the_other_faults(cog, save):
    path = save("a.jsonl", [{"question": "Why?", "answer": "???"}, {"question": ""}])
    result = cog("data", "validate", path)
    assert result.exit_code == 2
    assert "row 1: the key '???' cannot be read" in result.stderr
    assert "row 2: the question is empty" in result.stderr


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ({"question": "???3???"}, "lost characters"),
        ({"question": "???12???,??5?,?????"}, "lost characters"),
        ({"question": "What is 6 \ufffd 2?"}, "lost characters"),
        ({"question": "What is 6 Ã— 2?"}, "lost characters"),
        ({"question": "小明有3个".encode().decode("latin-1")}, "lost characters"),
        ({"question": "L'élève a 3 € – et Zoë 4 €. Combien ?"}, None),
        ({"answer": r"\\frac{1}{2}"}, r"doubled backslashes. Its text should be \frac,"),
        ({"options": ["1", r"2\\pi"]}, "doubled backslashes"),
        ({"question": "?? + ??? = 100"}, None),
        ({"question": "Is it really, truly seven?????"}, None),
        ({"messages": [{"role": "user", "content": "??????"}], "question": None}, None),
        ({"answer": r"\begin{pmatrix}1\\\frac{1}{2}\end{pmatrix}"}, None),
    ],
)
def test_validate_finds_damaged_text(cog, save, row, fault):
    result = cog("data", "validate", save("a.jsonl", [{"question": "Which?"} | row]))
    assert result.exit_code == (2 if fault else 0)
    assert (fault or "") in result.stderr


def test_a_workbook_on_a_full_disk(save, tmp_path):
    source = save("a.jsonl", [{"question": f"What is {n} + 1?"} for n in range(200)])
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000));"
        "from cogcore.cli.main import main; main()"
    )
    command = [sys.executable, "-B", "-c", script, "data", "convert", source, "--out", "b.xlsx"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 3
    (message,) = done.stderr.splitlines()
    assert "Cannot write b.xlsx: the disk is full" in message
    assert list(tmp_path.iterdir()) == [source]


def test_split_replaces_only_an_earlier_split(cog, save, tmp_path):
    source = save("a.jsonl", [{"question": f"What is {n} + 1?"} for n in range(20)])
    split = "data", "split", source, "--out", tmp_path
    theirs = save("test.jsonl", ROWS).read_bytes()
    assert "test.jsonl holds rows that are not in this dataset" in cog(*split).stderr
    assert (tmp_path / "test.jsonl").read_bytes() == theirs
    assert not (tmp_path / "train.jsonl").exists()
    (tmp_path / "test.jsonl").unlink()
    assert [cog(*split, "--seed", seed).exit_code for seed in (1, 2)] == [0, 0]


def test_unused_fields_of_a_log_reach_only_private_files(cog, save, tmp_path):
    log = save("a.jsonl", [{"response": "3 + 4 = 7", "grade": 1, "email": "ann@school.example"}])
    assert cog("score", log, "--out", tmp_path / "run").exit_code == 0
    (holder,) = (each for each in (tmp_path / "run").iterdir() if b"ann@" in each.read_bytes())
    assert (holder.name, holder.stat().st_mode & 0o077) == ("items.jsonl", 0)


@pytest.mark.parametrize(("source", "name"), [(".", "r.xlsx"), ("results.jsonl", "r.csv")])
def test_a_run_is_exported_with_its_questions_and_replies(cog, save, tmp_path, source, name):
    point = PointUse("p", "Equations", 6, 0.9, (Span(1, 6),))
    result = Result(id="a", model="m", task="t", status="wrong", points=(point,), above=("p",))
    save("run.json", json.dumps({"format_version": FORMAT_VERSION}))
    save("items.jsonl", ROWS)
    replies = Reply("", "error"), Reply("=x + 1")
    save("replies.jsonl", [reply_row(result.slot, reply) for reply in replies])
    save("results.jsonl", [to_row(result)])
    assert cog("data", "convert", tmp_path / source, "--out", tmp_path / name).exit_code == 0
    (row,) = read_rows(tmp_path / name)
    expected = {"question": "一半是多少？", "response": "=x + 1", "status": "wrong"}
    expected |= {"points": "Equations (grade 6)", "above": "Equations", "evidence": "x + 1"}
    assert expected.items() <= row.cells.items()
    assert cog("data", "convert", tmp_path, "--out", tmp_path / "items.jsonl").exit_code == 2


def test_json_lines_needs_no_heavy_library(save):
    script = (
        "import sys, cog_data.cli, cogcore.readers as r; list(r.read_items(sys.argv[1]));"
        "print({'openpyxl', 'pyarrow', 'chardet', 'datasets'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, save("a.jsonl", ROWS)]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "set()\n"
