import json

import pytest

from cogcore.errors import UsageError
from cogcore.readers import read_items


@pytest.fixture
def save(tmp_path):
    """Writes text, bytes, or a list of rows as JSON Lines."""

    def write(name, content, encoding="utf-8"):
        if isinstance(content, list):
            content = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in content)
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def refusal():
    """The message with which a source is refused."""

    def read(source, **settings):
        with pytest.raises(UsageError) as caught:
            read_items(source, **settings)
        return str(caught.value)

    return read


@pytest.fixture
def item():
    """The item that one row makes. It has a question unless the row gives its own."""

    def read(row, **settings):
        (only,) = read_items([{"question": "Which one?"} | row], **settings)
        return only

    return read
