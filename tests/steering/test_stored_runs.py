"""The runs in benchmarks/runs are the evidence for the manual's figures."""

import shutil
from pathlib import Path

from cogcore import RunFolder

STORED = Path(__file__).parents[2] / "benchmarks" / "runs"


def rescored(cog, name):
    shutil.copytree(STORED / name, name)
    assert cog("score", name).exit_code == 0
    return {each.metric: each.value for each in RunFolder(name).scores() if each.slice is None}


def test_the_loops_gain_holds_under_todays_grader_and_checker(cog):
    grade, explain = rescored(cog, "grade"), rescored(cog, "explain")
    assert explain["ca"] - grade["ca"] >= 0.15
    assert explain["acc"] >= grade["acc"] - 0.02
