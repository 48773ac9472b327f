"""`cog explain`."""

from typing import Annotated, Unpack

import click

import cog_gen
from cog_gen.explaining.explainer import Explanation
from cog_gen.explaining.loop import RETRIES
from cog_gen.model_session import ExplainFlags
from cogcore.cli.options import AsJson, FreeText
from cogcore.settings import Flag
from cogcore.settings.flags import Grade, Names
from cogcore.settings.signatures import with_helps
from cogcore.terminal import counted, note, printable, say_json
from cogcore.text import read_standard_input


@with_helps(
    quiet=None,
    attempts=f"The most requests to make. Default: {RETRIES} more than the votes.",
    votes="With no --answer, so many samples vote on it. Default: 1.",
    decoder="Steer every attempt: plain or guarded. Default: guarded, for retries only.",
)
def explain(
    question: FreeText,
    *,
    grade: Annotated[Grade, Flag("The pupil's grade.")],
    answer: Annotated[
        FreeText | None, Flag("The right answer. The model is not shown it.", "KEY")
    ] = None,
    met: Annotated[
        Names, Flag("A later point that this pupil knows: an id, name or standard.", "POINT")
    ] = (),
    not_met: Annotated[Names, Flag("A point that this pupil does not know yet.", "POINT")] = (),
    as_json: AsJson = False,
    **flags: Unpack[ExplainFlags],
) -> None:
    """Get a solution that fits the pupil's grade.

    QUESTION is its text, or - for standard input. If no attempt passes, the best is shown,
    marked as such, and the exit status is 1.
    """
    if question == "-":
        question = read_standard_input()
    found = cog_gen.explain(question, grade=grade, answer=answer, met=met, not_met=not_met, **flags)
    if as_json:
        say_json(found)
    elif found.ok:
        click.echo(printable(found.response.strip()))
        note(f"\n{_success(found)}")
    else:
        # On standard output, so that the text cannot be piped on without its warning.
        click.echo(printable(f"{_failure(found)}\n\n{found.response.strip()}"))
    if not found.ok:
        raise SystemExit(1)


def _success(found: Explanation) -> str:
    answer = "Its answer is not checked: give --answer, or --votes 3."
    if found.status == "correct":
        answer = "Its answer is correct."
    elif found.agreement is not None:
        answer = f"Its answer has {found.agreement:.0%} of the votes."
    attempts = counted(found.attempts, "attempt")
    uses = f"uses grade {found.grade} ({found.curriculum})"
    return f"Fits this pupil in grade {found.target}: {uses}, after {attempts}. {answer}"


def _failure(found: Explanation) -> str:
    lowest = f" The lowest grade reached is {found.lowest_grade}." if found.lowest_grade else ""
    best = f"The best of {counted(found.attempts, 'attempt')} {_faults(found)}."
    return f"NOT VERIFIED for grade {found.target}. {best}{lowest}"


def _faults(found: Explanation) -> str:
    above = "; ".join(f"{p.name} (grade {p.grade})" for p in found.points_above)
    false_steps = [each.message for each in found.findings if each.kind == "false_step"]
    faults = {
        "is cut off (raise --max-tokens)": found.cut_off,
        "has a wrong answer": found.status == "wrong",
        f"has a false step: {'; '.join(false_steps[:3])}": bool(false_steps),
        "gives no answer": found.status == "unanswered",
        "has an answer that could not be checked": found.status == "undecided",
        "shows no working": found.placement == "no_evidence",
        f"uses what the pupil does not know: {above}": bool(above),
    }
    return ", and ".join(fault for fault, has in faults.items() if has) or "has no majority"
