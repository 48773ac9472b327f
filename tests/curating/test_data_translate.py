import json
import re

import pytest

from cog_gen.curating.translating.maths import Maths
from cogcore.readers import read_items
from cogcore.types.rows import to_row
from fake_server import FakeServer, Fault

ITEM = {
    "id": "q",
    "question": "Solve 2x + 3 = 11.",
    "options": {"A": "4", "B": "7", "C": "14"},
    "answer": "A",
    "grade": 7,
    "labels": {"bloom": "apply"},
}
GOOD = {"question": "解方程 2x＋3＝11。", "options": ITEM["options"]}
WORDS = {
    "id": "q",
    "question": "Which is a metal?",
    "options": ["Iron", "Wood", "Air"],
    "answer": "A",
}


@pytest.fixture
def translate(cog, write, read):
    def run(replies, *flags, items=(ITEM,)):
        texts = [json.dumps(each) if isinstance(each, dict) else each for each in replies]
        with FakeServer(texts) as server:
            model = "--model", "openai:m", "--base-url", server.url
            result = cog("data", "translate", write(items), "--out", "out.jsonl", *model, *flags)
        return read("out.jsonl"), server, result

    return run


def codes(row):
    return [line.partition(":")[0] for line in row.get("translation_flags", "").splitlines()]


@pytest.mark.parametrize(
    ("english", "chinese", "agrees"),
    [
        ("Three cars cost 30,000 dollars.", "3辆车共3万元。", True),
        ("It has 2.5 million people.", "有250万人。", True),
        ("One of the angles is 30°.", "其中一个角是30°。", True),
        ("It doubles by the third day of May.", "到5月第3天变为2倍。", True),
        ("It takes 3-4 days.", "需要3到4天。", True),
        (r"Its energy is $\frac{1}{2}mv^2$.", "它的能量是 1/2mv²。", True),
        ("Its height is 20t − 5t² metres.", "高度是(20t－5t²)米。", True),
        ("Angle A is 60°.", "∠A=60°。", True),
        ("Fill a basin, a cup and a jar.", "装满水盆、杯子和罐子。", True),
        ("Carbon dioxide and a triangle", "二氧化碳和三角形", True),
        ("3 apples + 4 apples = 7 apples", "3个+4个=7个", True),
        ("It is 1.5 m long.", "长15米。", False),
        ("It is -5 °C.", "气温是5 °C。", False),
        ("Three cars", "四辆车", False),
        ("It costs 30,000.", "价格是30万。", False),
        ("After 4 hours", "几小时后", False),
        ("Solve x + 3 = 7.", "解 x − 3 = 7。", False),
        ("Given x > 3", "已知 x ≥ 3", False),
        ("Given x = 3", "已知 y = 3", False),
        ("Find a^2 + b.", "求 a + b^2。", False),
        ("It is 3/4.", "它是4/3。", False),
    ],
)
def test_numbers_and_formulas(english, chinese, agrees):
    one, other = Maths.of(english), Maths.of(chinese)
    assert one.agrees(other) == other.agrees(one) == agrees


def test_the_json_summary_says_why_an_item_was_passed_over(translate):
    chat = [{"role": "user", "content": "Hi"}, {"role": "user", "content": "What is 2 + 2?"}]
    *_, result = translate([GOOD], "--json", items=[ITEM, {"id": "c", "messages": chat}])
    assert json.loads(result.stdout) == {
        "out": "out.jsonl",
        "items": 3,
        "outcomes": {"translated": 1, "skipped": 1},
        "notes": [{"id": "c", "outcome": "skipped", "reason": "A chat is not translated."}],
    }


def test_a_pair_is_linked_and_is_not_made_twice(translate):
    rows, server, _ = translate([GOOD])
    assert rows["q"] == ITEM | {"language": "en", "pair": "q"}
    assert rows["q-zh"] == ITEM | GOOD | {
        "id": "q-zh",
        "language": "zh",
        "curriculum": "ccss",
        "pair": "q",
        "translated_from": "q",
        "translated_by": "openai:m",
    }
    assert server.count == 1 and '"answer"' not in server.prompts[0]
    again, server, _ = translate([GOOD], items=rows.values())
    assert again == rows and server.count == 0


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"question": "解方程 2x＋3＝12。"}, ["numbers", "formulas"]),
        ({"question": "解方程 2x－3＝11。"}, ["formulas"]),
        ({"options": {"A": "4", "B": "7", "C": "41"}}, ["numbers"]),
        ({"options": ["4", "14", "7"]}, ["option_order"]),
        ({"options": ["A. 7", "B. 4", "C. 14"]}, ["option_order", "key_moved"]),
    ],
)
def test_changes_are_flagged_and_reach_a_person(translate, cog, read, change, expected):
    rows, _, result = translate([GOOD | change])
    assert codes(rows["q-zh"]) == expected and "q: flagged" in result.stderr
    cog("data", "clean", "out.jsonl", "--out", "clean.jsonl")
    assert read("clean.queue.jsonl")["q-zh"]["flags"] == rows["q-zh"]["translation_flags"]


