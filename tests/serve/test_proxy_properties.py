"""However a reply is cut into chunks, no flagged span is sent and a clean reply arrives whole."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cog_gen import Guard
from serve.served import ASKED, Stream

STEPS = {
    "en": [
        "Good question!",
        "Mr. Lee has 3 bags.",
        "3 × 4 = 12.",
        "Then $12 - 2 = 10$.",
        "\\[\n20 + 5 = 25\n\\]",
        "A pen costs $2, and a book costs $5.",
        "\n  47\n+ 25\n----\n  72\n",
        "We don't need an equation here.",
        "What do you get? 🙂",
        "<think>Let 2y + 1 = 9. Then y = 4.</think>",
        "Solve 3x + 2 = 14.",
        "$$\n\\sqrt{49} = 7.\n$$",
        "By the Pythagorean theorem, 6² + 8² = 10².",
        "So 2.5 × 1.2 = 3.0 metres.",
        "35 + 7 = 41.",
        "Clue one: n + p = 13.\nClue two: n - p = 3.",
        "All the way round is 360°. Each hour is 360 ÷ 12 = 30.",
    ],
    "zh": [
        "好问题！",
        "先算 3×4=12（个）。",
        "再算 12－2＝10。",
        "这道题不用列方程。",
        "你算出来是多少？",
        "解方程 3x＋2＝14。",
        "根据勾股定理，$6^2+8^2=10^2$。",
        "所以 35＋7＝41。",
    ],
}


@st.composite
def replies_in_chunks(draw):
    steps = STEPS[draw(st.sampled_from(["en", "en", "zh"]))]
    gaps = st.sampled_from([" ", "\n", "\n\n"])
    text = "".join(
        map("".join, draw(st.lists(st.tuples(st.sampled_from(steps), gaps), max_size=7)))
    )
    size = draw(st.sampled_from([1, 3, 12, 200]))
    chunks = []
    while text:
        cut = draw(st.integers(1, size))
        chunks.append(text[:cut])
        text = text[cut:]
    return chunks


@pytest.fixture(scope="module")
def guard():
    return Guard()


@settings(max_examples=100)
@given(chunks=replies_in_chunks())
def test_however_a_reply_is_cut(service, _upstream, guard, chunks):
    reply = "".join(chunks)
    _upstream.stream, _upstream.reply = Stream(chunks), ""
    body = {"model": "m", "messages": ASKED, "stream": True, "metadata": {"grade": "3"}}
    *events, done, _ = service.post("/v1/chat/completions", json=body).text.split("\n\n")
    deltas = [json.loads(each.removeprefix("data: "))["choices"][0]["delta"] for each in events]
    pieces = [each["content"] for each in deltas if each.get("content")]
    assert done == "data: [DONE]"

    policy = guard.policy(ASKED, reply, grade=3)
    checked = policy.check(reply)
    evidence = (span for point in checked.points_above for span in point.evidence)
    flagged = sorted([*evidence, *policy.forbidden(checked)], key=lambda span: span.start)
    if flagged:
        *sent, fallback = pieces
        assert "a different way" in fallback
        assert reply[: flagged[0].start].startswith("".join(sent))
    else:
        assert "".join(pieces) == reply
