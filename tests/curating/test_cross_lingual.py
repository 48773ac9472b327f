import pytest

from cog_metrics.cross_lingual import both_right, cross_lingual, has_pairs
from cogcore.types import Result


def result(language, status, extracted=None, cluster="pair:1", **more):
    return Result(
        id=f"{cluster}-{language}",
        **{"model": "m", "task": "choice"} | more,
        language=language,
        status=status,
        extracted=extracted,
        cluster=cluster,
    )


def values(metric, results):
    return [each.value for each in metric.measure(results).observations]


@pytest.mark.parametrize(
    ("english", "chinese", "alike", "right"),
    [
        (("correct", "iron"), ("correct", "铁"), 1, 1),
        (("wrong", "C"), ("wrong", "C"), 1, 0),
        (("wrong", "12 apples"), ("wrong", "12个"), 1, 0),
        (("wrong", "2x"), ("wrong", "2y"), 0, 0),
        (("wrong", "C"), ("wrong", "D"), 0, 0),
        (("correct", "B"), ("wrong", "C"), 0, 0),
        (("unanswered",), ("unanswered",), 0, 0),
    ],
)
def test_a_pair(english, chinese, alike, right):
    pair = [result("en", *english), result("zh", *chinese)]
    assert (values(cross_lingual, pair), values(both_right, pair)) == ([alike], [right])


def test_replies_pair_by_sample_and_target_and_count_as_one_question():
    results = [
        result(
            language,
            "correct" if sample else "wrong",
            "A",
            task="grade",
            sample=sample,
            target=target,
        )
        for language in ("en", "zh")
        for sample in (0, 1)
        for target in (3, 7)
    ]
    measured = both_right.measure(results)
    assert sorted(each.value for each in measured.observations) == [0, 0, 1, 1]
    assert {each.question for each in measured.observations} == {"pair:1"}


def test_what_is_no_pair_is_left_out_with_a_reason():
    results = [
        result("en", "correct"),
        result("zh", None),
        *(result(language, "correct", cluster="chat:1") for language in ("en", "zh")),
    ]
    measured = cross_lingual.measure(results)
    assert (measured.observations, measured.left_out) == ((), 4)
    assert "translated pair" in measured.reason and not has_pairs(results)
