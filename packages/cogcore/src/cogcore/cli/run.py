"""`cog run`."""

from pathlib import Path
from typing import Annotated, Any, Unpack

import cogcore
from cogcore.cli.options import AsJson
from cogcore.errors import UsageError
from cogcore.settings import Flag
from cogcore.settings.config_file import is_pipeline
from cogcore.settings.flags import RunFlags


def run(
    config: Annotated[Path | None, Flag(metavar="[FILE.toml]")] = None,
    *,
    dry_run: Annotated[bool, Flag("Show the requests, cost and a prompt. Ask nothing.")] = False,
    variables: Annotated[
        dict[str, Any] | None, Flag("Change one of a pipeline's [vars].", "NAME=VALUE", "--set")
    ] = None,
    as_json: AsJson = False,
    **flags: Unpack[RunFlags],
) -> None:
    """Ask models, then check, grade, score and report.

    The same command again resumes the run. Flags override the settings in FILE.toml.

    A FILE.toml with [[steps]] is a pipeline, and takes --set, --out, --dry-run, --no-cache, --quiet
    and --json. Steps whose inputs have not changed are skipped.

    Exit status: 0 done, 1 a gate failed, 2 bad input, 3 incomplete.
    """
    # These import the grader, which --help has no need of.
    from cogcore.cli.pipeline_output import show_pipeline
    from cogcore.cli.run_output import show_estimate, show_outcome

    if config and is_pipeline(config):
        show_pipeline(config, variables or {}, {**flags, "dry_run": dry_run}, as_json=as_json)
    elif variables:
        raise UsageError("--set changes a pipeline's [vars]. For one run, give the flag itself.")
    elif dry_run:
        show_estimate(cogcore.run(config, dry_run=True, **flags), as_json=as_json)
    else:
        show_outcome(lambda: cogcore.run(config, **flags), as_json=as_json)
