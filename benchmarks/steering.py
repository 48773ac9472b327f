"""Does steering raise `ca`? Ways to answer the same questions, paired with the grade prompt.

    python benchmarks/steering.py dev     # the questions on which the method was chosen
    python benchmarks/steering.py test
    python benchmarks/steering.py attenuation --weights HuggingFaceTB/SmolLM3-3B

It needs a server: see docs/laptop.md. Each arm is a run under --out, so the same command resumes.
"""

import argparse
import os
from pathlib import Path
from statistics import fmean

import cogcore
from paired_tables import figures, header

DATA = Path(os.path.relpath(Path(__file__).parent / "data"))
"""Relative, since a run folder records it."""
METRICS = ("acc", "fit", "ca")
SAMPLING = {"temperature": 0.6, "top_p": 0.95, "max_tokens": 600, "seed": 0}
LOOPS = {"grade": {}, "explain": {"solver": "explain"}, "resample": {"solver": "resample"}}
ATTENUATED = {
    "grade": {},
    **{f"plain-{each}": {"decoder": "plain", "strength": each} for each in (2, 4, 8)},
}
SAMPLES = {
    "dev": (LOOPS, {"data": DATA / "steering-dev.jsonl"}),
    "test": (LOOPS, {"data": DATA / "steering-test.jsonl"}),
    "attenuation": (ATTENUATED, {"data": DATA / "steering-test.jsonl", "limit": 20}),
}


def row(name: str, run, baseline) -> str:
    replies = [reply for _, reply in run.replies()]
    read = fmean(reply.input_tokens or 0 for reply in replies)
    written = fmean(reply.output_tokens or 0 for reply in replies)
    return f"| {name} | {figures(run, baseline, METRICS)} | {read:.0f} | {written:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", choices=SAMPLES)
    parser.add_argument("--only", nargs="+", help="These arms, beside the grade prompt.")
    parser.add_argument("--model", default="openai:SmolLM3-3B")
    parser.add_argument("--base-url", default="http://127.0.0.1:8080/v1")
    parser.add_argument("--concurrency", type=int, default=8)
    parser.add_argument("--weights", help="The served model's, for attenuation.")
    parser.add_argument("--out", type=Path, default=Path("runs/steering"))
    given = parser.parse_args()
    arms, questions = SAMPLES[given.sample]
    model = {"model": given.model, "base_url": given.base_url, "concurrency": given.concurrency}
    model |= {"options": {"weights": given.weights}} if given.weights else {}
    print(header("", *METRICS, "Input tokens", "Output tokens"))
    baseline = None
    for name in ["grade", *given.only] if given.only else arms:
        out = given.out / given.sample / name
        run = cogcore.run(out=out, task="grade", **SAMPLING, **questions, **model, **arms[name])
        baseline = baseline or run
        print(row(name, run, baseline), flush=True)


if __name__ == "__main__":
    main()
