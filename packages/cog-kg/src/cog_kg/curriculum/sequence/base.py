"""Chooses the curriculum whose points a sequence places."""

from collections.abc import Sequence
from pathlib import Path

from cog_kg.curriculum.builtin import nearest_builtin
from cog_kg.curriculum.circular import reading_base_of
from cog_kg.curriculum.sequence.matching import Matcher
from cog_kg.curriculum.sequence.rows import SequenceStep
from cog_kg.faults import Fault, quoted, refusal
from cogcore.curricula import curriculum_ids, load_curriculum
from cogcore.errors import UsageError
from cogcore.readers import detect_language


def base_of(path: Path, steps: Sequence[SequenceStep]) -> tuple[str, Matcher]:
    """The one that the sheet names, else the usual one for its grades and language."""
    named = {step.base: step.place for step in reversed(steps) if step.base}
    if not named:
        return _best_match(steps)
    (spec, place), *others = named.items()
    if others:
        message = f"the base is both {quoted(spec)} and {quoted(others[0][0])}. Keep one."
        raise refusal(path, [Fault(place, message)])
    spec = str(path.parent / spec) if Path(spec).suffix else spec
    with reading_base_of(path):
        try:
            return spec, Matcher(load_curriculum(spec))
        except UsageError as error:
            raise refusal(path, [Fault(place, str(error))]) from None


def _best_match(steps: Sequence[SequenceStep]) -> tuple[str, Matcher]:
    """The default for the sheet's grades and language, unless more rows match another exactly."""
    language = detect_language(" ".join(" ".join([step.unit, *step.mentions]) for step in steps))
    usual = next(filter(None, (step.country for step in steps)), nearest_builtin(language))
    best = usual, Matcher(load_curriculum(usual))
    most = sum(best[1].match(step.mentions).found for step in steps)
    for id in curriculum_ids() if most < len(steps) else ():
        matcher = Matcher(load_curriculum(id))
        if (count := sum(matcher.exact(step.mentions).found for step in steps)) > most:
            best, most = (id, matcher), count
    return best
