"""The dialogue grader: a model summarises a solution, then descends the curriculum's layers."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from cog_kg.graders.dialogue import Dialogue
from cog_kg.prompting import fingerprint
from cogcore.engine import Client, Failure
from cogcore.errors import IncompleteError, UsageError
from cogcore.terminal import warn
from cogcore.types import Assessment, Request, Sampling, Scoring, Work

T = TypeVar("T")


class LLMGrader:
    def __init__(self, settings: Scoring) -> None:
        if settings.grader_model is None:
            raise UsageError(
                f"The {settings.grader} grader needs a model. Give one, such as "
                "--grader-model openai:gpt-4o-mini (with --judge-url for your own server)."
            )
        self._model = settings.grader_model
        self._client = Client(self._model, cache=settings.cache)

    @property
    def version(self) -> str:
        return f"llm-{fingerprint('grader_')}-{self._model.spec}"

    def assess(self, works: Sequence[Work]) -> list[Assessment]:
        """Each turn of every dialogue goes out in one batch."""
        opened = [each for each in map(Dialogue.opened, dict.fromkeys(works)) if each.lines]
        faults: list[str] = []
        narrowed = self._turn(opened, Dialogue.asking_subfields, Dialogue.with_subfields, faults)
        going = [each for each in narrowed.values() if each.candidates]
        found = self._turn(going, Dialogue.asking_points, Dialogue.assessment, faults)
        if faults:
            warn(
                f"{self._model.spec} gave no usable choice for {len(faults):,} of "
                f"{len(opened):,} solutions, so it found no points in them. The first fault: "
                f"{faults[0]} A stronger --grader-model may do better."
            )
        return [found.get(work, Assessment()) for work in works]

    def _turn(
        self,
        dialogues: Sequence[Dialogue],
        ask: Callable[[Dialogue, Sampling], Request],
        read: Callable[[Dialogue, Any], T],
        faults: list[str],
    ) -> dict[Work, T]:
        """The answers that can be used. Why the others cannot is added to `faults`."""
        requests = [ask(each, self._model.sampling) for each in dialogues]
        answers = self._client.ask_structured(
            requests, lambda value, at: read(dialogues[at], value)
        )
        failures = [each for each in answers if isinstance(each, Failure)]
        if errors := [each.reason for each in failures if each.request_failed]:
            raise IncompleteError(
                f"{len(errors):,} of the requests to the grader's model {self._model.spec} "
                f"failed: {errors[0]}\nRun the same command again to retry them."
            )
        faults += [each.reason for each in failures]
        answered = zip(dialogues, answers, strict=True)
        return {each.work: answer for each, answer in answered if not isinstance(answer, Failure)}
