import gzip
import json

import pytest

from cogcore import limits
from cogcore.readers import read_items, read_rows
from cogcore.text import read_text

ENGLISH = "Zoë’s café: 6 ÷ 2 × 3?"
CHINESE = "小明有六个苹果，吃了两个？"


def pairs(path):
    return [(each.question, each.answer) for each in read_items(path)]


@pytest.mark.parametrize(
    ("question", "encoding"),
    [
        *((ENGLISH, name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        *((CHINESE, name) for name in ("gbk", "utf-16", "utf-16-le")),
        ("It’s 5°C and “cold”", "cp1252"),
        ("It’s 6 ÷ 2, or “half”", "mac_roman"),
        ("What is 6 ÷ 2 × 3?", "gbk"),
        ("The angle is 30°, and 12 × 3 = 36, so 36 ÷ 4 = 9. Find the area in cm.", "gbk"),
        ("∵ AB ∥ CD → the angle is 30°, and 12 × 3 = 36.", "gbk"),
        ("A pen costs 80¢ at 5º © 2024 • 6 × 3", "cp1252"),
        ("Πόσα μήλα έχει η Μαρία, αν έφαγε τα μισά από τα έξι;", "cp1253"),
        ("Combien de pommes reste-t-il à Hélène après le goûter ?", "cp1252"),
        ("What is 6 × 3?", "cp1252"),
        ("사과가 여섯 개 있습니다. 몇 개입니까?", "cp949"),
        ("У Маши шесть яблок. Сколько осталось?", "cp1251"),
        ("Zosia ma sześć jabłek. Ile zostało? Połowę zjadła", "cp1250"),
        ("一个圆", "gbk"),
        ("故选：AB。", "gbk"),
        ("It is –1.", "gbk"),
        ("Half of 25 cm² costs £3.", "gb18030"),
        ("步：x = 3", "gbk"),
        ("求 x", "gbk"),
        ("Tom has （3） apples，so how many are left?", "gbk"),
        ("小明有六個蘋果，吃了兩個？", "big5"),
    ],
)
def test_encodings(save, question, encoding):
    path = save("a.csv", f'question,answer\n"{question}",4\n', encoding)
    assert pairs(path) == [(question, "4")]


def test_a_guessed_encoding_is_named_and_can_be_overruled(save, refusal):
    path = save("a.csv", "question\nΠόσα μήλα έχει η Μαρία;\n", "cp1253")
    dataset = read_items(path, encoding="cp1253")
    assert ([each.question for each in dataset], dataset.warnings) == (
        ["Πόσα μήλα έχει η Μαρία;"],
        (),
    )
    assert "Unknown encoding 'base64'" in refusal(path, encoding="base64")
    (warning,) = read_items(save("b.csv", f"question\n{CHINESE}\n", "gbk")).warnings
    assert "b.csv is not UTF-8, and is read as gb18030" in warning


def test_one_chinese_row_after_a_megabyte_of_english(save):
    path = save("a.csv", "question\n" + f"{'How many now? ' * 900}\n" * 90 + CHINESE, "gbk")
    assert pairs(path)[-1] == (CHINESE, None)


def test_a_stray_byte_in_utf8(save, refusal):
    path = save("a.csv", f"question\n{CHINESE}\n".encode() + b"caf\xe9\n")
    assert "line 3 is not valid UTF-8" in refusal(path)
    assert "give --encoding" in refusal(path)


def test_read_text(save):
    assert read_text(save("a.txt", f"{CHINESE}\r\nb", "gbk")) == f"{CHINESE}\nb"


@pytest.mark.parametrize(
    "text",
    [
        'question,answer\n"Add 1, 2",3\nAdd 2; 2,4',
        'Question;Answer\r\nAdd 1, 2;3\r\n"Add 2; 2";4\r\n',
        "question\tanswer\rAdd 1, 2\t3\rAdd 2; 2\t4\r",
        "sep=|\nquestion|answer\nAdd 1, 2|3\nAdd 2; 2|4\n",
        'question, answer\n"Add 1, 2", "3"\nAdd 2; 2, 4\n',
        'Unit 1 quiz,,\nGrade:,3,\n,,\n,题目,答案\n,"Add 1, 2",3\n,,\n,Add 2; 2,="4",,\n',
        'question,answer\n"Add 1, 2",3\nquestion,answer\nAdd 2; 2,4\n\x1a',
        'question,answer\n题目,答案\n"Add 1, 2",3\nAdd 2; 2,4',
        'question,answer\nPregunta,Respuesta\n"Add 1, 2",3\nAdd 2; 2,4',
        'question,answer\nSoalan,Jawapan\n"Add 1, 2",3\nAdd 2; 2,4',
        'question,answer\n题干描述,正确答案\n"Add 1, 2",3\nAdd 2; 2,4',
        '题目,答案\nQuestion,Its result\n"Add 1, 2",3\nQUESTION,KEY\nAdd 2; 2,4',
        'Question 题目,答案 (Answer)\n"Add 1, 2",3\nAdd 2; 2,4',
        '```csv\nquestion,answer\n"Add 1, 2\0",3\nAdd 2; 2,4\n```\n',
    ],
)
def test_forms_of_csv(save, text):
    assert pairs(save("a.csv", text)) == [("Add 1, 2", "3"), ("Add 2; 2", "4")]


def test_a_title_above_columns_that_we_do_not_know(save):
    path = save("a.csv", "Ratings\nBy,Ann\nwho,what,value\nann,question,3\nbo,b,4\n")
    first, _ = read_rows(path)
    assert first.cells == {"who": "ann", "what": "question", "value": "3"}
    assert first.place == f"{path}, row 4"


def test_one_column_is_not_split_on_a_sign_in_its_text(save):
    assert pairs(save("a.txt", "question\nIs |x| 2?\nIs |y| 3?\n"))[0] == ("Is |x| 2?", None)


def test_a_key_that_is_also_a_heading_is_no_header(save):
    assert pairs(save("a.csv", "question,answer\nName Au,gold\n")) == [("Name Au", "gold")]


def test_tabs_with_no_quoting(save):
    assert pairs(save("a.tsv", 'question\tanswer\n"Half" of 8?\t4\n')) == [('"Half" of 8?', "4")]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('"One\nmore",1\nAdd 1, 2,3\n', "row 3 (line 4): it has 3 cells, and the header has 2"),
        ('One,1\n"Two,2\nThree,3\n', 'row 3: a quote (") that opens a cell is not closed'),
        ("Half of 3/2?,4-Mar\n", "row 2: the answer '4-Mar' is a date"),
        ("Half of 3/2?,3/4/2025\n", "is a date"),
        ("Half?,#NAME?\n", "spreadsheet error"),
        ("One,1\nTotal,1\n", "row 3: it is a row of totals"),
        ("One,1\nAnswer,Question\n2,Two\n", "row 3 is a second header"),
        ("", "has no rows"),
    ],
)
def test_faults_in_csv(save, refusal, body, message):
    assert message in refusal(save("a.csv", f"question,answer\n{body}"))


