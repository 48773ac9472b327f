import re

from cogcore.readers import read_rows
from tutors.walkthrough import ROOT, enter_copy, run_commands


def test_the_walk_through(cog, tmp_path, monkeypatch):
    enter_copy("publisher", tmp_path, monkeypatch)
    assert run_commands("publishers.md", cog) == [1, 0, 0, 1]
    page = (ROOT / "docs" / "publishers.md").read_text("utf-8")
    lines = re.findall(r"(?m)^\| (?:ID|P\d) .*", page)
    header, *shown = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    marked = [[row.cells[name] for name in header] for row in read_rows("marked.xlsx")]
    assert len(shown) == 3
    assert [row for row in marked if row in shown] == shown
