"""An inspector from a user's file, through the scorer."""

import pytest

from cogcore import UsageError
from cogcore.runs.manifest import scoring_row, stored_scoring
from cogcore.scoring.scorer import Answered, Scorer
from cogcore.types import Checked, Finding, Item, Reply, Result, Scoring
from cogcore.types.rows import from_row, to_row

SOURCE = """
import re
from cogcore.types import Finding

def shouting(turn):
    return [Finding(*each.span(), "Capitals") for each in re.finditer("[A-Z]{4,}", turn.text)]

def unsure(turn):
    return None

def overshoots(turn):
    yield Finding(0, 999, "Too far")

def crashes(turn):
    return 1 / 0
"""


@pytest.fixture
def check(tmp_path):
    (tmp_path / "mine.py").write_text(SOURCE)

    def check(text, *names):
        specs = tuple(f"{tmp_path / 'mine.py'}:{name}" for name in names)
        answered = Answered.of(Item("q1"), Reply(text))
        return Scorer(Scoring(inspectors=specs)).check([answered])[0]

    return check


def test_findings_take_the_inspectors_name_and_skip_hidden_reasoning(check):
    checked = check("<think>HMMM</think>Try AGAIN.", "shouting", "unsure")
    assert checked.findings == (Finding(23, 28, "Capitals", kind="shouting"),)
    assert (checked.has("shouting"), checked.has("unsure")) == (True, None)
    assert from_row(to_row(checked), Checked) == checked


def test_an_empty_reply_is_not_judged(check):
    assert check("Fine.", "shouting").has("shouting") is False
    assert check(" ", "shouting").has("shouting") is None


@pytest.mark.parametrize(
    ("name", "message"),
    [("overshoots", "span inside the text"), ("crashes", r"item q1: Zero.*mine.py, line 15")],
)
def test_a_faulty_inspector_is_named(check, name, message):
    with pytest.raises(UsageError, match=message):
        check("Fine.", name)


def test_a_run_folder_never_runs_a_file():
    stored = {"settings": {"scoring": scoring_row(Scoring(inspectors=("mine.py:shouting",)))}}
    assert stored_scoring(stored).inspectors == ()


def test_results_stored_without_findings_were_not_judged():
    assert from_row({"id": "q", "model": "m", "task": "t"}, Result).has("false_step") is None
    assert "inspectors" not in scoring_row(Scoring())
