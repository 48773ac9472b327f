import json

import pytest

from cog_kg.curriculum.sequence.matching import Matcher
from cogcore.curricula import load_curriculum

POINT = "extends: ccss\ncategories: [{name: C, subfields: [{name: S, points: [{%s}]}]}]"
TRIPLES = [{"head": "A", "relation": "Grade99" if n in (2, 10) else "Grade3"} for n in range(1, 11)]
FILES = {
    "empty.txt": " ",
    "links.json": '[{"head": "A", "relation": "is a"}]',
    "grades.jsonl": "\n".join(map(json.dumps, TRIPLES)),
    "gradeless.csv": "grade,topic\n,Fractions\n",
    "many.csv": "grade,topic\n" + "soon,Fractions\n" * 60,
    "unmatched.csv": "grade,topic\n5,Percentage\n" + "5,Zork\n" * 25,
    "reserved.yaml": POINT % "id: 'beyond:x', name: X, grade: 3",
    "blind.yaml": POINT % "id: x, name: X, grade: 3",
    "long.yaml": POINT % f"id: x, name: X, grade: 3, cues: [{'a' * 101}]",
    "key.yaml": "[a]: b",
    "broken.jsonl": '{"text": "a", "point": "ratio", "uses": true}\n{"text": \n',
}


@pytest.fixture(autouse=True)
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(name, text)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("kg build links.json --out out.txt", "should end in .yaml"),
        ("kg build links.json --out out.yaml", "no triple whose relation is a grade"),
        ("kg build empty.txt --out out.yaml --model openai:x", "empty.txt is empty"),
        ("kg match gradeless.csv --out out.csv", "row 2: it has no grade"),
        ("kg match many.csv --out out.csv", "and 10 more"),
        ("kg show --grade soon", "--grade should be a grade"),
        ("kg show ccss ratio --skills", "A point is shown alone"),
        ("kg show reserved.yaml", "are reserved"),
        ("kg show long.yaml", "at most 100 characters"),
        ("kg show key.yaml", "a key is plain text"),
        ("kg validate ccss --curriculum pep", "not both ccss and pep"),
        ("kg validate many.csv", "0 points, 60 faults"),
        ("kg validate blind.yaml --strict", "the method grader never finds it"),
        ("kg export --out out.txt", "Give --format"),
        ("check 3+4=7 --corrections gone.jsonl", "does not exist"),
        ("check 3+4=7 --corrections broken.jsonl", "broken.jsonl, row 2"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(cog, tmp_path, command, message):
    result = cog(*command.split())
    assert result.exit_code == 2 and message in result.output
    assert not list(tmp_path.glob("out.*"))


def test_faulty_triples_are_listed_in_the_order_of_their_rows(cog):
    message = cog("kg", "build", "grades.jsonl", "--out", "out.yaml").stderr
    assert message.index("row 2:") < message.index("row 10:")


def test_only_the_first_warnings_of_a_sequence_are_printed(cog):
    warnings = cog("check", "3+4=7", "--curriculum", "unmatched.csv").stderr
    assert warnings.count("Zork") == 20 and "more warnings" in warnings


def test_a_code_with_an_unknown_part_suggests_its_standard():
    assert Matcher(load_curriculum("ccss")).nearest("8.G.B.7e").id == "pythagoras"
