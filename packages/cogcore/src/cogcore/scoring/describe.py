"""A checked reply in words."""

from cogcore.terminal import printable
from cogcore.types import Checked, Finding, PointUse

_LONGEST_QUOTATION = 80
_MOST_QUOTATIONS = 3


def describe(checked: Checked, response: str = "") -> str:
    """The verdict as `cog check` words it, then each point above the pupil and each finding.

    Given the `response` that was checked, it quotes where each is used.
    """
    lines = (f"- {with_place(p, checked)}{_quoted(p, response)}" for p in checked.points_above)
    findings = dict.fromkeys(f"- {finding_in_words(each, response)}" for each in checked.findings)
    return printable("\n".join(["".join(verdict_of(checked)), *lines, *findings]))


def verdict_of(checked: Checked) -> tuple[str, str]:
    """A headline, and the rest of its sentence with any verdict on the answer."""
    headline, rest = _placing(checked)
    rest += f" {checked.note}" if checked.note else ""
    if kinds := dict.fromkeys(kind_in_words(each.kind) for each in checked.findings):
        rest += f" Findings: {', '.join(kinds)}."
    if checked.incomplete and checked.points:
        rest += f" Incomplete: {checked.reason}."
    if checked.status:
        detail = checked.reason if checked.status == "undecided" else checked.extracted
        rest += f" Answer {checked.status}" + (
            f": {detail[:_LONGEST_QUOTATION]}" if detail else "."
        )
    return headline, rest


def kind_in_words(kind: str) -> str:
    return kind.replace("_", " ")


def finding_in_words(finding: Finding, response: str = "") -> str:
    words = " ".join(response[finding.start : finding.end].split())[:_LONGEST_QUOTATION]
    quotation = f' "{words}"' if words else ""
    return f"{kind_in_words(finding.kind).capitalize()}{quotation}: {finding.message}"


def where_taught(point: PointUse, checked: Checked) -> str:
    return checked.taught_in.get(point.id) or f"grade {point.grade}"


def with_place(point: PointUse, checked: Checked) -> str:
    return f"{point.name} ({where_taught(point, checked)})"


def _placing(checked: Checked) -> tuple[str, str]:
    if checked.incomplete and not checked.points:
        return "Not judged", f": {checked.reason}."
    if checked.grade is None and checked.unread_language:
        return "No evidence", ": it is not in English or Chinese. `--grader llm` reads others."
    if checked.grade is None:
        return "No evidence", ": it shows no working to grade."
    if checked.placement is None:
        return f"Grade {checked.grade}", f" ({checked.curriculum})."
    top = max(checked.points_above or checked.points, key=lambda point: point.grade, default=None)
    uses = f": uses {top and where_taught(top, checked)} ({checked.curriculum})"
    follows = checked.raised and not checked.above
    headline = f"{checked.placement.title()} {checked.unit or f'grade {checked.target}'}"
    return headline, uses + (", which the pupil brought up." if follows else ".")


def _quoted(point: PointUse, response: str) -> str:
    words = (" ".join(response[span.start : span.end].split()) for span in point.evidence)
    shown = [f'"{each[:_LONGEST_QUOTATION]}"' for each in dict.fromkeys(words) if each]
    return f": {', '.join(shown[:_MOST_QUOTATIONS])}" if shown else ""
