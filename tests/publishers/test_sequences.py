import csv
import json
from pathlib import Path

import pytest
import yaml

import cogcore
from cog_kg.curriculum import sequence
from cog_kg.curriculum.sequence.matching import Matcher
from cog_kg.curriculum.sequence.units import find_unit, numbered
from cogcore import UsageError
from cogcore.curricula import load_curriculum
from cogcore.export import write_rows

FRACTION, PRODUCT = "5 of the 8 equal parts are left, so 5/8 is left.", "4 × 6 = 24"
UNITS = """grade,term,unit,standard
3,Autumn,Unit 1: Sums,3.NBT.A.2
3,Autumn,Unit 2: Multiplication,3.OA.C.7
3,Spring,Unit 9: Fractions,3.NF.A.1
"""


@pytest.fixture
def sheet(tmp_path):
    def write(text=UNITS, name="book.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


def placed(text, curriculum, **place):
    return cogcore.check(text, curriculum=curriculum, **{"grade": 3} | place).placement


def unit_names(spec):
    return [unit.name for unit in load_curriculum(spec).units]


def test_a_later_units_point_is_above(sheet):
    early = cogcore.check(FRACTION, curriculum=sheet(), grade=3, unit=2)
    assert (early.placement, early.above) == ("above", ("fraction-concept",))
    assert early.unit == "grade 3, Autumn, Unit 2: Multiplication"
    assert early.taught_in["fraction-concept"] == "grade 3, Spring, Unit 9: Fractions"


@pytest.mark.parametrize(
    ("text", "place", "placement"),
    [
        (FRACTION, {"unit": 9}, "within"),
        (FRACTION, {"unit": "fractions"}, "within"),
        (FRACTION, {}, "within"),
        (FRACTION, {"term": "Autumn"}, "above"),
        (FRACTION, {"term": "2"}, "within"),
        (FRACTION, {"unit": 2, "allow": "3.NF.A.1"}, "within"),
        (FRACTION, {"unit": 2, "tolerance": 1}, "within"),
        (FRACTION, {"grade": 4, "unit": 1}, "within"),
        (PRODUCT, {"unit": "Unit 2"}, "within"),
        (PRODUCT, {"unit": 1}, "above"),
        ("348 + 125 = 473", {"grade": 2}, "within"),
        ("2x + 3 = 11", {"unit": 9}, "above"),
    ],
)
def test_what_a_pupil_may_use(sheet, text, place, placement):
    assert placed(text, sheet(), **place) == placement


def test_a_point_that_no_row_names_waits_only_for_what_it_builds_on(sheet):
    book = load_curriculum(sheet())
    known = book.known_in(book.units[0])
    assert {"mass-capacity", "quadrilaterals"} & known
    assert "compare-simple-fractions" in book.units[2].points
    later = load_curriculum(sheet("grade,standard\n5,3.NF.A.1\n", "late.csv"))
    assert later.points["add-like-fractions"].grade == 5


def test_a_point_counts_from_its_first_row(sheet):
    assert placed(PRODUCT, sheet(UNITS + "4,Autumn,1,3.OA.C.7\n"), unit=2) == "within"


@pytest.mark.parametrize(
    ("written", "point"),
    [
        ("CCSS.MATH.CONTENT.3.NF.A.1", "fraction-concept"),
        ("3.nf.1", "fraction-concept"),
        ("3.NF", "compare-simple-fractions"),
        ("4.NF.B.3a", "add-like-fractions"),
        ("4.NF.B.3", "mixed-numbers"),
        ("3.OA.C.7, 3.NF.A.1", "fraction-concept"),
        ("3.NF.A.1 Understand a fraction, as a quantity", "fraction-concept"),
        ("3.MD.C.5-7", "rectangle-area"),
        ("3.NF.A.2, 1", "fraction-concept"),
        ("A-REI.4", "quadratic-equation"),
        ("3.OA.A.2", "division-facts"),
        ("fractions as parts of a WHOLE", "fraction-concept"),
        ("Area, and the area of a rectangle; Multiplication facts", "rectangle-area"),
        ("pythagoras", "pythagoras"),
    ],
)
def test_points_as_people_name_them(written, point):
    match = Matcher(load_curriculum("ccss")).match([written])
    assert point in [each.id for each in match.taught_in(1)]
    assert not match.unknown


def test_further_standards_name_real_points():
    listed = Path(sequence.__file__).with_name("further_standards.yaml")
    matcher = Matcher(load_curriculum("ccss"))
    for id, codes in yaml.safe_load(listed.read_text("utf-8")).items():
        for code in codes:
            assert id in [point.id for point in matcher.match([code]).touched], code


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("2", ((2,), "")),
        ("2.0", ((2,), "")),
        ("Unit 2: Area", ((2,), "area")),
        ("U2", ((2,), "")),
        ("Unit two", ((2,), "")),
        ("2.10 Area", ((2, 10), "area")),
        ("第十二章 全等三角形", ((12,), "全等三角形")),
        ("第四十一章", ((41,), "")),
        ("第２单元", ((2,), "")),
        ("三角形", ((), "三角形")),
        ("3D shapes", ((), "3d shapes")),
        ("Two-digit numbers", ((), "two-digit numbers")),
    ],
)
def test_units_as_people_name_them(written, parts):
    assert numbered(written) == parts


