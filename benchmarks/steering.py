"""Does steering raise `ca`? Five ways to answer the same questions, paired with the first.

    python benchmarks/steering.py pilot     # the sample on which the kinds and λ were chosen
    python benchmarks/steering.py test

Each arm is an ordinary run under --out, so the same command resumes.
"""

import argparse
from pathlib import Path

import cogcore
from cog_metrics.compare import compare
from steering_questions import KINDS, questions

METRICS = ("acc", "fit", "ca")
SHARED = {
    "task": "grade",
    "prompts": Path(__file__).parent / "data" / "steering-prompts",
    "temperature": 0.3,
    "max_tokens": 100,
    "seed": 0,
    "metrics": METRICS,
}
PILOT = questions(list(KINDS), 12, seed=1)
PILOT_ARMS = {
    "grade prompt": {"max_tokens": 150},
    "guarded 4": {"max_tokens": 150, "decoder": "guarded", "strength": 4},
    "guarded 8": {"max_tokens": 150, "decoder": "guarded", "strength": 8},
}
TEST = questions(list(KINDS), 100, seed=2, unlike=PILOT)
TEST_ARMS = {
    "grade prompt": {},
    "plain attenuation": {"decoder": "plain"},
    "guarded attenuation": {"decoder": "guarded"},
    "explain loop": {"solver": "explain", "attempts": 2},
    "resampling": {"solver": "resample", "attempts": 2},
}


def row(name: str, run, baseline) -> str:
    (cell,) = compare(baseline, run, metrics=METRICS).comparisons
    found = {each.metric: each for each in cell.differences if each.slice is None}
    cells = [figure(found[metric], paired=run is not baseline) for metric in METRICS]
    replies = [reply for _, reply in run.replies()]
    cut_off = sum(reply.finish == "length" for reply in replies)
    tokens = sum(reply.output_tokens or 0 for reply in replies) / len(replies)
    return f"| {name} | {' | '.join(cells)} | {cut_off} | {tokens:.0f} |"


def figure(found, paired: bool) -> str:
    points = (100 * each for each in (found.difference, found.low, found.high))
    change = ", {:+.0f} ({:+.0f} to {:+.0f})".format(*points) if paired else ""
    return f"{100 * found.b:.0f}{change}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", choices=["pilot", "test"])
    parser.add_argument("--model", default="hf:HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--out", type=Path, default=Path("runs/steering"))
    arguments = parser.parse_args()
    data, arms = (PILOT, PILOT_ARMS) if arguments.sample == "pilot" else (TEST, TEST_ARMS)
    print(f"{len(data)} questions; percent, and points of change with a paired 95% interval\n")
    print(f"| | {' | '.join(METRICS)} | Cut off | Output tokens |\n{'|---' * 6}|")
    baseline = None
    for name, flags in arms.items():
        out = arguments.out / arguments.sample / name.replace(" ", "-")
        run = cogcore.run(data=data, model=arguments.model, out=out, **SHARED | flags)
        baseline = baseline or run
        print(row(name, run, baseline), flush=True)


if __name__ == "__main__":
    main()
