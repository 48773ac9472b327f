from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn

from cog_data.word.text import text_of
from cogcore.errors import UsageError
from cogcore.readers import read_items

FILES = Path(__file__).with_name("word")


@pytest.fixture(params=["pandoc", "libreoffice"])
def written(request):
    return FILES / request.param


@pytest.fixture
def typed(tmp_path):
    """A document of paragraphs. A list of rows is a table, and text in <> is a paragraph's XML."""

    def write(*blocks):
        document = docx.Document()
        for block in blocks:
            if isinstance(block, list):
                table = document.add_table(len(block), len(block[0]))
                for row, texts in zip(table.rows, block, strict=True):
                    for cell, text in zip(row.cells, texts, strict=True):
                        cell.text = text
            elif block.startswith("<"):
                document.add_paragraph()._p.extend(parse_xml(f"<w:p {nsdecls('w')}>{block}</w:p>"))
            else:
                document.add_paragraph(block)
        document.save(tmp_path / "bank.docx")
        return tmp_path / "bank.docx"

    return write


def summary(path):
    return [
        (each.question, each.answer, "".join(solution.text for solution in each.solutions))
        for each in read_items(path)
    ]


def comments(path):
    """Each comment's text, by the words that it is on."""
    document, found = docx.Document(path), []
    for start in document.element.iter(qn("w:commentRangeStart")):
        id, inside = start.get(qn("w:id")), []
        for each in start.itersiblings():
            if each.tag == qn("w:commentRangeEnd") and each.get(qn("w:id")) == id:
                break
            inside.append(each)
        found.append((text_of(inside).text, document.comments.get(int(id)).text))
    return found


def test_numbered_questions(written):
    dataset = read_items(written / "english.docx")
    items = list(dataset)
    assert [(each.id, each.grade, each.answer) for each in items] == [
        ("1", 3, "24"),
        ("2", 3, "7"),
        ("3", 3, "B"),
        ("4", 3, "42"),
        ("5", 4, r"$\frac{7}{8}$"),
    ]
    assert (items[2].question, items[2].options) == (
        "What is half of 8?",
        {"A": "2", "B": "4", "C": "6"},
    )
    assert items[3].solutions[0].text.endswith("(2) So there are 41 chairs.")
    assert items[4].solutions[0].text.endswith("=\\frac{7}{8}$\nSo the area is 7/8 m^2.")
    (warning,) = dataset.warnings
    assert "'Answer every question.' has no answers" in warning


def test_a_chinese_paper_with_its_answers_at_the_end(written):
    first, second = read_items(written / "chinese.docx")
    assert (first.grade, first.term, first.answer, first.options["B"]) == (3, "上册", "B", "4")
    assert second.solutions[0].text == (
        "设鸡有x只，兔有y只。\n"
        r"$\begin{cases} x+y=35 \\ 2x+4y=94 \end{cases}$，解得y＝12。" + "\n答：兔有12只。"
    )
    assert (second.answer, second.extra) == ("12", {"点睛": "方程思想。"})


def test_a_table(written):
    first, second = read_items(written / "table.docx")
    assert (first.id, first.grade, second.answer) == ("P1", 3, "24")
    assert first.solutions[0].text == r"We find $\frac{25}{100}×28=7$."


def test_equations(written):
    paragraphs = docx.Document(written / "equations.docx").paragraphs
    assert [text_of(each._p).text.strip("$") for each in paragraphs] == [
        r"2x^{2}+5=13",
        r"\sqrt{16}×3÷2−1",
        r"\sqrt[3]{27}≤a_{1}",
        r"(\frac{1}{2})^{n+1}",
        r"2\frac{1}{2}",
        r"\sin 30°=0.5",
        r"\overline{AB}⋅πr^{2}",
        r"\sum_{i=1}^{n} i+\lim_{x→0}x+\log_{2}8",
        r"|x−3|=\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}",
        r"0.\dot{3}+25\%",
    ]


ONE, TWO = ("One?", "1", "So."), ("Two?", "2", "")


@pytest.mark.parametrize(
    "blocks",
    [
        ["Q1 One? Answer: 1", "Working: So.", "Question 2: Two?", "Ans: 2"],
        ["1. One?\nANSWER – 1\nWorked\xa0solution. So.\n2. Two?\n\u200bAnswer: 2"],
        ["Question: One?", "Answer", "1", "Solution", "So.", "Question: Two?", "Answer", "2"],
        ["1、One?", "答案：1", "解：So.", "2、Two?", "[答案]2"],
        ["1) One?\nAnswer:\n1\nSolution: So.", "Section B", "1) Two?", "Answer: 2"],
        ["1. One?", "Solution: So.", "2. Two?", "Answers", "1. 1   2. 2"],
        ["1. One?", "解析：So.", "2. Two?", "参考答案", [["题号", "1", "2"], ["答案", "1", "2"]]],
        [
            [
                ["Question", "One?"],
                ["Answer", "1"],
                ["Solution", "So."],
                ["Question", "Two?"],
                ["Answer", "2"],
            ]
        ],
        [
            [["题目", "答案", "解析"], ["One?", "1", "So."]],
            "More",
            [["Problem", "Key", "Working"], ["Two?", "2", ""]],
        ],
    ],
)
def test_banks_as_people_type_them(typed, blocks):
    assert summary(typed(*blocks)) == [ONE, TWO]


def test_typed_steps_and_tables_stay_inside_their_question(typed):
    steps = ["1. Add.", "2. Halve.", "2.5 is left."]
    path = typed(
        "1. How many?", [["Ann", "3"]], "Solution:", *steps, "2. Find it.", "Solution: So."
    )
    assert summary(path) == [
        ("How many?\nAnn | 3", None, "\n".join(steps)),
        ("Find it.", None, "So."),
    ]


