"""What the routes share. None of it outlives a request, but for counters."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from attrs import evolve
from starlette.requests import Request

from cog_gen import Guard
from cog_gen.guarding.live import ATTEMPTS
from cog_serve import limits
from cog_serve.batching import Batcher
from cog_serve.errors import too_large
from cog_serve.metrics import Metrics
from cog_serve.proxy.log import ConversationLog
from cog_serve.proxy.upstream import Upstream
from cog_serve.settings import TIMEOUT, ServiceFlags, read_token
from cog_serve.threads import Threads
from cogcore.curricula import curriculum_ids
from cogcore.errors import UsageError, unknown_name
from cogcore.readers import read_items
from cogcore.scoring.check import CheckedItem, refuse_overwriting_inputs
from cogcore.scoring.scorer import Answered, logged_reply
from cogcore.scoring.turns import each_turn
from cogcore.settings.flags import ScoringFlags, among, read_flags
from cogcore.types.rows import Row

T = TypeVar("T")

_FOR_THE_PROXY = ("api_key_env", "observe", "log", "attempts", "timeout")


class Service:
    """Making one checks the flags and warms the grader up."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        # A grader or judge that asks a model would otherwise cache pupils' words on disk.
        self.flags = flags = read_flags({**given, "no_cache": True}, ServiceFlags)
        self.token = read_token()
        self.upstream = _upstream(flags)
        self.observes: bool = flags.get("observe", False)
        self.attempts: int = flags.get("attempts", ATTEMPTS)
        self.grade: int | None = flags.get("grade")
        self.timeout: float = flags.get("timeout", TIMEOUT)
        self.guard = Guard(**among(flags, ScoringFlags), fail_on=flags.get("fail_on", ()))
        self.curricula = curriculum_ids()
        refuse_overwriting_inputs(flags.get("log"), None, flags)
        self.log = ConversationLog(flags["log"]) if "log" in flags else None
        self.metrics = Metrics()
        self.banks = Threads("question banks", limits.BANKS, limits.BANKS)
        self._short = Threads("requests", 4, limits.REQUESTS)
        self._long = Threads("long texts", 1, limits.LONG_TEXTS_WAITING)
        self._checks = Batcher(self._short, self.check_rows)

    async def run(self, characters: int, work: Callable[[], T]) -> T:
        """`work` reads a text of about this length."""
        return await (self._long if characters > limits.LONG_TEXT else self._short).run(work)

    async def check(self, row: Row, size: int) -> list[CheckedItem]:
        """A row that may be slow goes alone, since a slow batch is checked twice."""
        settings = self.guard.scorer.settings
        if size <= limits.BATCHED_BYTES and not (settings.grader_model or settings.judge_model):
            return await self._checks.run(row)
        length = len(text) if isinstance(text := row.get("response"), str) else size
        return (await self.run(length, lambda: self.check_rows([row])))[0]

    def check_rows(self, rows: Sequence[Row]) -> list[list[CheckedItem]]:
        """For each row, its reply or the tutor's turns, with their results."""
        replies = [self._replies(row) for row in rows]
        checks = iter(self.guard.scorer.check([each for turns in replies for each in turns]))
        return [[(each.item, next(checks)) for each in turns] for turns in replies]

    def _replies(self, row: Row) -> list[Answered]:
        (item,) = read_items([row], need="response or solution", shared_ids=True)
        item = evolve(item, curriculum=self.curriculum_id(item.curriculum), solutions=())
        turns = list(each_turn([item]))
        if not turns:
            raise UsageError("The conversation has no assistant turn with any text.")
        for turn in turns:
            check_length(turn.response or "")
        target = item.grade or self.grade
        return [Answered.of(each, logged_reply(each), target) for each in turns]

    def clients_key(self, request: Request) -> str | None:
        """What a client gave for the upstream. The service's own token is never passed on."""
        return None if self.token else request.headers.get("authorization")

    def curriculum_id(self, name: str | None) -> str | None:
        """A request may name installed curricula, and never a file. --curriculum wins."""
        if not name or "curriculum" in self.flags:
            return None
        ids = name.lower().split("+")
        if unknown := [id for id in ids if id not in self.curricula]:
            raise unknown_name("curriculum", unknown[0][:100], self.curricula)
        return name.lower()


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def check_length(reply: str) -> None:
    if len(reply) > limits.REPLY_CHARACTERS:
        raise too_large("The response", f"{limits.REPLY_CHARACTERS:,} characters")


def _upstream(flags: Mapping[str, Any]) -> Upstream | None:
    if "base_url" in flags or "model" in flags:
        return Upstream(flags)
    for name in (name for name in _FOR_THE_PROXY if name in flags):
        raise UsageError(f"--{name.replace('_', '-')} is for the proxy. Give --base-url too.")
    return None
