"""How well the names of topics in published syllabuses are matched to points.

Each row of the JSON Lines file has `syllabus`, `grade` and `topic`, with two lists of point ids:
`core`, which a right match includes, and `also`, the others that the topic covers.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from cog_kg.curriculum.sequence.placing import read_teachings
from cogcore.export import write_rows


def outcome(teaching, label):
    taught = {point.id for point in teaching.taught}
    if taught - {*label["core"], *label["also"]}:
        return "wrong, but asked" if teaching.is_guess or teaching.unknown else "wrong"
    if teaching.unknown:
        return "asked" if label["core"] else "right"
    found = taught | {point.id for point in teaching.revised}
    return "right" if found.issuperset(label["core"]) else "partly"


def outcomes(labels):
    """A syllabus is matched as one sheet, since a row's points depend on the rows before it."""
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "topics.jsonl")
        write_rows(sheet, ({"grade": each["grade"], "topic": each["topic"]} for each in labels))
        for teaching in read_teachings(sheet).rows:
            yield outcome(teaching, labels[teaching.step.place.line - 1]), teaching


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    syllabuses, total = defaultdict(list), Counter()
    for label in map(json.loads, parser.parse_args().data.read_text("utf-8").splitlines()):
        syllabuses[label["syllabus"]].append(label)
    for name, labels in syllabuses.items():
        found = list(outcomes(labels))
        total += (counts := Counter(result for result, _ in found))
        print(name, dict(counts), "to confirm:", sum(row.is_guess for _, row in found))
        for result, row in found:
            if result != "right":
                print(f"  {result}: {row.step.title}", *(point.id for point in row.taught))
    print("All", dict(total))


if __name__ == "__main__":
    main()
