import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cogcore.errors import UsageError
from cogcore.export import write_rows
from cogcore.readers import read_items, read_rows
from cogcore.readers.columns import ALIASES
from cogcore.types.rows import to_row

PIECES = [*"{}[]\",;\t\r\n:\\'=|\0", "question", "answer", "A", "B.", "题目", "1", "2.50", "null"]
texts = st.text() | st.lists(st.sampled_from([*PIECES, "####", "Grade3", "²", "٣"])).map("".join)
names = st.sampled_from(
    [
        *ALIASES,
        *"ABC",
        "label",
        "role",
        "content",
        "text",
        "points",
        "knowledge",
        "full_answer",
        "1",
    ]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(names, inner, max_size=4),
    max_leaves=8,
)


def read_or_refuse(source):
    """Fails on any error but a refusal, and if what was accepted cannot then be read."""
    dataset = None
    with suppress(UsageError):
        dataset = read_items(source, need="either")
    items = list(dataset or ())
    assert len({each.id for each in items}) == len(dataset or ())
    return items


@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "tsv", "xlsx", "parquet", "csv.gz"])
@given(content=st.binary() | texts.map(str.encode), header=st.sampled_from([b"", b"question,A\n"]))
def test_no_bytes_crash_a_reader(save, suffix, content, header):
    read_or_refuse(save(f"a.{suffix}", header + content))


@settings(max_examples=400)
@example(row={"labels": {"id": [None]}})
@given(row=st.dictionaries(names, values, max_size=4))
def test_any_row_is_refused_or_converts_to_itself(tmp_path, row):
    if items := read_or_refuse([{"question": "Why not?"} | row]):
        write_rows(tmp_path / "a.jsonl", map(to_row, items))
        assert list(read_items(tmp_path / "a.jsonl", need="either")) == items


@settings(max_examples=60)
@given(part=st.integers(0, 20), start=st.floats(0, 1), patch=st.binary(max_size=4))
def test_no_damage_inside_a_workbook_crashes_it(save, tmp_path, part, start, patch):
    write_rows(tmp_path / "a.xlsx", [{"question": "Why?", "answer": 2.5}])
    damaged = io.BytesIO()
    with zipfile.ZipFile(tmp_path / "a.xlsx") as old, zipfile.ZipFile(damaged, "w") as new:
        for number, name in enumerate(old.namelist()):
            content = bytearray(old.read(name))
            if number == part % len(old.namelist()):
                at = int(start * len(content))
                content[at : at + 2] = patch
            new.writestr(name, bytes(content))
    read_or_refuse(save("b.xlsx", damaged.getvalue()))


@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "tsv", "xlsx"])
@settings(max_examples=50)
@given(replies=st.lists(texts | st.just("_x0041_"), min_size=1, max_size=4))
def test_text_survives_a_round_trip(tmp_path, suffix, replies):
    # Text files have their line ends made uniform, and lose a mark at the start of a line.
    replies = [reply.replace("\r", "").replace("\ufeff", "") for reply in replies]
    rows = [{"id": f"q{n}", "response": reply} for n, reply in enumerate(replies)]
    write_rows(tmp_path / f"a.{suffix}", rows)
    assert [row.cells for row in read_rows(tmp_path / f"a.{suffix}")] == rows
