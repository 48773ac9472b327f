"""`cog data clean`."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any, Literal, Unpack

from cog_gen.cli import datasets, summary
from cog_gen.curating.cleaning.cleaned import Cleaned, clean_items
from cog_gen.curating.cleaning.funnel import Funnel
from cog_gen.curating.cleaning.review_files import ReviewFiles
from cogcore.cli.options import AsJson, DatasetOut
from cogcore.engine.one_model import one_client
from cogcore.errors import UsageError
from cogcore.scoring.scorer import Scorer
from cogcore.settings import Flag
from cogcore.settings.flags import CheckerFlags, DataFlags, Flags, ModelFlags, among
from cogcore.settings.models import one_model_flags
from cogcore.settings.signatures import with_helps
from cogcore.terminal import counted, say, say_json, tally, warn
from cogcore.types import Scoring
from cogcore.types.rows import to_row


class CleanFlags(DataFlags, ModelFlags, CheckerFlags, total=False):
    light_model: Annotated[str, Flag("Answers what is left, for the final check.", "SPEC")]
    light_base_url: Annotated[str, Flag("Its server, if not that of --model.", "URL")]
    light_api_key_env: Annotated[str, Flag("The variable with its key.", "NAME")]


@with_helps(models="The strong model. Without one, only the rules flag items.")
def clean(
    file: str,
    *,
    out: DatasetOut,
    decisions: Annotated[
        tuple[Path, ...], Flag("A filled-in sheet from elsewhere, or the review app's export.")
    ] = (),
    unreviewed: Annotated[
        Literal["wait", "keep", "drop"], Flag("What becomes of a flagged item with no decision.")
    ] = "wait",
    as_json: AsJson = False,
    **flags: Unpack[CleanFlags],
) -> None:
    """Flag faulty questions for people, and apply what they decide.

    Flagged items go to a sheet beside --out. Write keep, repair or drop in it, and run the same
    command again. --out gets the kept and repaired items; a ledger beside it accounts for all.
    """
    datasets.check_out(out, file, *decisions)
    ReviewFiles(out).refuse_as_input(file, decisions)
    items = datasets.items_in(file, flags, loose_keys=True)
    with ExitStack() as stack:
        strong, light = (
            stack.enter_context(one_client(each)) if each else None
            for each in strong_and_light(flags)
        )
        scorer = Scorer(Scoring(**among(flags, CheckerFlags)))
        funnel = Funnel(strong=strong, light=light, unreviewed=unreviewed, scorer=scorer)
        cleaned = clean_items(items, out, funnel, decisions)
    warn(*cleaned.warnings)
    if as_json:
        say_json({"out": str(out)} | to_row(cleaned))
    else:
        say("\n".join(_summary(cleaned, out, asked=bool(strong or light))))
    summary.fail_if_any(cleaned.failures)


def strong_and_light(given: Mapping[str, Any]) -> tuple[Flags | None, Flags | None]:
    """The flags of each, or None for one that is left out."""
    strong = one_model_flags(given)
    return strong if "model" in strong else None, _light_flags(strong, given)


def _light_flags(strong: Flags, given: Mapping[str, Any]) -> Flags | None:
    """The strong model's key is never sent to another server."""
    names = "model", "base_url", "api_key_env"
    own = {name: value for name in names if (value := given.get(f"light_{name}"))}
    if "model" not in own:
        if own or ("model" not in strong and "base_url" in strong):
            raise UsageError("A server or key is given for no model. Add --model or --light-model.")
        return None
    backends = {each.get("model", own["model"]).partition(":")[0] for each in (strong, own)}
    elsewhere = len(backends) > 1 or "base_url" in own
    apart = (*names, "options", "concurrency") if elsewhere else ()
    return {name: value for name, value in strong.items() if name not in apart} | own


def _summary(cleaned: Cleaned, out: Path, *, asked: bool) -> Iterator[str]:
    outcomes = cleaned.outcomes
    yield f"{counted(sum(outcomes.values()), 'item')}: {tally(outcomes)}."
    if cleaned.flags:
        yield f"Flags: {tally(cleaned.flags)}."
    if not asked:
        yield "No model checked the keys. Add --model to find those that are wrong."
    usable = counted(outcomes["kept"] + outcomes["repaired"], "item")
    yield f"Wrote {usable} to {out}, and every item's outcome and reason to {cleaned.ledger}."
    if cleaned.queue:
        yield (
            f"Next, write keep, repair or drop in {' and '.join(cleaned.sheets)}, and run this "
            f"command again.\nOr decide in the browser: cog review serve {cleaned.queue}"
        )
