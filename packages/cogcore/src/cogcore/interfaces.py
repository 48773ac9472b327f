"""What plugins implement. `hookspecs` says how each is registered."""

from collections.abc import Sequence
from typing import Protocol

from cogcore.types import Assessment, Submission, Verdict, Work


class Grader(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the same text could be graded differently."""

    def assess(self, works: Sequence[Work]) -> list[Assessment]:
        """One assessment for each work, in order."""


class Checker(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the same reply could get another verdict."""

    def check(self, submissions: Sequence[Submission]) -> list[Verdict]:
        """One verdict for each submission, in order."""

    def key_fault(self, submission: Submission) -> str | None:
        """Why the submission's key cannot be read, or None if it can. Ignores the response."""
