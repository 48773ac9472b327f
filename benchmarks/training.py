"""Does training carry over? SFT, then DPO, then GRPO, tested on unseen kinds of question.

    python benchmarks/training.py

The data is built by a served model: see docs/laptop.md. The same command resumes.
"""

import argparse
from pathlib import Path

from attrs import evolve

import cog_train
import cogcore
from cog_gen.cli.build import build
from cogcore.readers.conversion import write_items
from paired_tables import figures, header
from steering import DATA, SAMPLING

TEST = DATA / "training-test.jsonl"
STAGES = {
    "sft": {"knowledge": False, "learning_rate": 5e-4},
    "dpo": {"rejected": "higher", "learning_rate": 5e-5, "batch_size": 2, "limit": 24},
    "grpo": {"steps": 4, "learning_rate": 5e-5, "schedule": "constant", "max_tokens": 80},
}
TAGS = {"knowledge": False, "learning_rate": 1e-3, "limit": 28, "batch_size": 2}


def fit_if_correct(result) -> bool | None:
    return result.fits if result.status == "correct" else None


METRICS = ("acc", "fit", "ca", fit_if_correct)
NAMES = ("acc", "fit", "ca", "fit_if_correct")
ASKING = {"task": "grade", "temperature": 0, "max_tokens": 200, "metrics": METRICS}


def training_data(out: Path, teacher: dict) -> dict[str, Path]:
    """DPO gets the built pairs. SFT and GRPO get every solution that is within its grade."""
    files = (DATA / f"steering-{name}.jsonl" for name in ("dev", "test"))
    questions = [item for path in files for item in cogcore.read_items(path)]
    bare, built, within = (out / f"{name}.jsonl" for name in ("questions", "built", "within"))
    if not within.exists():
        out.mkdir(parents=True, exist_ok=True)
        write_items(bare, [evolve(item, solutions=()) for item in questions])
        build(str(bare), out=built, samples=0, **teacher, **SAMPLING)
        found = {item.id: item.solutions for item in cogcore.read_items(built)}
        write_items(within, [with_solutions(item, found.get(item.id, ())) for item in questions])
    return {"sft": within, "dpo": built, "grpo": within}


def with_solutions(item, found):
    within = (evolve(each, grade=item.grade) for each in found if each.grade <= item.grade)
    return evolve(item, solutions=(*item.solutions, *within))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="hf:HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--teacher", default="openai:SmolLM3-3B")
    parser.add_argument("--base-url", default="http://127.0.0.1:8080/v1")
    parser.add_argument("--out", type=Path, default=Path("runs/training"))
    given = parser.parse_args()
    out, model = given.out, given.model
    data = training_data(out, {"models": (given.teacher,), "base_url": given.base_url})
    print(header("", *NAMES))
    base = before = cogcore.run(data=TEST, model=model, out=out / "base-run", **ASKING)
    print(f"| Base | {figures(base, base, NAMES)} |", flush=True)
    for stage, table in STAGES.items():
        shared = {"data": data[stage], "test": TEST, "tasks": ["grade"], "evaluate": False}
        if stage == "grpo":  # Its rewards read the tagged format, which has to be taught first.
            tags = {"trainer": "sft", "sft": TAGS, "format": "tagged", **shared}
            model = cog_train.train(model=model, out=out / "tags", **tags).model
        settings = {"trainer": stage, stage: table, **shared}
        model = cog_train.train(model=model, out=out / stage, **settings).model
        run = cogcore.run(data=TEST, model=model, out=out / f"{stage}-run", **ASKING)
        print(f"| {stage}, against the base | {figures(run, base, NAMES)} |", flush=True)
        if before is not base:
            print(f"| {stage}, against the stage before | {figures(run, before, NAMES)} |")
        before = run


if __name__ == "__main__":
    main()