@pytest.mark.parametrize(
    ("options", "match", "expected"),
    [
        (["铁", "木头", "空气"], {"A": 3, "B": 1, "C": "2"}, []),
        (["木头", "铁", "空气"], {"A": 1, "B": 3, "C": 2}, ["option_order", "key_moved"]),
        (["铁", "木头", "空气"], {"A": 1, "B": 1, "C": 1}, ["order_unchecked"]),
    ],
)
def test_options_in_words_are_matched_by_the_model(translate, options, match, expected):
    reply = {"question": "哪个是金属？", "options": options}
    rows, server, _ = translate([reply, match], items=[WORDS])
    assert codes(rows["q-zh"]) == expected
    assert f"C. Air\n\n1. {options[1]}\n" in server.prompts[1]
    assert translate([reply], "--no-match-options", items=[WORDS])[1].count == 1


@pytest.mark.parametrize(("key", "expected"), [("12 apples", []), ("21 apples", ["key_changed"])])
def test_into_english_with_a_worded_key_and_solutions(translate, key, expected):
    solutions = [{"text": "3 × 4 = 12（个）", "grade": 2}]
    item = {
        "id": "q",
        "question": "3袋苹果，每袋4个，共几个？",
        "answer": "12个",
        "solutions": solutions,
    }
    reply = {
        "question": "3 bags hold 4 apples each. How many?",
        "answer": key,
        "solutions": ["3 × 4 = 12"],
    }
    row = translate([reply], items=[item])[0]["q-en"]
    assert (row["answer"], row["curriculum"], codes(row)) == (key, "pep", expected)
    assert row["solutions"] == [{"text": "3 × 4 = 12", "grade": 2}]


def test_backslashes_that_json_ate_are_put_back(translate):
    item = {"id": "q", "question": r"Find $\frac{\nu}{\tau}$ given $\theta$.", "answer": "1"}
    rows, _, _ = translate(
        [r'{"question": "已知 $\theta$，求 $\frac{\nu}{\tau}$。"}'], items=[item]
    )
    assert rows["q-zh"]["question"] == r"已知 $\theta$，求 $\frac{\nu}{\tau}$。"


@pytest.mark.parametrize(
    ("reply", "said", "requests", "status"),
    [
        (ITEM, "should be in Chinese", 2, 0),
        (GOOD | {"options": {"A": "4"}}, "an entry for B, C", 2, 0),
        ("解方程", "no JSON", 2, 0),
        (Fault.status(400), "injected fault", 1, 3),
    ],
)
def test_an_item_with_no_translation_says_why(translate, reply, said, requests, status):
    rows, server, result = translate([reply])
    assert list(rows) == ["q"] and said in rows["q"]["translation_error"]
    assert (server.count, result.exit_code) == (requests, status)
    assert "translation_error" not in translate([GOOD], items=rows.values())[0]["q"]


def test_pairs_that_came_linked_are_checked_with_no_model(translate):
    items = [ITEM | {"pair": 1}, ITEM | GOOD | {"id": "z", "pair": 1, "answer": "B"}]
    rows, server, _ = translate([GOOD], items=items)
    assert codes(rows["z"]) == ["key_changed"] and server.count == 0


def test_one_direction_and_an_id_that_is_taken(translate):
    items = [ITEM, {"id": "q-zh", "question": "另一道题"}]
    assert list(translate([GOOD], "--to", "zh", items=items)[0]) == ["q", "q-zh-2", "q-zh"]


def test_the_starter_pairs_pass_until_a_digit_changes(translate):
    rows = [to_row(item) for item in read_items("stem-starter")]
    assert not any(map(codes, translate([GOOD], items=rows)[0].values()))
    changed = {
        row["id"]: row | {"question": re.sub(r"\d+", r"\g<0>7", row["question"], count=1)}
        for row in rows
        if row["language"] == "zh" and re.search(r"\d", row["question"])
    }
    checked = translate([GOOD], items=[changed.get(row["id"], row) for row in rows])[0]
    assert {id for id, row in checked.items() if codes(row)} == changed.keys() != set()
