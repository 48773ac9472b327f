import pytest

from cogcore.readers import read_items

OPTIONS = {"A": "1.5 m", "B": "$2, 3$", "C": "f(A)"}


@pytest.mark.parametrize(
    "row",
    [
        {"options": OPTIONS},
        {"options": {"c": "f(A)", "a": "1.5 m", "b": "$2, 3$"}},
        {"choices": ["1.5 m", "$2, 3$", "f(A)"]},
        {"choices": {"label": ["1", "2", "3"], "text": list(OPTIONS.values())}},
        {"choices": [{"label": label, "text": text} for label, text in OPTIONS.items()]},
        {"options": ["(A)1.5 m", "(B)$2, 3$", "(C)f(A)"]},
        {"options": "A. 1.5 m\nB. $2, 3$\nC. f(A)\n"},
        {"options": "1.5 m\n\nB. $2, 3$\nC. f(A)\n\n## Part two"},
        {"选项": "Ａ．1.5 m　Ｂ．$2, 3$　Ｃ．f(A)\n\n第 II 卷（非选择题）"},
        {"options": "A、1.5 m；B、$2, 3$C、f(A)"},
        {"options": "a ) 1.5 m , b ) $2, 3$ , c ) f(A)"},
        {"options": "(A) 1.5 m (B) $2, 3$\n(C) f(A)"},
        {"options": "1. 1.5 m\n2. $2, 3$\n3. f(A)"},
        {"options": "1.5 m | $2, 3$ | f(A)"},
        {"options": '["1.5 m", "$2, 3$", "f(A)"]'},
        {"options": "['1.5 m', '$2, 3$', 'f(A)']"},
        {"options": "['1.5 m' '$2, 3$'\n 'f(A)']"},
        OPTIONS | {"D": ""},
        {f"选项{label}": text for label, text in OPTIONS.items()},
        {f"Option {n}": text for n, text in enumerate(OPTIONS.values(), start=1)},
    ],
)
def test_forms_of_options(item, row):
    assert item(row).options == OPTIONS


def test_letters_inside_an_option_do_not_split_it(item):
    found = item({"options": "A. P(B) is 1\nB. Point C. Then stop\nC. ∠D、∠E"})
    assert list(found.options.values()) == ["P(B) is 1", "Point C. Then stop", "∠D、∠E"]


def test_operands_are_not_options(item):
    assert item({"a": 1, "b": 2, "answer1": 3, "answer2": 4}).options == {}


@pytest.mark.parametrize(
    ("key", "letters"),
    [
        *((key, "B") for key in ("B", "b", "(B)", "$\\text{B}$", "Ｂ", "选B", "B. $2,3$", "2, 3")),
        *((key, "AC") for key in ("AC", "C, A", "A、C", "A and C", ["A", "C"], "['A', 'C']")),
        ("B. something else", "B. something else"),
    ],
)
def test_keys_become_letters(item, key, letters):
    assert item({"options": OPTIONS, "answer": key}).answer == letters


def test_an_option_may_be_spelt_in_letters(item):
    assert item({"options": ["$BC$", "$CD$", "$AB$"], "answer": "AB"}).answer == "C"


def test_label_is_the_key_only_beside_options(item):
    assert item({"options": OPTIONS, "answer": None, "label": ["C", "A"]}).answer == "AC"
    assert item({"label": "easy"}).answer is None


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"options": OPTIONS, "answer": "E"}, "the answer is E, but the options are A, B, C"),
        ({"options": "1, 2, 3"}, "cannot be told apart"),
        ({"options": list(range(27))}, "the limit is 26"),
    ],
)
def test_faults(refusal, row, message):
    assert message in refusal([{"question": "Which?"} | row])


def rows(keys, options=("red", "green", "blue"), column="options"):
    return [{"question": "Which?", column: list(options), "answer": key} for key in keys]


def answers(source, **settings):
    return "".join(each.answer for each in read_items(source, **settings))


def test_the_whole_file_shows_what_a_number_means():
    assert answers(rows([1, 0, 2.0])) == "BAC"
    assert answers(rows(["1", "3", "2"])) == "ACB"
    assert answers(rows([2, 8], options=(2, 4, 8))) == "AC"
    assert answers(rows([1, 3]), limit=1) == "A"


def test_a_number_that_could_mean_two_things_is_refused(refusal):
    message = refusal(rows([1, 2]))
    assert "--field answer_from_0=answer" in message
    assert "--field answer_from_1=answer" in message
    assert answers(rows([1, 2]), fields={"answer_from_1": "answer"}) == "AB"
    assert "--field answer_text=answer" in refusal(rows([3], options=(3, 4, 5)))


@pytest.mark.parametrize(
    ("source", "expected"),
    [(rows([1, 2], column="choices"), "BC"), (rows(["2"], options="234"), "A")],
)
def test_a_customary_reading_is_taken_with_a_warning(source, expected):
    assert answers(source) == expected
    assert "--field answer_from_1" in read_items(source).warnings[0]


def test_numbered_options_say_where_counting_starts_but_text_may_still_be_the_key():
    row = {"question": "Which?", "option1": "6", "option2": "", "option3": "2", "option4": "9"}
    assert answers([row | {"answer": "3"}]) == "C"
    assert answers([row | {"answer": "2"}, row | {"answer": "9"}]) == "CD"


def test_an_index_out_of_range_is_a_fault_of_its_row(refusal):
    assert "row 4: the answer 7 names none" in refusal(rows([0, 1, 2, 7]))
