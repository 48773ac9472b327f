import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cog_kg.graders.method import MethodGrader
from cogcore.curricula import load_curriculum
from cogcore.types import Work

DATA = Path(__file__).parents[2] / "benchmarks" / "data"
SOLUTIONS = [
    solution["text"]
    for language in ("en", "zh")
    for line in (DATA / f"ladders-dev-{language}.jsonl").read_text("utf-8").splitlines()
    for solution in json.loads(line)["solutions"]
]
curricula = st.sampled_from(["ccss", "pep"])


def assess(text, curriculum="ccss", question=""):
    return MethodGrader().assess([Work(text, load_curriculum(curriculum), question)])[0]


def notations(latex, unicode, plain):
    return {"latex": latex, "unicode": unicode, "plain": plain}


def joined(left, signs, right):
    return {name: f"{left[name]}{signs[name]}{right[name]}" for name in left}


def same(text):
    return notations(text, text, text)


wholes = st.integers(2, 999).map(str)
letters = st.sampled_from("xyn")
powers = st.tuples(st.integers(2, 12).map(str) | letters, st.integers(2, 5)).map(
    lambda p: notations(f"{p[0]}^{{{p[1]}}}", p[0] + "⁰¹²³⁴⁵"[p[1]], f"{p[0]}^{p[1]}")
)
fractions = st.sampled_from([(1, 2, "½"), (3, 4, "¾"), (2, 3, "⅔"), (5, 8, "⅝")]).map(
    lambda f: notations(rf"\frac{{{f[0]}}}{{{f[1]}}}", f[2], f"{f[0]}/{f[1]}")
)
roots = wholes.map(lambda n: notations(rf"\sqrt{{{n}}}", f"√{n}", f"sqrt({n})"))
terms = st.one_of(
    wholes.map(same),
    st.tuples(wholes, wholes).map(".".join).map(same),
    st.tuples(wholes, letters).map("".join).map(same),
    wholes.map(lambda n: notations(rf"{n}\%", f"{n}%", f"{n}%")),
    st.just(notations(r"\pi ", "π", "pi")),
    powers,
    fractions,
    roots,
)
operators = st.sampled_from(
    [
        notations("+", " + ", " + "),
        notations("-", " − ", " - "),
        notations(r"\times ", " × ", " * "),
        notations(r" \cdot ", "·", "*"),
        notations(r"\div ", " ÷ ", " ÷ "),
    ]
)
relations = st.sampled_from([notations("=", " = ", " = "), notations(r"\le ", " ≤ ", " <= ")])
sides = st.recursive(terms, lambda inner: st.builds(joined, inner, operators, inner), max_leaves=3)


@settings(max_examples=300)
@given(st.builds(joined, sides, relations, sides), curricula)
def test_notation_does_not_change_the_grade(written, curriculum):
    texts = f"So ${written['latex']}$.", f"So {written['unicode']}.", f"So {written['plain']}."
    assert len({assess(text, curriculum).grade for text in texts}) == 1


@settings(max_examples=400)
@given(st.sampled_from(SOLUTIONS), st.sampled_from(SOLUTIONS), curricula)
def test_adding_a_step_never_lowers_the_grade(solution, other, curriculum):
    step = other.splitlines()[-1]
    before = assess(solution, curriculum).grade or 0
    assert (assess(f"{solution}\n{step}", curriculum).grade or 0) >= before


cuts = st.tuples(st.sampled_from(SOLUTIONS), st.integers(0, 200), st.integers(1, 40))
scraps = cuts.map(lambda cut: cut[0][cut[1] % len(cut[0]) :][: cut[2]])


@settings(max_examples=400)
@given(st.lists(scraps | st.text(max_size=5), max_size=8).map("".join), scraps)
def test_no_text_crashes_it_and_spans_lie_inside(text, question):
    for point in assess(text, question=question).points:
        assert 0 < point.confidence <= 1
        assert point.evidence
        assert all(0 <= span.start < span.end <= len(text) for span in point.evidence)


@pytest.mark.parametrize(
    "text",
    ["9" * 5000, "9^" * 2000, "(" * 5000, "{" * 5000, r"\frac{" * 2000, "1/0=1÷0", "\ud800 1+1"],
    ids=lambda text: ascii(text[:6]),
)
def test_extreme_text_is_graded_like_any_other(text):
    assert assess(f"{text}\nx^2 - 5x + 6 = 0").grade >= 9
