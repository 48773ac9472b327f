import csv
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from cogcore.readers import detect_language
from fake_server import FakeServer

EXAMPLE = Path(__file__).parents[2] / "examples" / "bloom-benchmark"
with (EXAMPLE / "raw.csv").open(encoding="utf-8") as file:
    RAW = list(csv.DictReader(file))
RIGHT = {row["id"]: row["Correct answer"].upper() for row in RAW} | {"5": "B", "8": "C"}


def row_in(prompt):
    return next(row for row in RAW if row["Question"] in prompt or tag(row) in prompt)


def tag(row):
    return f"⟪{'abcdefghijklmn'[int(row['id']) - 1]}⟫"


def translation(prompt):
    """Words stand in for the question's, around its own maths. One number is changed."""
    source = json.loads(prompt.splitlines()[-1])
    row = row_in(source["question"])
    chinese = detect_language(source["question"]) == "en"

    def retold(text):
        maths = re.findall(r"[\dx][\dx+=.% ]*\d%?|\d", text)
        return " ".join(["译文" if chinese else "Translated", "; ".join(maths)])

    question = f"{tag(row)} {retold(source['question'])}".replace("36", "63")
    options = {letter: f"{retold(text)} #{letter}" for letter, text in source["options"].items()}
    return {"question": question, "options": options}


def model(call):
    prompt = "\n".join(message["content"] for message in call.messages)
    if prompt.splitlines()[-1].startswith('{"question"'):
        reply = translation(prompt)
    elif found := re.findall(r"(?m)^(\d)\. .*#([A-D])$", prompt):
        reply = {letter: int(number) for number, letter in found}
    elif '"distractors"' in prompt:
        words = "因为如此" if prompt.startswith("请") else "Because it is so."
        reply = dict.fromkeys(["knowledge", "deduction"], words)
        reply |= {
            "answer": RIGHT[row_in(prompt)["id"]],
            "distractors": dict.fromkeys("ABCD", words),
        }
    elif '"label"' in prompt:
        label = next(each for each in ("procedural", "technology", "analyze") if each in prompt)
        reply = {"reason": "It fits.", "label": label}
    else:
        return f"Answer: {RIGHT[row_in(prompt)['id']]}"
    return f"Here it is:\n```json\n{json.dumps(reply)}\n```"


def test_a_raw_csv_becomes_a_split_bilingual_benchmark(read, fill_in):
    def build(server):
        command = "sh", EXAMPLE / "build.sh", "out", "--model", "openai:m", "--base-url", server.url
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        return subprocess.run(
            command, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )

    with FakeServer(model) as server:
        assert build(server).returncode == 3
        assert list(read("out/clean.queue.jsonl")) == ["5", "7", "8", "11"]
        repairs = {"5": {"answer": "B"}, "7": {"option D": "Circle"}, "8": {"answer": "C"}}
        decisions = {id: cells | {"decision": "repair"} for id, cells in repairs.items()}
        fill_in("out/clean.review-1.xlsx", decisions | {"11": {"decision": "drop"}})

        second = build(server)
        assert second.returncode == 3, second.stderr
        [suspect] = read("out/pairs.queue.jsonl").values()
        mended = {"decision": "repair", "question": suspect["question"].replace("63", "36")}
        fill_in("out/pairs.review-1.xlsx", {"2-zh": mended})

        last = build(server)
        assert last.returncode == 0, last.stderr

    assert len({json.dumps(call.messages) for call in server.calls}) == server.count
    parts = [read(f"out/split/{name}.jsonl") for name in ("train", "validation", "test")]
    items = [item for part in parts for item in part.values()]
    assert (
        len(items) == 24 == 2 * sum(len({row["pair"] for row in part.values()}) for part in parts)
    )
    for item in items:
        assert item["answer"] == RIGHT[item["pair"]] and "translation_flags" not in item
        assert item["labels"].keys() == {"bloom", "knowledge", "subject"}
        assert len(item["solutions"][0]["distractors"]) == 3
