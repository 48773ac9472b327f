"""One model, set up from the flags of `cog run`, for the commands that steer it outside a run."""

import asyncio
from collections.abc import Mapping
from typing import Any

from cog_gen.explaining.attempts import LoopResult
from cog_gen.explaining.loop import search
from cog_gen.explaining.pupil import Pupil
from cog_gen.prompts import prompt
from cogcore.backend import build_backend
from cogcore.engine import Case, Client, Problem
from cogcore.engine.decoding import Decoding
from cogcore.errors import UsageError
from cogcore.runs.from_flags import settings_in_trained_format
from cogcore.scoring.scorer import Scorer
from cogcore.settings.flags import (
    DecoderFlags,
    EffortFlags,
    ModelFlags,
    PromptFlags,
    QuietFlags,
    ScoringFlags,
    read_flags,
)
from cogcore.types import Item, Request


class SessionFlags(ModelFlags, DecoderFlags, PromptFlags, ScoringFlags, QuietFlags):
    pass


class ExplainFlags(EffortFlags, SessionFlags):
    pass


class ModelSession:
    def __init__(self, flags: Mapping[str, Any]) -> None:
        self.flags = read_flags(flags, ExplainFlags)
        self.settings = settings_in_trained_format({}, self.flags)
        if len(self.settings.models) > 1:
            raise UsageError("Give one model. To compare several, use cog run.")
        (chosen,) = self.settings.models.values()
        self.model = chosen.model
        self.scorer = Scorer(self.settings.scoring)
        self.client = Client(
            self.model,
            cache=self.settings.scoring.cache,
            concurrency=chosen.concurrency,
            format=self.settings.scoring.format,
        )
        self.decoding = Decoding(
            self.model.spec,
            build_backend(self.model),
            self.settings.decoder,
            self.settings.strength,
        )

    def request(self, item: Item, grade: int | None) -> Request:
        """What the task `grade` would ask, or with no grade the task `unconstrained`."""
        case = Case(item, self.scorer.curriculum(item), self.settings.prompting, tuple)
        asked = prompt("grade" if grade else "unconstrained", case, grade)
        return Request(asked.messages, self.model.sampling)

    async def search(self, item: Item, pupil: Pupil, request: Request) -> LoopResult:
        """The explain loop, starting from `request`."""
        effort, submit = self.settings.effort, self.client.submit
        problem = Problem(item, pupil.grade, request, self.scorer, self.decoding, effort)
        return await search(problem, pupil, lambda each: asyncio.wrap_future(submit(each)))
