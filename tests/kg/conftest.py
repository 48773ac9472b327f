from textwrap import dedent

import pytest

from cog_kg.curriculum import read_curriculum

PRIMARY = """\
id: primary
name: A small primary school
description: Four points.
categories:
  - name: Number
    subfields:
      - name: Whole numbers
        points:
          - {id: add, name: Adding, grade: 1, standard: 1.10, skills: [add-subtract-20]}
          - id: times
            name: Times tables
            grade: 3
            description: Multiply one-digit numbers.
            prerequisites: [add]
            skills: [times-tables]
            terms: [product]
  - name: Algebra
    subfields:
      - name: Equations
        points:
          - {id: solve, name: Solve, grade: 6, prerequisites: [times], skills: [one-step-equation]}
      - name: Signs
        points:
          - {id: minus, name: Below zero, grade: 6, skills: [negative-numbers]}
"""


@pytest.fixture
def write(tmp_path):
    def written(name, text, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(dedent(text).encode(encoding))
        return path

    return written


@pytest.fixture
def primary_file(write):
    return write("primary.yaml", PRIMARY)


@pytest.fixture
def primary(primary_file):
    return read_curriculum(primary_file)


@pytest.fixture
def with_points(write):
    """A file with one point a line, the first on line 6."""

    def written(*points, name="points.yaml", after="", encoding="utf-8"):
        head = "categories:\n- name: C\n  subfields:\n  - name: S\n    points:\n"
        return write(name, head + "".join(f"    - {each}\n" for each in points) + after, encoding)

    return written
