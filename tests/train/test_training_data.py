import json
from itertools import count

import pytest

import cog_train
import cogcore
from cogcore import UsageError
from cogcore.curricula import load_curriculum
from cogcore.runs.preparation import prepare
from cogcore.types.rows import to_row


@pytest.fixture
def exported(unloadable, tmp_path):
    numbers = count()

    def export(**changes):
        paths = cog_train.export(None, tmp_path / f"e{next(numbers)}", **unloadable | changes)
        return {path.stem: list(map(json.loads, path.read_bytes().splitlines())) for path in paths}

    return export


def said(row, column="completion"):
    return row[column][0]["content"]


@pytest.mark.parametrize("format", ["plain", "tagged"])
def test_the_prompts_are_those_of_a_run(exported, items, tmp_path, format):
    (tmp_path / "system.txt").write_text("You teach {{ grade_name }}.")
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts" / "question.j2").write_text("Q: {{ question }}")
    asking = {
        "tasks": ["grade", "knowledge"],
        "system": tmp_path / "system.txt",
        "prompts": tmp_path / "prompts",
        "format": format,
    }
    run = prepare(None, asking | {"data": items, "model": "hf:org/name"})
    asked = [to_row(job.request)["messages"] for job in run.plan.jobs("hf:org/name")]
    tables = exported(**asking)
    assert len(asked) == 12
    assert [row["prompt"] for row in tables["sft"]] == [list(each) for each in asked]
    assert [row["prompt"] for row in tables["dpo"]] == [list(each) for each in asked]


def test_each_grade_prefers_its_own_solution(exported, items):
    easy, hard = (solution["text"] for solution in items[0]["solutions"])
    low, high = exported(data=items[:1])["dpo"]
    assert "grade 2" in low["prompt"][0]["content"]
    assert (said(low, "chosen"), said(low, "rejected")) == (easy, hard)
    assert (said(high, "chosen"), said(high, "rejected")) == (hard, easy)
    assert exported(data=items[:1], dpo={"rejected": "higher"})["dpo"] == [low]


def test_several_solutions_at_a_grade_are_preferred_in_turn(exported, items):
    items[0]["solutions"].append({"grade": 2, "text": "11 + 7 = 18. The answer is 7."})
    rows = exported(data=items[:1], dpo={"rejected": "higher"})["dpo"]
    assert [said(row, "chosen")[:4] for row in rows] == ["18 -", "11 +"]


def test_unlabelled_solutions_are_graded_and_none_above_the_grade_is_taught(exported, items):
    for solution in items[0]["solutions"]:
        del solution["grade"]
    tables = exported(data=[items[0] | {"grade": 3}])
    assert [said(row)[:4] for row in tables["sft"]] == ["18 -"]
    assert [said(row, "rejected")[:5] for row in tables["dpo"]] == ["Let x"]


def test_knowledge_pairs_follow_each_items_curriculum(exported, items):
    solutions = [{"grade": 1, "text": "3 + 4 = 7"}]
    chinese = {"id": "z", "question": "三加四等于多少？", "answer": "7", "solutions": solutions}
    rows = exported(data=[items[0], chinese], sft={"knowledge": True})["sft"]
    rows = {row["id"]: row for row in rows}
    for name, taught in ("ccss", "grade 1"), ("pep", "小学一年级"):
        points = load_curriculum(name).points
        assert sum(id.startswith(f"{name}:") for id in rows) == len(points)
        point = next(each for each in points.values() if each.grade == 1)
        row = rows[f"{name}:{point.id}"]
        assert point.name in row["prompt"][0]["content"]
        assert taught in said(row)
        assert point.description in said(row)


@pytest.mark.parametrize(
    "text", ["18 - 11 = 7", "<think>18 - 11 = 7</think><answer>7</answer>"], ids=["bare", "tagged"]
)
def test_a_tagged_reply_has_each_tag_once(exported, items, text):
    item = items[0] | {"solutions": [{"grade": 2, "text": text}]}
    [row] = exported(trainer="sft", data=[item], format="tagged")["sft"]
    marks = cog_train.cognition_reward().terms(
        [item["question"]], [said(row)], answer=["7"], grade=[2]
    )
    assert (marks["format"], marks["tag_count"], marks["accuracy"]) == ([1], [1], [1])
    assert marks["difficulty"][0] > 0


def test_a_solution_with_no_answer_is_given_one(exported, items):
    item = items[0] | {"solutions": [{"grade": 2, "text": "Count on from the pens she had."}]}
    [row] = exported(trainer="sft", data=[item])["sft"]
    assert said(row) == "Count on from the pens she had.\nAnswer: 7"


def test_a_solution_may_give_the_exact_number_behind_a_rounded_key(exported, items):
    text = "The answer is 0.666666666666667."
    key = {"answer": "0.67", "unrounded_answer": {"0.67": "0.666666666666667"}}
    item = {"id": "q", "question": "What is 2 ÷ 3?", "solutions": [{"grade": 5, "text": text}]}
    assert said(exported(data=[item | key, *items])["sft"][0]) == text


def test_what_cannot_be_used_is_listed(exported, items, capsys):
    items[0]["answer"] = "#REF! " * 400
    items[1]["solutions"][1]["text"] = "Let x + 12 = 19, so x = 8. The answer is 8."
    tables = exported(data=[*items, {"id": "bare", "question": "What is 2 + 2?", "answer": "4"}])
    assert [(row["id"], row["reason"]) for row in tables["left-out"]] == [
        ("q11", "a key that cannot be read"),
        ("q12", "a solution that does not end on the key"),
        ("bare", "no solution"),
    ]
    assert [row["id"] for row in tables["sft"]] == ["q12", "q13", "q13"]
    assert "Left out 1 (a key that cannot be read): q11" in capsys.readouterr().err


