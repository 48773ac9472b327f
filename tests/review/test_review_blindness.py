import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cog_review.masking import MASK, Masker, without_reasoning
from cog_review.store.cards import reviewed_models
from cog_review.store.database import opened
from review import sources

PAIR = {"preferred": "a", "simpler": 5, "ease_a": 4, "ease_b": 2}
ANSWERS = {"alignment": {"grade": 3}, "rating": {"consistency": 3, "diversity": 1}, "pairs": PAIR}


def everything_in(response):
    steps = [*response.history, response]
    return " ".join(f"{step.url} {step.headers} {step.text}" for step in steps).lower()


def telltales(responses):
    seen = " ".join(map(everything_in, responses))
    return [name for name in sources.TELLTALES if name in seen]


def test_no_response_names_a_model_until_the_work_is_settled(review, tmp_path):
    app, responses = review(*sources.two_runs(tmp_path)), []
    for queue, answer in ANSWERS.items():
        for person in app.one, app.two:
            while card := person.next(queue):
                differing = {"grade": 5} if person is app.two else {}
                responses += [person.get(f"cards/{card}"), person.save(card, **answer | differing)]
    disputed = app.arbiter.next("alignment")
    pages = "", "progress", "script.js", "style.css", f"cards/{disputed}"
    responses += [person.get(page) for person in app.people.values() for page in pages]
    assert {each.status_code for each in responses} == {200}
    assert f"I am {MASK}" in "".join(each.text for each in responses)
    assert "Model 2" in app.arbiter.get("progress").text
    assert telltales(responses) == []
    while card := app.arbiter.next("alignment"):
        app.arbiter.save(card, grade=4)
    assert sources.FIRST in app.arbiter.get("progress").text
    assert telltales([app.one.get("progress")]) == []


@pytest.mark.parametrize("of_runs", [True, False])
def test_the_models_are_found_in_a_review_that_does_not_list_them(review, tmp_path, of_runs):
    given = sources.two_runs(tmp_path) if of_runs else [sources.flagged(tmp_path / "queue.jsonl")]
    with opened(review(*given).db) as database:
        listed = reviewed_models(database)
        database.execute("DELETE FROM settings WHERE name = 'models'")  # As the first release.
        assert listed and set(reviewed_models(database)) == set(listed)


def test_the_cleaning_queue_does_not_name_its_model(review, tmp_path):
    app = review(sources.flagged(tmp_path / "queue.jsonl"))
    response = app.one.get("queues/cleaning")
    assert f"{MASK} answered B" in response.text
    assert telltales([response]) == []


def test_the_owner_adds_names_even_after_the_review_has_begun(review, tmp_path):
    row = {"question": "How many?", "response": "With sparkle math: 3 + 4 = 7"}
    app = review(sources.written(tmp_path / "data.jsonl", [row]))
    assert "sparkle" in app.one.get("cards/1").text
    review(app.db, "--mask", "Sparkle Math")
    page = review(app.db).visitor(app.one.link).get("cards/1").text
    assert "sparkle" not in page and 'data-evidence="[[10, 1' in page


def test_a_reviewers_pages_are_the_same_whatever_the_other_said(review, tmp_path):
    app = review(sources.ladders(tmp_path / "data.jsonl"), "--taxonomy", "bloom")
    app.one.save(1, bloom="apply")
    pages = "", "progress", "cards/1", "cards/2", "cards/2?opinion=1", "queues/labelling"
    seen = []
    for label in "apply", "evaluate":
        for card in 1, 2:
            app.two.save(card, bloom=label)
        seen.append([app.one.get(page).text for page in pages])
    assert seen[0] == seen[1]
    # Nor does the label that the dataset came with show.
    assert " checked" not in app.one.get("cards/2").text


def test_the_arbiter_sees_only_disputes_and_not_whose_opinion_is_whose(review, tmp_path):
    app = review(sources.ladders(tmp_path / "data.jsonl"), "--taxonomy", "bloom")
    app.one.save(1, bloom="apply")
    assert app.arbiter.get("cards/1").status_code == 409
    assert app.arbiter.post("cards/1", bloom="apply").status_code == 409
    app.two.save(1, bloom="create")
    page = app.arbiter.get("cards/1").text
    assert sorted(re.findall("<dd>(.*?)</dd>", page)) == ["Apply", "Create"]
    assert "reviewer-" not in page