@pytest.mark.parametrize("suffix", [".xlsx", ".tsv", ".jsonl", ".json"])
def test_any_form_of_rows(sheet, tmp_path, suffix):
    write_rows(tmp_path / f"book{suffix}", csv.DictReader(UNITS.splitlines()))
    other = load_curriculum(str(tmp_path / f"book{suffix}"))
    assert other.version == load_curriculum(sheet()).version


def test_a_chinese_sheet_whose_units_restart_each_term(tmp_path):
    path = tmp_path / "教材.csv"
    text = "年级,单元,知识点\n三年级上册,第一单元,数数\n三年级下册,第一单元,分数的初步认识\n"
    path.write_bytes(text.encode("gbk"))
    rows = [
        {"年级": grade, "单元": 1, "解析": "把饼平均分成4份，分母是4，吃了3/4。"}
        for grade in ("三年级上册", "三年级下册")
    ]
    first, second = cogcore.check(data=rows, curriculum=path)
    assert (first.placement, second.placement) == ("above", "within")
    assert first.taught_in["fraction-concept"] == "3年级 下册 第一单元"
    with pytest.raises(UsageError, match="Give the term too"):
        cogcore.check("1＋1＝2", curriculum=path, grade=3, unit=1)


def test_empty_cells_go_on_from_the_row_above(sheet):
    book = load_curriculum(sheet("grade,unit,standard\n3,1,3.MD.D.8\n,2,3.OA.C.7\n,,3.NF.A.1\n"))
    assert {"times-tables", "fraction-concept"} <= set(find_unit(book, 3, "", "2").points)


def test_rows_give_the_order_unless_they_are_scattered(sheet, capsys):
    rows = "grade,unit,standard\n3,5,3.NF.A.1\n3,2,3.OA.C.7\n"
    assert unit_names(sheet(rows)) == ["5", "2"]
    assert "row 3: grade 3, unit 2 is taught after 5" in capsys.readouterr().err
    assert unit_names(sheet(rows + "3,5,3.NF.A.2\n", "sorted.csv")) == ["2", "5"]


def test_what_cannot_be_used_is_listed(cog, sheet):
    path = sheet(
        UNITS + "3,Spring,10,3.NF.Z.9\n3,Spring,10,Multiplication fakts\n3,Spring,10,3.NF.A.2\n"
    )
    warnings = cog("check", PRODUCT, "--curriculum", path).stderr
    assert "row 5: no point of ccss matches '3.NF.Z.9'" in warnings
    assert "row 6: no point of ccss matches 'Multiplication fakts'. Did you mean" in warnings
    assert "cannot detect these points, so it never flags them: Fractions on a number" in warnings
    assert "no row names these points" in warnings
    listed = json.loads(cog("kg", "validate", path, "--json").stdout)
    assert {5, 6} <= {each["line"] for each in listed["warnings"]}
    assert cog("kg", "validate", path, "--strict").exit_code == 2


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
@pytest.mark.parametrize("base", ["ccss", "pep"])
def test_an_exported_sheet_reads_back_the_same(cog, tmp_path, base, suffix):
    first, second = (tmp_path / folder / f"book{suffix}" for folder in "ab")
    cog("kg", "export", base, "--out", first)
    book = load_curriculum(str(first))
    assert book.points == load_curriculum(base).points
    assert bool(book.units) == (base == "pep")
    cog("kg", "export", first, "--out", second)
    assert load_curriculum(str(second)).version == book.version


