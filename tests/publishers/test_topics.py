import pytest
from openpyxl import load_workbook

import cogcore
from cog_kg.curriculum.topics.index import TopicIndex
from cog_kg.curriculum.topics.words import load
from cogcore.curricula import load_curriculum
from cogcore.export import write_rows
from cogcore.readers import read_rows

PERCENT, FRACTION = "20% of 45 is 9.", "5 of the 8 equal parts are left, so 5/8 is left."
TOPICS = """grade,unit,topic
5,1,Area of triangle
5,2,Percentage
5,3,Ratio
5,4,Magic with algebra
5,5,Perimeter of rectangles
"""


@pytest.fixture
def sheet(tmp_path):
    def write(text=TOPICS, name="ours.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


@pytest.fixture(scope="module")
def index():
    return TopicIndex(load_curriculum("ccss"))


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("Percentage", "percent percent-change"),
        ("Unit 3: RATIOS", "ratio"),
        ("Area of a triangle (2)", "triangle-area"),
        ("Multiplying and dividing decimals", "multiply-decimals divide-decimals"),
        ("Addition and Subtraction within 10 000", "add-subtract-thousands add-subtract-10000"),
        ("Fraction and division", "fraction-as-division"),
        ("Pythagoras’ Theorem", "pythagoras"),
        ("分数的加法和减法", "add-like-fractions add-unlike-fractions"),
        ("第十二章 全等三角形", "congruent-triangles"),
        ("Squares and square roots", "squares-cubes square-roots"),
        ("Measures of location", "mean median-mode"),
        ("三角形的面積", "triangle-area"),
        ("两、三位数乘一位数", "multiply-by-one-digit"),
        ("20以内的进位加法", "add-subtract-20 make-ten"),
        ("两位数乘一位数", "multiply-within-100 multiply-by-one-digit"),
        ("Fractions as division", "fraction-as-division"),
        ("Numbers with up to seven digits", "place-value-large"),
        ("2a The metric system", "convert-units"),
        ("Algebra: Analyzing Patterns", "number-pattern paired-patterns"),
        ("Line plots", "bar-graphs fraction-line-plots"),
        ("【六上】第一單元 貨幣", "money money-decimals"),
        ("一元一次不等式与不等式组", "simple-inequality linear-inequality inequality-system"),
        ("有理数的加减法", "signed-arithmetic"),
        ("Review and assessment", ""),
        ("整理与复习", ""),
    ],
)
def test_everyday_names(index, name, ids):
    match = index.match(name)
    assert match.is_sure
    assert {point.id for topic in match.topics for point in topic} == set(ids.split())


@pytest.mark.parametrize("name", ["Magic squares", "Word problems", "面积单位的故事", ""])
def test_a_word_that_is_left_over_makes_it_ask(index, name):
    assert not index.match(name).is_sure


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Multiplying decimals cleverly", "multiply-decimals"),
        ("Pizza party: equivalent fractions", "equivalent-fractions"),
        ("快乐农场——比例尺", "scale-drawing"),
    ],
)
def test_a_theme_or_one_stray_word_in_three_leaves_a_guess(index, name, id):
    match = index.match(name)
    assert match.is_sure and match.is_loose
    assert id in {point.id for topic in match.topics for point in topic}


def test_known_words_in_an_unknown_order_are_a_guess(index):
    assert index.match("Link area of rectangles to multiplication").is_loose
    assert not index.match("Area of rectangles").is_loose


def test_a_topic_that_the_base_lacks_is_not_read_as_one_of_its_words():
    match = TopicIndex(load_curriculum("pep")).match("Number lines")
    assert not (match.is_sure or match.topics)


def test_every_everyday_name_stands_for_real_points():
    ids = {id for key in load("topics.yaml") for id in key.split()}
    assert ids <= {*load_curriculum("ccss").points, *load_curriculum("pep").points}


def test_a_topic_is_taught_where_the_sheet_says(sheet):
    placed = [cogcore.check(PERCENT, curriculum=sheet(), grade=5, unit=n).placement for n in (1, 2)]
    assert placed == ["above", "within"]


@pytest.mark.parametrize(
    ("rows", "grades"),
    [
        ("3,Fractions", {"fraction-concept": 3, "add-unlike-fractions": 5, "complex-fractions": 7}),
        ("2,Fractions", {"fraction-concept": 2, "equivalent-fractions": 4}),
        ("7,Fractions", {"fraction-concept": 3}),
        ("3,Time\n4,Fractions", {"fraction-concept": 4}),
        ("3,Time\n3,Pizza party\n4,Fractions", {"fraction-concept": 3}),
        ("3,Time\n3,Functions", {"function-concept": 8}),
        ("9,Circles", {"circle-theorems": 9, "circle-measure": 7}),
        ("9,Circles\n10,Circles", {"circle-theorems": 10}),
        ("4,Area", {"rectangle-area": 3, "fractional-area": 5}),
    ],
)
def test_a_broad_topic_teaches_what_suits_its_grade(sheet, rows, grades):
    points = load_curriculum(sheet(f"grade,topic\n{rows}\n")).points
    assert {id: points[id].grade for id in grades} == grades


