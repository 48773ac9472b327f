from cogcore.run_folder import RunFolder
from fake_server import FakeServer
from tutors.walkthrough import blocks, enter_copy, run_commands

DRAWING = "Could you draw the marbles that Ben has, and then the lost ones?"


def tutor(call):
    """It keeps to the grade only when told of it."""
    return DRAWING if "in grade" in str(call.messages) else "Try y = 3x + 2, whose slope is 3."


def test_the_commands(cog, tmp_path, monkeypatch):
    enter_copy("tutor", tmp_path, monkeypatch)
    with FakeServer(tutor) as server:
        assert run_commands("tutors.md", cog, server.url) == [1, 0, 0, 0, 0]
    above = [sum(bool(each.above) for each in RunFolder(run).results()) for run in ("old", "new")]
    assert above == [4, 0]


def test_the_guard(monkeypatch):
    (code,) = blocks("tutors.md", "python")
    names = {}
    with FakeServer(tutor) as server:
        monkeypatch.setenv("URL", server.url)
        exec(code, names)
        names["guard"].close()
    assert names["reply"] == DRAWING