def test_totals_under_the_ids_are_not_a_reply(cog, save):
    done = cog("check", "--data", save("a.csv", "id,answer,response\nq1,7,3 + 4 = 7\n合计,7,\n"))
    assert (done.exit_code, done.stdout) == (2, "")
    assert "row 3: it is a row of totals" in done.stderr


def test_two_columns_of_one_name(save, refusal):
    assert "two columns called" in refusal(save("a.csv", "question,answer,Answer\na,1,2\n"))


@pytest.mark.parametrize(
    ("question", "written", "key", "warned"),
    [
        ("一半的一半是多少？", "1月4日", "1/4", True),
        ("三天后是几月几日？", "1月4日", "1月4日", True),
        ("3月用了几分之几？", "1月4日", "1/4", True),
        ("What date is it?", "4-Mar", "4-Mar", True),
        ("What is the ratio?", "3:04", "3:4", True),
        ("When does it end?", "3:04", "3:04", False),
        ("How far?", "1.23457E+11", "1.23457E+11", True),
    ],
)
def test_keys_that_went_through_a_spreadsheet(save, question, written, key, warned):
    dataset = read_items(save("a.csv", f"question,answer\n{question},{written}\n"))
    assert ([each.answer for each in dataset], bool(dataset.warnings)) == ([key], warned)


