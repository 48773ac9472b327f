"""Runs the examples of a page of the docs, and holds them to the output that it shows."""

import re
import shlex
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))


def enter_copy(example, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples" / example, tmp_path / example))


def run_commands(page, cog, url=""):
    """Returns each command's exit status."""
    statuses = []
    for part in "".join(blocks(page, "console")).split("$ cog ")[1:]:
        command, *shown = part.replace("$URL", url).splitlines()
        result = cog(*shlex.split(command))
        assert [line for line in shown if line not in result.output] == [], result.output
        statuses.append(result.exit_code)
    return statuses