def test_an_exported_sheet_can_be_edited_in_part(cog, tmp_path):
    path = tmp_path / "book.csv"
    cog("kg", "export", "--out", path)
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    units = {"3.OA.C.7": 2, "3.NF.A.1": 9}
    write_rows(path, [row | {"unit": units.get(row["standard"])} for row in rows])
    assert [placed(text, path, unit=2) for text in (PRODUCT, FRACTION)] == ["within", "above"]


def test_a_sequence_over_ones_own_curriculum(cog, sheet, tmp_path):
    own = sheet("extends: ccss\nmove: {pythagoras: 7}\n", "own.yaml")
    cog("kg", "export", own, "--out", tmp_path / "sheets" / "book.csv")
    assert "../own.yaml" in (tmp_path / "sheets" / "book.csv").read_text("utf-8")
    assert load_curriculum(str(tmp_path / "sheets" / "book.csv")).points["pythagoras"].grade == 7


def test_scored_runs_hold_items_to_their_units(sheet, tmp_path):
    rows = [{"id": n, "response": FRACTION, "grade": 3, "Chapter": n} for n in (2, 9)]
    run = cogcore.score(rows, curriculum=sheet(), fields={"unit": "Chapter"}, out=tmp_path / "run")
    assert [each.placement for each in run.results()] == ["above", "within"]
    assert "Unit 9: Fractions" in (run.path / "report.html").read_text("utf-8")


def test_an_unknown_unit_is_refused_with_its_row(cog, sheet):
    bank = sheet(f"question,solution,grade,unit\nWhy?,{PRODUCT},3,2\nHow?,{PRODUCT},3,7\n", "b.csv")
    result = cog("check", "--data", bank, "--curriculum", sheet())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "row 3: grade 3 of book has no unit '7'. It has: Autumn Unit 1: Sums" in result.stderr
    assert "The unit of 2 of 2 rows is not used" in cog("check", "--data", bank).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("unit,standard\n1,3.NF.A.1\n", "is not a teaching sequence"),
        ("grade,unit,standard\n", "It has no rows"),
        ("grade,standard\n3,3.NF.A.1\nthird-ish,3.NF.A.2\n", "row 3: 'third-ish' is not one grade"),
        ("grade,standard\n3," + "3.OA.A.1-99 " * 200, "over the limit of 2,000 characters"),
        ("grade,standard\n3,juggling\n", "no row names a point"),
        ("grade,standard,base\n3,3.NF.A.1,cccss\n", "Did you mean 'ccss'"),
        ("grade,standard,base\n3,3.NF.A.1,book.csv\n", "in a circle"),
        ("grade,standard,base\n3,3.NF.A.1,ccss\n3,3.NF.A.2,pep\n", "Keep one"),
    ],
)
def test_bad_sequences(cog, sheet, text, message):
    result = cog("check", PRODUCT, "--curriculum", sheet(text))
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize("extends", ["book.csv", "book.csv+ngss"])
def test_a_circle_through_a_yaml_file_is_refused(cog, sheet, extends):
    book = sheet("grade,standard,base\n3,3.NF.A.1,school.yaml\n")
    Path(book).with_name("school.yaml").write_text(f"extends: {extends}")
    result = cog("check", PRODUCT, "--curriculum", book)
    assert result.exit_code == 2
    assert "school.yaml, line 1: the base leads back to" in result.stderr
