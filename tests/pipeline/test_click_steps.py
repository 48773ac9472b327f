"""A step made from a plugin's own click command, as the first release's manual shows."""

import json
from pathlib import Path

import click
import pytest

from cogcore import Entry, hookimpl
from cogcore.pipeline import command_step


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("-n", "--count", type=click.IntRange(1), default=10)
@click.option("--tag", "tags", multiple=True)
@click.option("--loud/--no-loud", default=True)
@click.option("--size", nargs=2, type=int, default=(1, 1))
@click.option("--status", type=int, default=0)
@click.option("--out", type=click.Path(path_type=Path), required=True)
def echo(files, count, tags, loud, size, status, out):
    count *= size[0] * size[1]
    out.write_text(json.dumps([[Path(each).name for each in files], count, tags, loud]))
    if status == 2:
        raise click.ClickException("It cannot be done.")
    click.get_current_context().exit(status)


step = command_step(echo, out="echo.json")


class Plugin:
    @hookimpl
    def cog_steps(self):
        return {"echo": Entry(f"{__name__}:step")}


@pytest.fixture
def run(pipeline, add_plugin):
    add_plugin(Plugin())
    return lambda keys: pipeline(f'[[steps]]\nstep = "echo"\nfiles = "sums.jsonl"\n{keys}')


@pytest.mark.parametrize(
    ("keys", "given"),
    [
        ("", [10, [], True]),
        ('count = 3.0\ntag = "--x"\nloud = false', [3, ["--x"], False]),
        ("size = [2, 3]\ntag = 2024-01-02", [60, ["2024-01-02"], True]),
        ("tags = { a = 1, b = 'c' }", [10, ["a=1", "b=c"], True]),
    ],
)
def test_keys_reach_the_command(run, keys, given):
    outcome = run(keys)
    assert outcome.exit_code == 0, outcome.output
    assert json.loads(Path("runs/p/echo/echo.json").read_text()) == [["sums.jsonl"], *given]


@pytest.mark.parametrize(
    ("keys", "status", "message"),
    [
        ("count = 0", 2, "line 4, step 'echo': The setting 'count' should be"),
        ("count = 2.5", 2, "The setting 'count' should be"),
        ("status = 1", 1, "Step 'echo': A gate failed."),
        ("status = 2", 2, "Step 'echo': It cannot be done."),
    ],
)
def test_a_failure_is_the_steps(run, keys, status, message):
    outcome = run(keys)
    assert (outcome.exit_code, message in outcome.stderr) == (status, True), outcome.stderr


def test_a_file_that_it_reads_is_watched(run):
    run("")
    assert "skipped" in run("").stderr
    Path("work/sums.jsonl").write_text("Changed.")
    assert "changed: files" in run("").stderr
