import json
import zlib

import numpy as np
import pytest

DOK = """\
id: dok
name: Depth of Knowledge
labels:
  - id: recall
    name: {en: Recall, zh: 回忆}
    aliases: [DOK 1]
    examples: [Name the largest ocean., Name the capital of Peru.]
  - id: reasoning
    definition: Plan, and justify a conclusion.
    aliases: [DOK 3]
    examples: [Justify the choice of site., Justify your verdict on the plan.]
"""


@pytest.fixture
def dok(tmp_path):
    path = tmp_path / "dok.yaml"
    path.write_text(DOK, encoding="utf-8")
    return path


@pytest.fixture
def jsonl(tmp_path):
    def write(rows, name="bank.jsonl"):
        path = tmp_path / name
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return path

    return write


@pytest.fixture
def embedded(monkeypatch):
    """Stands a bag of words in for the embedding model, and lists the texts that it is given."""
    texts_seen = []

    def embed(_, texts):
        texts_seen.extend(texts)
        vectors = np.zeros((len(texts), 8), dtype=np.float32)
        for row, text in zip(vectors, texts, strict=True):
            for word in text.split():
                row[zlib.crc32(word.encode(errors="replace")) % 8] += 0.01
        return vectors

    monkeypatch.setattr("cog_kg.graders.embedder.Embedder.embed", embed)
    return texts_seen