def test_a_broad_row_leaves_a_point_to_the_row_that_names_it(sheet):
    ours = sheet("grade,unit,topic\n5,1,Decimals\n5,2,Multiplying decimals\n")
    placed = (cogcore.check("1.2 × 3.4 = 4.08", curriculum=ours, grade=5, unit=n) for n in (1, 2))
    assert [each.placement for each in placed] == ["above", "within"]


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("grade,topic\n5,Ratio", "ccss"),
        ("Level,Topics covered\nP5,Ratio", "singapore"),
        ("grade,unit\nYear 4,Decimals", "england"),
        ("grade,standard\nYear 4,4.NF.A.1", "ccss"),
        ("年级,教学内容\n五年级,百分数的认识", "pep"),
    ],
)
def test_the_base_follows_the_grades_and_language(cog, sheet, tmp_path, text, base):
    cog("kg", "match", sheet(text), "--out", tmp_path / "matches.csv")
    assert next(read_rows(tmp_path / "matches.csv")).cells["base"] == base


def test_the_editor_confirms_or_changes_the_matches(cog, sheet, tmp_path):
    out = tmp_path / "checked" / "ours.xlsx"
    assert "Matched 4 of 5 rows" in cog("kg", "match", sheet(), "--out", out).stdout
    assert load_curriculum(str(out)).version == load_curriculum(sheet()).version
    assert "--force" in cog("kg", "match", sheet(), "--out", out).stderr
    rows = [dict(row.cells) for row in read_rows(out)]
    assert [row["match"] for row in rows] == [*["by name"] * 3, "NOT MATCHED", "by name"]
    assert (rows[4]["point"], rows[4]["revises"]) == ("none", "Perimeter")
    rows[1]["point"], rows[3]["point"] = "none", "Variables and expressions"
    write_rows(out, rows)
    edited = load_curriculum(str(out))
    assert (edited.points["variable-expression"].grade, edited.points["percent"].grade) == (5, 6)
    assert not edited.doubts


def test_a_verdict_that_rests_on_an_unmatched_row_says_so(cog, sheet, tmp_path):
    cases = [
        (4, "2x + 3 = 11"),
        (3, "2x + 3 = 11"),
        (1, PERCENT),
        (4, "log(100) = 2"),
        (4, FRACTION),
    ]
    rows = [{"question": "?", "solution": text, "grade": 5, "unit": n} for n, text in cases]
    bank, out = tmp_path / "bank.xlsx", tmp_path / "marked.xlsx"
    write_rows(bank, rows)
    cog("check", "--data", bank, "--curriculum", sheet(), "--out", out)
    marked = [row.cells for row in read_rows(out)]
    assert [row["cog verdict"] for row in marked] == [*["above"] * 4, "within"]
    assert "row 5 'Magic with algebra' matched no point" in marked[0]["cog note"]
    assert not any(row.get("cog note") for row in marked[1:])


def test_a_broad_row_is_named_where_it_may_teach_the_point(sheet, capsys):
    ours = sheet("grade,topic\n4,Fractions\n")
    checked = cogcore.check("1/2 + 1/3 = 5/6", curriculum=ours, grade=4)
    assert "row 2 'Fractions' may teach more" in checked.note
    assert "their points are a guess: row 2 'Fractions'" in capsys.readouterr().err


def test_a_guess_is_doubted_until_the_editor_confirms_it(cog, sheet, tmp_path):
    out, confirmed = tmp_path / "ours.xlsx", tmp_path / "confirmed.xlsx"
    cog("kg", "match", sheet("grade,topic\n4,Fractions\n"), "--out", out)
    write_rows(confirmed, [{**row.cells, "match": "ok"} for row in read_rows(out)])
    before, after = (
        cogcore.check("1/2 + 1/3 = 5/6", curriculum=str(each), grade=4) for each in (out, confirmed)
    )
    assert "row 2 'Fractions' may teach more" in before.note
    assert (after.placement, after.note) == ("above", None)
    assert load_workbook(out).active["F2"].alignment.wrap_text


def test_a_title_beside_the_number_of_a_unit_is_its_topic(sheet):
    ours = load_curriculum(sheet("年级,单元,单元名称\n五年级,一,百分数\n"))
    assert ours.points["percent"].grade == 5


def test_show_looks_up_an_everyday_name(cog):
    assert "percent-change" in cog("kg", "show", "Percentages").stdout
    assert "surd-arithmetic" in cog("kg", "show", "ccss", "--search", "二次根式").stdout
