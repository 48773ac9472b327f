import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cog_notation import complete_prefix, evaluate, read


def parts(text, question=""):
    return [(each.role, text[slice(*each.span)]) for each in read(text, question).sentences]


@pytest.mark.parametrize(
    ("role", "part", "text"),
    [
        ("answer", "The answer is 12.", "7 + 5 = 12. {}"),
        ("answer", "答：一共12个。", "7＋5＝12。{}"),
        ("check", "To check, 12 - 5 = 7.", "7 + 5 = 12. {}"),
        ("check", "验算：12－5＝7。", "7＋5＝12。{}"),
        ("quoted", "You wrote 7 + 5 = 13.", "{} Count again."),
        ("declined", "No need for algebra.", "{} 7 + 5 = 12."),
        ("declined", "不用列方程。", "{}7＋5＝12。"),
        ("promised", "You will learn about ratios.", "7 + 5 = 12. {}"),
        ("exercise", "Your turn: what is 8 + 6?", "So there are 12. {}"),
        ("exercise", "Question: Ann has 3 cats.", "The answer is 12.\n\n{}"),
        ("aside", "Score: 4/5", "7 + 5 = 12.\n{}"),
        ("aside", "You earned 10 points!", "Sam has 19 apples. {}"),
        ("hidden", "<think>7 + 5 = 13</think>", "{}7 + 5 = 12."),
    ],
)
def test_roles(role, part, text):
    found = parts(text.format(part))
    assert (role, part) in found
    assert len({role for role, _ in found}) == 2


def test_the_question_again_is_no_working():
    question = "Sam has 7 apples and buys 5 more. How many has he now?"
    found = parts("Sam has 7 apples and buys 5 more. He has 12.", question)
    assert [role for role, _ in found] == ["restated", "working"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("  47\n+ 25\n----\n  72", "47 + 25 = 72"),
        ("  11\n  147\n+  85\n-----\n  232", "147 + 85 = 232"),
        ("  1\n  47\n+ 38\n----\n  86", "47 + 38 = 86"),
        ("  12\n  47\n+ 38\n----\n  97", "12 + 47 + 38 = 97"),
        ("    2.5\n4 ) 10.0\n   -8\n    20\n   -20\n     0", "10.0 ÷ 4 = 2.5"),
        ("    21 R 1\n4 ) 85", "85 ÷ 4 = 21 R 1"),
        ("    123\n6 ) 738\n   -6\n    13\n   -12\n     18\n    -18\n      0", "738 ÷ 6 = 123"),
    ],
)
def test_a_layout_is_one_calculation(text, line):
    reading = read(f"Like this:\n```\n{text}\n```")
    ((start, span),) = reading.layouts.items()
    assert [reading.text[start : node.end] for node in reading.maths] == [line]
    assert reading.source[slice(*span)].strip() == text.strip()


def test_json_is_read_as_its_fields_in_their_places():
    text = json.dumps({"reasoning": "First:\n7 × 5 = 35\nDone.", "answer": "35", "score": 0.9})
    reading = read(text)
    relation, answer = reading.maths
    assert text[slice(*reading.span(relation.start, relation.end))] == r"7 \u00d7 5 = 35"
    assert evaluate(answer) == 35
    assert [(mark.kind, mark.raw) for mark in reading.marks] == [("field", "35")]


@pytest.mark.parametrize(
    "noise",
    [
        "https://example.org/x2:quadratics?p=3/4",
        "example.org/math/3/4",
        "![line](img/3/4.png)",
        '<span style="width:50%"></span>',
        "<eoa>",
    ],
)
def test_links_and_tags_hold_no_maths(noise):
    assert len(read(f"7 + 5 = 12 {noise}").maths) == 1


def test_it_says_what_it_could_not_parse():
    reading = read("total + 3 = 12")
    assert [reading.text[slice(*each)] for each in reading.unread] == ["+"]
    assert not reading.is_whole(reading.maths[0])


@pytest.mark.parametrize(
    ("whole", "arriving"),
    [
        ("Add them. ", "That makes 3."),
        ("Add them. ", r"Then \(3. + 4. and"),
        ("", '{"steps": "Add them. Then more. And'),
        ("", "<think>Add them. Then more. And"),
    ],
)
def test_a_stream_is_cut_after_whole_sentences(whole, arriving):
    assert complete_prefix(whole + arriving) == len(whole)


PIECES = [
    *"0123456789xy+-×/=^_.,!?$(){}|\n *",
    r"\frac",
    "<think>",
    '{"a": "',
    "答案",
    "one ",
    "Answer: ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_position_is_in_the_text(text):
    reading = read(text)
    spans = [each.span for each in (*reading.sentences, *reading.marks)]
    spans += [reading.span(node.start, node.end) for node in reading.maths]
    assert all(0 <= start <= end <= len(text) for start, end in spans)


def test_a_reading_is_kept_until_much_more_has_been_read():
    first = read("7 + 5 = 12")
    assert read("7 + 5 = 12") is first
    for number in range(10):
        read(f"{number}{'-' * 30_000}")
    assert read("7 + 5 = 12") is not first


def test_a_stated_language_does_not_make_a_second_reading():
    text = "There are 12 of them in all."
    assert read(text, language="en") is read(text)
    assert not read("xyzzy 12", language="fr").readable
