"""What the released commit stored still opens, and the names in its docs still import."""

import json
import shutil
from pathlib import Path
from pkgutil import resolve_name

import pytest

import cogcore
from cog_review.cli import serve
from cog_review.material import Source, read_material
from cogcore.curricula import load_curriculum
from cogcore.files import cache_dir
from released.store import RUN

HERE = Path(__file__).parent
NAMES = (HERE / "documented_names.txt").read_text().split()


@pytest.fixture(autouse=True)
def run(tmp_path, monkeypatch):
    """The stored files in a scratch folder, with the run in its default place."""
    monkeypatch.chdir(shutil.copytree(HERE / "stored", tmp_path / "stored"))
    Path("runs").mkdir()
    [folder] = Path().glob("bank-tutor-*")
    return folder.rename("runs" / folder)


def verdicts(folder):
    results = cogcore.RunFolder(folder).results()
    return {each.slot: (each.status, each.placement) for each in results}


def test_every_documented_name_imports():
    assert all(map(resolve_name, NAMES)) and len(NAMES) > 100


def test_a_run_is_read_reported_and_compared(run, cog):
    results = list(cogcore.RunFolder(run).results())
    assert {each.id for each in results if each.incomplete == "truncated"} == {"cut"}
    assert len(results) == len(list(cogcore.RunFolder(run).replies())) == 8
    assert cog("report", run).exit_code == cog("compare", run, run).exit_code == 0


def test_a_run_is_scored_again_in_place_with_its_own_books(run, cog):
    """The earlier 人教版 teaches equations in grade 5, and the current one does not."""
    before = verdicts(run)
    assert cog("score", run).exit_code == 0
    assert (verdicts(run), list(Path("runs").iterdir())) == (before, [run])


@pytest.mark.parametrize("named", [False, True])
def test_the_same_command_resumes_a_run_from_the_cache(run, cog, named):
    """No server is running, so the missing reply can come only from the released cache."""
    shutil.copy("replies-v1.sqlite3", cache_dir())
    before, replies = verdicts(run), run / "replies.jsonl"
    lines = replies.read_text().splitlines(keepends=True)
    lost = next(line for line in lines if json.loads(line)["task"] == "grade")
    replies.write_text("".join(line for line in lines if line != lost))
    for _ in range(2):
        outcome = cog(*RUN, *(["--out", run] if named else []))
        assert outcome.exit_code == 0, outcome.stderr
    assert (verdicts(run), list(Path("runs").iterdir())) == (before, [run])
    assert [reply.cached for _, reply in cogcore.RunFolder(run).replies()] == [False] * 7 + [True]


def test_a_run_is_not_resumed_with_other_sampling(run, cog):
    outcome = cog(*RUN, "--out", run, "--temperature", "0.2")
    assert (outcome.exit_code, "temperature" in outcome.stderr) == (2, True)


def test_a_temperature_that_was_asked_for_is_not_taken_for_the_default(run, cog):
    manifest = run / "run.json"
    manifest.write_text(manifest.read_text().replace('"temperature": 1.0', '"temperature": 0.0'))
    outcome = cog(*RUN, "--out", run)
    assert (outcome.exit_code, "temperature" in outcome.stderr) == (2, True)


def test_a_review_exports_what_it_did(cog):
    assert cog("review", "export", "bank.review.db", "--out", "now.jsonl").exit_code == 0
    assert Path("now.jsonl").read_text() == Path("reviewed.jsonl").read_text()


@pytest.mark.parametrize(
    "source", ["bank.review.db", "bank.jsonl --taxonomy bloom --queue labelling --queue alignment"]
)
def test_a_review_goes_on(cog, monkeypatch, source):
    served = []
    monkeypatch.setattr(serve, "run", lambda path, *_: served.append(path.name))
    outcome = cog("review", "serve", *source.split(), "--port", 0)
    assert served == ["bank.review.db"], outcome.stderr


def test_a_review_of_a_run_knows_its_source_again(run):
    """This is the digest that the released commit stored, whatever fields results have gained."""
    stored = "8ef607435b825c9826522194362310fe171780f7d76649e0fe9522277b88e063"
    assert read_material(Source((str(run),))).digest() == stored


def test_a_curriculum_loads():
    points = load_curriculum("school.yaml").points
    assert (points["pythagoras"].grade, points["club-congruences"].grade) == (7, 6)