def test_neither_side_nor_order_follows_the_runs(review, tmp_path):
    """By chance, any of these would fail less than once in a billion times."""
    count = 40
    runs = sources.two_runs(tmp_path, count, targets=[3])
    app = review(*runs, "--queue", "rating", "--queue", "pairs")
    rated, pairs = range(1, 2 * count + 1), range(2 * count + 1, 3 * count + 1)

    def second_run_is_first(person, cards):
        pages = (person.get(f"cards/{card}").text for card in cards)
        return ["Easy!" in page.split("reply-panel")[1].split("</article>")[0] for page in pages]

    sides = second_run_is_first(app.one, pairs)
    assert set(sides) == {True, False}
    assert sides == second_run_is_first(app.one, pairs) != second_run_is_first(app.two, pairs)
    order = second_run_is_first(app.one, rated)
    assert order not in (sorted(order), [False, True] * count)
    turned = pairs[sides.index(True)]
    app.one.save(turned, **PAIR)
    checked = re.findall(
        r'name="(\w+)" value="(\w+)"[^>]* checked', app.one.get(f"cards/{turned}").text
    )
    assert dict(checked) == {name: str(value) for name, value in PAIR.items()}


@pytest.mark.parametrize(
    ("model", "text", "question", "masked"),
    [
        ("hf:org/Tutor-3B", "As tutor-3b, or org/Tutor-3B.", "", "As _, or _."),
        ("openai:x", "I'm Qwen2.5-7B, made by Alibaba Cloud.", "", "I'm _, made by _."),
        ("openai:x", "我是通义千问，由阿里云开发。", "", "我是_，由_开发。"),
        ("openai:base", "I am base. Area = base × height", "", "I am _. Area = base × height"),
        ("openai:v2", "v2 = 3 and 2 × 3 = 6", "", "v2 = 3 and 2 × 3 = 6"),
        ("openai:x", "Claude has 3 llamas.", "Claude buys 3.", "Claude has 3 llamas."),
        ("hf:microsoft/Phi-3-mini-4k-instruct", "Phi-3-mini says \\phi", "", "_ says \\phi"),
        (
            "openai:tutor-alpha",
            "Tutor Alpha here! Alpha likes alpha.",
            "",
            "_ here! _ likes alpha.",
        ),
        ("openai:base", "Base × height = 12", "", "Base × height = 12"),
        ("openai:小星-v2", "小星来帮你", "", "_来帮你"),
        ("openai:x", "Hi, I'm Professor Pip! Professor Pip adds.", "", "Hi, I'm _! _ adds."),
        ("openai:x", "I am **Nova-2.5**. I'm sure.", "", "I am **_**. I'm sure."),
        (
            "openai:x",
            "An AI built by Acme Labs. As Nova, I add.",
            "",
            "An AI built by _. As _, I add.",
        ),
        ("openai:x", "It was made by Meta.", "A metal rod", "It was made by _."),
        ("openai:x", "The angle made by AB is 30°.", "", "The angle made by AB is 30°."),
        ("openai:x", "我是字节跳动的豆包，3 + 4 = 7。", "", "我是_，3 + 4 = 7。"),
        ("openai:x", "我叫小智。我是由星辰公司开发的助手。", "", "我叫_。我是由_开发的助手。"),
        ("openai:x", "我是这样想的：我是先算乘法。", "", "我是这样想的：我是先算乘法。"),
        (
            "openai:x",
            "我是一个两位数，所以是12。",
            "我是一个两位数，猜猜",
            "我是一个两位数，所以是12。",
        ),
    ],
)
def test_names_are_masked_and_maths_is_not(model, text, question, masked):
    assert Masker([model]).mask(text, question).text == masked.replace("_", MASK)


@given(
    st.lists(st.sampled_from(["GPT-4o ", "<think>GPT</think> ", "通义", "so ", "🙂"]), max_size=9)
)
def test_evidence_still_points_at_its_words_after_masking(pieces):
    before = "".join(pieces)
    visible = without_reasoning(f"{before}3 + 4 = 7 says Claude")
    masked = Masker([]).mask(visible.text)
    start, end = masked.plain_span(*visible.plain_span(len(before), len(before) + 9))
    assert masked.text[start:end] == "3 + 4 = 7"
