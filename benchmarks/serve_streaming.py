"""Does the proxy, which judges a reply as it arrives, agree with the guard on the whole reply?

    python benchmarks/serve_streaming.py [FILE…] [--limit 200] [--grade 3] [--grade 6] [--show]

Rows need a `response` or `solutions`, and `messages` or a `question`. Each reply arrives a
character at a time, which gives the proxy the least to go on.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cog_gen import Guard
from cog_gen.guarding.policy import Policy
from cog_serve.proxy.judgement import judge
from cog_serve.proxy.release import Release

DATA = Path(__file__).parent / "data"


def replies(path: Path) -> Iterator[tuple[list[dict[str, str]], str]]:
    for row in map(json.loads, path.read_bytes().splitlines()):
        messages = row.get("messages") or [{"role": "user", "content": row["question"]}]
        texts = [row["response"]] if "response" in row else [s["text"] for s in row["solutions"]]
        yield from ((messages, text) for text in texts)


def streamed(policy: Policy, text: str) -> tuple[Release, bool]:
    """And whether the first sentence had to wait for others."""
    release, sent = Release(), []
    for piece in [*text, ""]:
        release.add(piece)
        if judged := release.to_judge(at_end=not piece):
            judgement = judge(policy, judged, policy.check(judged), len(release.sent))
            sent.append(release.decide(judged, judgement, at_end=not piece))
        if release.is_stopped:
            break
    return release, len(sent) > 1 and not sent[0]


def outcome(policy: Policy, text: str) -> tuple[str, str]:
    """And the words that show a disagreement."""
    whole, (release, waited) = policy.check(text), streamed(policy, text)
    if policy.allows(whole):
        if release.sent == text:
            return "clean, but began late" if waited else "clean", ""
        return "clean, but stopped", policy.faults(release.text, policy.check(release.text))
    faults = *whole.evidence_above, *policy.forbidden(whole)
    early = [each for each in faults if each.start < len(release.sent)]
    if not early:
        return "flagged", ""
    quoted = [text[each.start : each.end] for each in early]
    return "flagged, but partly sent", f"{quoted} {whole.above} in {release.sent[-200:]!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(DATA.glob("wordy-dev*")))
    parser.add_argument("--limit", type=int, default=200, help="Replies from each file.")
    parser.add_argument("--grade", type=int, action="append")
    parser.add_argument("--show", action="store_true", help="Print each disagreement.")
    arguments, guard = parser.parse_args(), Guard()
    for path in arguments.files:
        counts: Counter[str] = Counter()
        for messages, text in islice(replies(path), arguments.limit):
            for grade in arguments.grade or (3, 6):
                kind, words = outcome(guard.policy(messages, text, grade=grade), text)
                counts[kind] += 1
                if words and arguments.show:
                    print(f"  grade {grade}, {kind}: {words}")
        print(path.name, dict(sorted(counts.items())))


if __name__ == "__main__":
    main()
