"""The files that the manual's examples take for granted."""

import shutil
from pathlib import Path

from cogcore.export import write_rows
from docs.pages import ROOT
from docs.stand_ins import WORKING

BANK = [
    {"id": id, "question": question, "answer": answer, "grade": grade, "solution": solution}
    for id, question, answer, grade, solution in [
        ("q1", "Three times a number plus 5 is 26. What is it?", "7", 4, WORKING),
        ("q2", "Six bags hold 4 pears each. How many pears?", "24", 3, "6 × 4 = 24"),
        ("q3", "A rope of 15 m loses 8 m. How much is left?", "7 m", 2, "15 - 8 = 7"),
    ]
]
LADDERS = [
    {
        "question": f"A number plus {added} is 20. What is it?",
        "answer": str(20 - added),
        "solutions": [
            {"grade": 1, "text": f"20 - {added} = {20 - added}"},
            {"grade": 6, "text": f"x + {added} = 20, so x = {20 - added}"},
        ],
    }
    for added in range(2, 8)
]
QUIZ = [
    {"id": id, "question": question, "A": a, "B": b, "answer": "B", "bloom": level, "dok": depth}
    for id, question, a, b, level, depth in [
        ("c1", "What is the unit of force?", "joule", "newton", "remember", "recall"),
        ("c2", "Find the speed of 14 m in 2 s.", "28 m/s", "7 m/s", "apply", "recall"),
        ("c3", "Which site suits a dam? Justify it.", "sand", "rock", "evaluate", "reasoning"),
        ("c4", "Judge which test is fairer.", "one trial", "ten trials", "evaluate", "reasoning"),
    ]
]
FAULTY = {"id": "c5", "question": "Which is a metal?", "A": "tin", "B": "tin", "answer": "B"}
RATINGS = [
    {"id": id, "reviewer": reviewer, "value": value}
    for reviewer, values in {"A": [1, 2, 4], "B": [1, 3, 4]}.items()
    for id, value in enumerate(values)
]
TABLES = {
    "bank.jsonl": BANK,
    "bank.xlsx": BANK + [row | {"grade": 8} for row in QUIZ],
    "bank.csv": [*QUIZ, FAULTY],
    "questions.jsonl": BANK,
    "data.jsonl": BANK,
    "items.jsonl": LADDERS,
    "more.jsonl": BANK,
    "ladders.jsonl": LADDERS,
    "replies.jsonl": [row | {"response": WORKING} for row in BANK],
    "mine.jsonl": BANK,
    "theirs.csv": QUIZ,
    "labelled-by-teachers.csv": QUIZ,
    "held-out.csv": QUIZ[::2],
    "rest.csv": QUIZ[1::2],
    "ratings.csv": RATINGS,
}
TEXTS = {
    "tutor.txt": "You are a patient tutor. Your pupil is in grade {{ grade }}.",
    "reply.txt": WORKING,
}
COMMANDS = [
    "cog data clean bank.csv --out clean.jsonl",
    "cog run --data bank.jsonl --model SPEC --out runs/old",
    "cog run --data bank.jsonl --model SPEC --out runs/new --system tutor.txt",
]
# A page that says where its commands run.
FOLDERS = {
    "docs/tutors.md": "examples/tutor",
    "docs/publishers.md": "examples/publisher",
}


def furnish(reader):
    """Fills the current folder."""
    for name, rows in TABLES.items():
        write_rows(name, rows)
    for name, text in TEXTS.items():
        Path(name).write_text(text, "utf-8")
    for command in COMMANDS:
        reader.run(command)
    for folder in "examples", "benchmarks/runs":
        shutil.copytree(ROOT / folder, folder)