def test_decimal_commas(save, refusal):
    assert pairs(save("a.csv", "question;answer\nHalf of 5?;2,5\n"))[0][1] == "2.5"
    assert pairs(save("a.csv", "question;answer\nCost?;1.250,75 €\n"))[0][1] == "1250.75 €"
    assert "Write 1.250 or 1250" in refusal(save("a.csv", "question;answer\nMass?;1,250\n"))


ROWS = [{"id": "a", "question": "One?", "answer": 1}, {"id": "b", "question": "Two?", "answer": 2}]
LINES = [json.dumps(row) for row in ROWS]


@pytest.mark.parametrize("name", ["a.json", "a.JSONL", "a"])
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(LINES),
        "\ufeff" + ",\r\n\r\n\ufeff".join(LINES),
        json.dumps(ROWS),
        json.dumps(ROWS, indent=2),
        "\n".join(json.dumps(row, indent=2) for row in ROWS),
        json.dumps({"version": 1, "data": ROWS}, indent=1),
        json.dumps({"data": ROWS}),
        json.dumps({row["id"]: row for row in ROWS}, indent=1),
    ],
)
def test_forms_of_json(save, name, text):
    assert pairs(save(name, text)) == [("One?", "1"), ("Two?", "2")]


def test_json_from_a_chat(save):
    assert len(pairs(save("a.jsonl", "\n".join(["```json", "// two", *LINES, "```"])))) == 2


@pytest.mark.parametrize("number", ["2.50", "1e3", "0.00001", "-0.0", "1" * 30, "1e999"])
def test_numbers_keep_their_written_form(save, number):
    assert pairs(save("a.jsonl", f'{{"question": "?", "answer": {number}}}')) == [("?", number)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"question": "a", "question": "b"}', "'question' twice"),
        ("a.jsonl", "{'question': 'a'}", "double quotes"),
        ("a.jsonl", '{"question": "a', "cut short"),
        ("a.json", '[{"question": "a"}', "cut short"),
        ("a.json", '[\n{"question": "a"},\n{"question" "b"}]', "line 3: it is not valid JSON"),
        ("a.json", '[\n{"question": "a"},\n{"question": ""}]', "row 2 (line 3)"),
        ("a.jsonl", '{"question": "a", "x": ' + "[" * 40 + "]" * 40 + "}", "nested more than 32"),
        ("a.json", "[" * 100_000, "nested more than 32"),
        ("a.jsonl", '{"x": ' + "9" * 5000 + "}", "thousands of digits"),
        ("a.jsonl", "x\n" * 5000, "at least 1,000 faults"),
        ("a.xlsx", "", "is empty"),
        ("a.csv", b"\xd0\xcf\x11\xe0", "old Excel file"),
        ("a.pdf", "%PDF", "does not read .pdf"),
        ("a.csv", bytes(100), "not a text file"),
        ("a.parquet", "PAR1", "not a valid Parquet"),
        ("a.jsonl.gz", gzip.compress(b"{}" * 100, mtime=0)[:-9], "not a valid gzip"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_broken_files(save, refusal, name, content, message):
    assert message in refusal(save(name, content))


def test_limits(save, refusal):
    assert "line 2 is longer" in refusal(save("a.jsonl", "\n" + "x" * (limits.LINE_CHARACTERS + 1)))
    assert "200 times its size" in refusal(save("a.jsonl.gz", gzip.compress(b" " * 30_000_000)))
    assert "1,000 columns" in refusal(save("a.csv", "question," + "x," * 1000 + "\na\n"))
    with (path := save("b.jsonl", "")).open("wb") as sparse:
        sparse.truncate(limits.FILE_BYTES + 1)
    assert "limit of 2,000 MB" in refusal(path)


def test_gzip_is_named_as_given(save, refusal):
    path = save("a.csv.gz", gzip.compress(b"question,grade\nOne?,old\n"))
    assert refusal(path).startswith(f"{path}, row 2")


def test_a_file_is_read_once(save):
    rows = [{"id": f"q{n}", "question": f"Why {n}? " * 50} for n in range(500)]
    path = save("a.jsonl", rows)
    dataset = read_items(path)
    path.unlink()
    in_step = [(one.id, other.id) for one, other in zip(dataset, dataset, strict=True)]
    assert in_step == [(row["id"], row["id"]) for row in rows]
