"""`cog kg build`."""

from pathlib import Path
from typing import Annotated, Unpack

from cog_kg.cli.options import Force, Grade, refuse_unless_forced
from cog_kg.curriculum.drafting.case import holds_case, read_case
from cog_kg.curriculum.drafting.document import read_document
from cog_kg.curriculum.drafting.draft import as_draft, drafted
from cog_kg.curriculum.drafting.triples import holds_triples, read_triples
from cog_kg.curriculum.yaml_file import SUFFIXES
from cogcore.engine.one_model import one_client
from cogcore.errors import UsageError
from cogcore.files import refuse_overwrite, write_text
from cogcore.settings import Flag
from cogcore.settings.flags import ModelFlags
from cogcore.settings.models import one_model_flags
from cogcore.terminal import counted, say


def build(
    source: Path,
    *,
    out: Annotated[Path, Flag("A .yaml file.")],
    force: Force = False,
    grade: Annotated[Grade, Flag("For what the source gives no grade.", "N")] = None,
    **flags: Unpack[ModelFlags],
) -> None:
    """Draft a curriculum, and propose skills for each point.

    SOURCE is a CASE package or a CogBench cakg.json, which need no model, or a standards document
    as text.
    """
    refuse_overwrite(out, source)
    if out.suffix.lower() not in SUFFIXES:
        raise UsageError(f"A draft is YAML, so the name {out} should end in .yaml.")
    refuse_unless_forced(out, force)
    if holds_case(source):
        points = read_case(source, grade)
    elif holds_triples(source):
        points = read_triples(source)
    else:
        with one_client(one_model_flags(flags)) as client:
            points = read_document(source, client, grade)
    draft = drafted(points, source, out.stem)
    write_text(out, as_draft(draft))
    skilled = sum(bool(point.skills) for point in draft.points.values())
    say(f"Wrote {counted(len(draft.entries), 'point')} to {out}, {skilled:,} with skills.")
    say(f"Review it before grading with it: cog kg show {out} --skills")