def test_tracked_changes_fields_and_what_cannot_be_read(cog, typed, tmp_path):
    edge = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    path = typed(
        "1. How much?",
        '<w:r><w:t>Solution:</w:t></w:r><w:del><w:r><w:delText>9</w:delText></w:r></w:del>'
        '<w:ins><w:r><w:t>8</w:t><w:sym w:font="Symbol" w:char="F0B4"/></w:r></w:ins>'
        rf'{edge("begin")}<w:r><w:instrText>eq \f(3,4)</w:instrText></w:r>{edge("end")}'
        '<w:r><w:object><o:OLEObject xmlns:o="urn:office"/></w:object></w:r>',
    )  # fmt: skip
    assert summary(path)[0][2] == r"8×$\frac{3}{4}$"
    result = cog("check", "--data", path, "--out", tmp_path / "marked.docx")
    assert "row 1: an equation object could not be read" in result.stderr
    assert comments(tmp_path / "marked.docx") == [
        ("", "Not checked: cog could not read an equation object.")
    ]


def test_documents_that_are_no_bank(typed):
    with pytest.raises(UsageError, match="has no questions"):
        read_items(typed("Dear parents,"))
    with pytest.raises(UsageError, match="a number 2, and no question does"):
        read_items(typed("1. One?", "Answers", "1. A", "2. B"))
    with pytest.raises(UsageError, match="question 1 has two answers"):
        read_items(typed("1. One?", "Answer: 1", "Two?", "Answer: 2"))
    path = typed("1. One?")
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(UsageError, match="is damaged, or is not a Word document"):
        read_items(path)


def test_comments_are_on_the_right_words(cog, written, tmp_path):
    source, out = written / "english.docx", tmp_path / "marked.docx"
    assert cog("check", "--data", source, "--out", out).exit_code == 1
    found = comments(out)
    on = dict(found)
    assert any("$x+5=12$" in words and "(grade 6)" in text for words, text in found)
    assert any("50%" in words and "by grade 3: Percent" in text for words, text in found)
    assert on["35 + 7 = 41"] == "False step: 35 + 7 is 42"
    assert on["So there are 41 chairs."] == "The solution reaches 41, but the answer is 42."
    assert not any("plums" in words for words in on)
    assert list(read_items(out)) == list(read_items(source))


def test_a_question_in_a_table_gets_comments_too(cog, written, tmp_path):
    cog("check", "--data", written / "table.docx", "--questions", "--out", tmp_path / "out.docx")
    assert "25% of 28" in dict(comments(tmp_path / "out.docx"))


def test_marking_again_replaces_only_cogs_comments(cog, tmp_path):
    once, twice = tmp_path / "once.docx", tmp_path / "twice.docx"
    cog("check", "--data", FILES / "pandoc/table.docx", "--out", once)
    assert comments(once)
    document = docx.Document(once)
    document.add_comment(document.paragraphs[0].runs, "Is it?", author="Editor")
    document.save(once)
    cog("check", "--data", once, "--out", twice, "--grade", 8)
    assert comments(twice) == [("Grade 3", "Is it?")]
    assert len(docx.Document(twice).comments) == 1


def test_only_a_word_bank_comes_back_in_word(cog, tmp_path):
    result = cog("check", "4 × 6 = 24", "--out", tmp_path / "a.docx")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_a_cell_merged_down_a_table_belongs_to_each_row(typed):
    path = typed([["Grade", "Question"], ["3", "What is 2 + 3?"], ["", "What is 4 + 5?"]])
    document = docx.Document(path)
    (table,) = document.tables
    table.cell(1, 0).merge(table.cell(2, 0))
    table.cell(2, 1).add_table(1, 1).cell(0, 0).text = "Use counters."
    document.save(path)
    assert [(each.grade, each.question) for each in read_items(path)] == [
        (3, "What is 2 + 3?"),
        (3, "What is 4 + 5?\nUse counters."),
    ]


def test_questions_in_a_content_control_are_read(typed):
    path = typed("1. What is 2 + 3?", "Answer: 5")
    document = docx.Document(path)
    control = parse_xml(f"<w:sdt {nsdecls('w')}><w:sdtContent/></w:sdt>")
    control[0].extend(each._p for each in document.paragraphs)
    document.element.body.insert(0, control)
    document.save(path)
    assert summary(path) == [("What is 2 + 3?", "5", "")]


def test_a_comment_divides_a_run_that_holds_tabs(cog, typed, tmp_path):
    path = typed("1. What is 35 + 7?", "Solution: Add.\tSo\t35 + 7 = 41\tin all.")
    cog("check", "--data", path, "--grade", 3, "--out", tmp_path / "out.docx")
    assert comments(tmp_path / "out.docx") == [("35 + 7 = 41", "False step: 35 + 7 is 42")]
    assert summary(tmp_path / "out.docx") == summary(path)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["1. Find 25% of 28.", "A. 7", "B. 8"], "25% of 28"),
        (["1. Which is 7?", "A. 25% of 28", "B. 8"], "25% of 28"),
    ],
)
def test_a_question_with_options_gets_its_comment_where_the_words_are(
    cog, typed, tmp_path, lines, words
):
    path = typed(*lines, "Solution: Count them.")
    cog("check", "--data", path, "--grade", 2, "--questions", "--out", tmp_path / "out.docx")
    assert words in dict(comments(tmp_path / "out.docx"))
