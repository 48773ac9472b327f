import json

import pytest

from fake_server import FakeServer
from steering.toy_model import save_toy_model


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def server():
    with FakeServer() as started:
        yield started


@pytest.fixture
def served(server):
    """The flags that reach the scripted server."""
    return ["--model", "openai:fake", "--base-url", server.url]


@pytest.fixture(scope="session")
def weights(tmp_path_factory):
    return save_toy_model(tmp_path_factory.mktemp("weights"))


@pytest.fixture
def write_items(tmp_path):
    def write(*rows):
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        (tmp_path / "items.jsonl").write_text("".join(lines), encoding="utf-8")
        return "items.jsonl"

    return write
