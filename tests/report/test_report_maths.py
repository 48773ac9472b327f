import pytest
from hypothesis import given
from hypothesis import strategies as st

from cog_metrics.report.formulas import find_formulas
from cog_metrics.report.mathml import to_mathml


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"So $x = 1$, and \(y\).", ["x = 1", "y"]),
        ("$$a\n+b$$ then \\[ c \\\\[2pt] d \\]", ["a\n+b", "c \\\\[2pt] d"]),
        ("设$x$为苹果数，$2x=8$。", ["x", "2x=8"]),
        (r"Let $ x $ be $ \frac12 $.", ["x", r"\frac12"]),
        (r"It is \boxed{\frac{1}{2}} or \frac{2}{4}.", [r"\boxed{\frac{1}{2}}", r"\frac{2}{4}"]),
        (r"\begin{cases} x \\ y \end{cases}", [r"\begin{cases} x \\ y \end{cases}"]),
        (r"$\$5 + \$3$", [r"\$5 + \$3"]),
        ("It costs $5 and $3, so $5+$3=$8.", []),
        ("5$, then 3$. $ 5 + 3 = $ 8", []),
        ("$5 * 2 = $<<5*2=10>>10 and $(5 + 1) = $6", []),
        ("She pays 2*$5=$<<2*5=10>>10", []),
        (r"Cut off: \[ x = ", []),
    ],
)
def test_formulas_are_found_and_money_is_not(text, formulas):
    assert [each.latex for each in find_formulas(text)] == formulas


def nodes(tree):
    yield tree
    for child in tree[1:]:
        if isinstance(child, list):
            yield from nodes(child)


def text_of(tree):
    return "".join(part for node in nodes(tree) for part in node[1:] if isinstance(part, str))


def test_a_fraction():
    assert ["mfrac", ["mrow", ["mn", "1"]], ["mrow", ["mi", "x"]]] in nodes(
        to_mathml(r"\frac{1}{x}", False)
    )


def test_aligned_lines_become_rows_and_a_percent_sign_hides_nothing():
    tree = to_mathml(r"\begin{aligned} a &= 50% b \\ &= c \end{aligned}", True)
    assert [node[0] for node in nodes(tree)].count("mtr") == 2
    assert text_of(tree) == "a=50%b=c"


@pytest.mark.parametrize(
    "command",
    [
        r"\href{javascript:alert(1)}",
        r"\style{background:url(x.png)}",
        r"\class{warning}",
        r"\color{white}",
        r"\hspace{9999em}",
        r"\phantom",
    ],
)
def test_commands_cannot_link_style_or_hide(command):
    tree = to_mathml(command + "{x}", False)
    assert {node[0] for node in nodes(tree)} <= {"math", "mrow", "mstyle", "mspace", "mi"}
    assert not any(isinstance(part, dict) for node in nodes(tree) for part in node)
    assert text_of(tree) == "x"


@pytest.mark.parametrize(
    "latex",
    [r"\def\a{\a\a}\a", r"\newcommand{\a}{b}", "{" * 900 + "x" + "}" * 900, "x+" * 5000, "x^"],
)
def test_what_cannot_be_rendered_safely_is_left_as_written(latex):
    assert to_mathml(latex, False) is None


PIECES = ["$", "$$", r"\[", r"\]", r"\(", r"\)", "{", "}", r"\frac", "x", " ", "^", "\\", "\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_formulas_never_overlap_or_raise(text):
    end = 0
    for formula in find_formulas(text):
        assert end <= formula.start and formula.latex in text[formula.start : formula.end]
        to_mathml(formula.latex, formula.display)
        end = formula.end


def test_double_dollars_within_a_sentence_stay_in_it():
    text = "有$$3$$个苹果，所以\n$$3+1=4$$\n个。"
    assert [each.display for each in find_formulas(text)] == [False, True]


def test_signs_written_as_text_commands():
    assert text_of(to_mathml(r"a\textless b\textgreater{}c", False)) == "a<b>c"
