"""The teachers' page: its uploads, and the page itself in a real browser."""

import json
import tempfile
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import docx
import openpyxl
import pytest

from cog_metrics.rendering import strings_of
from cog_serve import limits
from serve.served import eventually, serving

PUBLISHER = Path(__file__).parents[2] / "examples/publisher"
BANK = PUBLISHER / "bank.xlsx"
SHEET = "年级;题;做法;curriculum\n三年级;一共几个？;解方程 3x+2=14;./mine.yaml\n".encode("gbk")


@pytest.fixture
def uploads(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return lambda: list(folder.glob("cog-upload-*"))


def checked(service, content, name, **query):
    params = {"name": name, "curriculum": "pep"} | query
    lines = service.post("/page/bank", params=params, content=content).text.splitlines()
    return list(map(json.loads, lines))


def test_both_languages_have_the_same_words():
    def keys(words):
        return {name: isinstance(each, dict) and keys(each) for name, each in words.items()}

    assert keys(strings_of("cog_serve.page", "en")) == keys(strings_of("cog_serve.page", "zh"))


def test_chosen_columns_are_used_and_the_upload_is_deleted(service, uploads, capsys):
    total, batch, last = checked(service, SHEET, "../题库.csv", **{"column.response": "做法"})
    assert (total["total"], batch["results"][0]["row"]["placement"]) == (1, "above")
    assert last["marked"] and not uploads() and not capsys.readouterr().err


def test_a_word_bank_comes_back_with_comments(service):
    last = checked(service, (PUBLISHER / "bank.docx").read_bytes(), "bank.docx")[-1]
    assert last["suffix"] == ".docx"
    assert len(docx.Document(BytesIO(b64decode(last["marked"]))).comments) > 0


def test_hanging_up_deletes_the_upload(service, uploads):
    sheet = "solution\n" + "".join(f"{n} + 1 = {n + 1}\n" for n in range(400))
    params = {"name": "a.csv", "curriculum": "ccss", "grade": 3}
    with service.stream("POST", "/page/bank", params=params, content=sheet) as response:
        assert json.loads(next(response.iter_lines()))["total"] == 400
    eventually(lambda: not uploads())


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.pdf", b"%PDF", "Save it as"),
        ("a.xlsx", b"PK\x03\x04 broken", "a.xlsx"),
        ("a.csv", b"", "a.csv is empty"),
        ("a.csv", b"solution,grade\n1+1=2,soon\n", "a.csv, row 2"),
        ("a.csv", b"solution\n" + b"1+1=2\n" * (limits.BANK_ROWS + 1), "10,000 rows"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_bank_is_named_and_deleted(service, uploads, name, content, said):
    message = checked(service, content, name)[-1]["error"]["message"]
    assert said in message and "cog-upload" not in message and not uploads()


def test_a_bank_that_unpacks_past_the_limit_is_refused(service, uploads, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BANK_BYTES", 1000)
    error = checked(service, BANK.read_bytes(), "bank.xlsx")[-1]["error"]
    assert error["code"] == "too_large" and not uploads()


def test_a_bad_query_is_named(service):
    assert checked(service, SHEET, "a.csv", grade="soon")[0]["error"]["message"].startswith("grade")


@pytest.fixture
def page(chromium):
    with chromium.new_context(viewport={"width": 360, "height": 740}) as context:
        page, errors = context.new_page(), []
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda each: "Policy" in each.text and errors.append(each.text))
        yield page
        assert not errors
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.browser
@pytest.mark.parametrize(("language", "instead"), [("en", "could use instead"), ("zh", "可以改用")])
def test_a_solution_is_underlined_and_explained(service, page, language, instead):
    page.goto(f"{service.base_url}?lang={language}")
    page.click("#example")
    assert "3x + 2 = 14" in page.locator("mark.above", has_text="14").inner_text()
    assert page.locator(".advice", has_text=instead).locator("li").count() > 0

    page.fill("[name=response]", "3 × 4 = 12 <img src=x onerror=alert(1)>")
    page.click("#solution-form .primary")
    page.wait_for_selector(".badge.within")
    assert "<img src=x" in page.inner_text("#solution-result")


@pytest.mark.browser
def test_a_bank_goes_in_and_comes_back_marked(page, monkeypatch, tmp_path, cog):
    monkeypatch.setenv("COG_SERVE_TOKEN", token := "a-token-of-some-length")
    sequence = PUBLISHER / "sequence.csv"
    with serving(curriculum=sequence) as service:
        page.goto(f"{service.base_url}#bank")
        page.set_input_files("#file", BANK)
        page.fill("[name=token]", token)
        page.click("#token .primary")
        assert page.input_value("[name='column.response']") == "Worked solution"
        page.click("#bank-form .primary")
        with page.expect_download() as download:
            page.click("a[download]")
    assert download.value.suggested_filename == "bank (marked).xlsx"
    assert "Row 6 · P3" in page.inner_text(".results")
    assert "bank.xlsx, sheet 'Grade 3', row 9: a picture" in page.inner_text("#bank-status")

    download.value.save_as(tmp_path / "page.xlsx")
    cog("check", "--data", BANK, "--curriculum", sequence, "--out", tmp_path / "command.xlsx")
    from_page, from_command = (
        list(openpyxl.load_workbook(tmp_path / name)["Grade 3"].values)
        for name in ("page.xlsx", "command.xlsx")
    )
    assert from_page == from_command and "above" in from_page[5]