def test_a_solution_above_its_label_is_kept_with_a_warning(exported, items, capsys):
    items[0]["solutions"][1]["grade"] = 3
    assert len(exported()["sft"]) == 6
    assert "1 item above its labelled grade: q11." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("trainer", "changes", "reason"),
    [
        ("grpo", {"solutions": []}, "no grade, and no solution to take one from"),
        ("grpo", {"answer": None}, "no answer key"),
        ("sft", {"answer": "???"}, "a key that cannot be read"),
        ("sft", {"grade": 1}, "no solution within the grade"),
    ],
)
def test_an_unusable_item_is_left_out_with_its_reason(exported, items, trainer, changes, reason):
    found = exported(trainer=trainer, tasks="unconstrained", data=[items[0] | changes, items[1]])
    assert [(row["id"], row["reason"]) for row in found["left-out"]] == [("q11", reason)]
    assert {row["id"] for row in found[trainer]} == {"q12"}


@pytest.mark.parametrize(
    ("trainer", "solutions", "needs"),
    [("sft", 0, "a solution"), ("dpo", 1, "two grades"), ("grpo-choice", 2, "options")],
)
def test_data_with_no_pairs_loads_no_model(unloadable, items, trainer, solutions, needs):
    data = [item | {"solutions": item["solutions"][:solutions]} for item in items]
    with pytest.raises(UsageError, match=f"needs a question with .*{needs}"):
        cog_train.train(**unloadable | {"trainer": trainer, "data": data, "sft": {}})
    assert not unloadable["out"].exists()


@pytest.mark.parametrize(
    "question",
    [
        "Mia has 11 pens and buys some more. Now she has 18. How many?",
        "3. MIA has １１ pens and buys some more.  Now she has １８. How many？",
        "Mia has 11 pens and buys some more. Now she owns 18. How many?",
    ],
)
def test_a_test_question_is_refused_however_it_is_typed(exported, question):
    with pytest.raises(UsageError, match="q11 is test item t"):
        exported(test=[{"id": "t", "question": question, "answer": "7"}])


def test_a_translation_of_a_test_question_is_refused(exported, items):
    chinese = {"id": "t", "question": "米娅原有11支笔，现在有18支。买了几支？", "pair": "p"}
    with pytest.raises(UsageError, match="both have pair = p"):
        exported(data=[items[0] | {"pair": "p"}], test=[chinese])


def test_a_stages_own_data_is_checked_too(exported, held_out):
    with pytest.raises(UsageError, match="also in the test split: 2"):
        exported(dpo={"data": held_out})


def test_a_split_is_seeded_and_keeps_translations_together(exported, items):
    data = [
        items[0]
        | {"id": f"{number}-{language}", "question": wording.format(number), "pair": number}
        for number in range(20)
        for language, wording in (("en", "What is {} less?"), ("zh", "少{}是多少？"))
    ]

    def numbers(**changes):
        tables = exported(data=data, test=None, split="4:3:3", **changes)
        return [{row["id"][:-3] for row in tables[name]} for name in ("sft", "dpo", "test")]

    sft, dpo, test = numbers()
    assert (len(sft), len(dpo), len(test), len(sft | dpo | test)) == (8, 6, 6, 20)
    assert numbers()[2] == test != numbers(seed=1)[2]


def test_a_limit_takes_the_same_sample_each_time(exported):
    first, again = (exported(dpo={"limit": 3})["dpo"] for _ in range(2))
    assert len(first) == 3
    assert first == again


def test_grpo_takes_its_grade_from_the_simplest_solution(exported, items):
    rows = exported(trainer="grpo", data=[items[0], items[1] | {"grade": 4}])["grpo"]
    assert [(row["grade"], row["answer"]) for row in rows] == [(2, "7"), (4, "7")]
    assert "<think>" in rows[0]["prompt"][0]["content"]


def test_an_export_overwrites_nothing(unloadable, tmp_path):
    (tmp_path / "test.jsonl").write_text("mine")
    with pytest.raises(UsageError, match="exists"):
        cog_train.export(None, tmp_path, **unloadable)
    assert (tmp_path / "test.jsonl").read_text() == "mine"
    assert not (tmp_path / "sft.jsonl").exists()


def test_the_command_counts_what_it_exports(cog, unloadable, items, tmp_path):
    (tmp_path / "items.json").write_text(json.dumps(items))
    config = tmp_path / "train.toml"
    config.write_text('trainer = "dpo"\nmodel = "hf:model"\ndata = "items.json"\nsplit = "2:1"')
    counts = json.loads(cog("train", config, "--export", tmp_path / "a", "--json").stdout)
    assert counts[str(tmp_path / "a" / "dpo.jsonl")] == 4
    assert cog("train", config, "--export", tmp_path / "b", "--dry-run").exit_code == 2


def test_the_exported_test_split_is_a_dataset(unloadable, tmp_path):
    cog_train.export(None, tmp_path / "export", **unloadable)
    assert [item.id for item in cogcore.read_items(tmp_path / "export/test.jsonl")] == [
        "q21",
        "q22",
    ]
