"""The guard's entry points, and the deadline that they keep."""

import asyncio
import os
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from threading import Lock
from typing import Annotated, Any, Self, Unpack

from cog_gen.explaining.pupil import pupil_for
from cog_gen.guarding.policy import Policy
from cog_gen.guarding.review import Guarded, Review
from cog_gen.guarding.turn import Messages, TurnSettings, item_for, seconds_for
from cog_kg.curriculum.credit import extra_skills
from cog_kg.skills import skill_index
from cogcore.engine import Client
from cogcore.errors import CogError, unknown_name
from cogcore.scoring.scorer import Scorer
from cogcore.settings import whole
from cogcore.settings.flags import ModelOptions, ModelSpec, Names, ScoringFlags, read_flags
from cogcore.settings.models import model_from, one_model_flags, scoring_from
from cogcore.types import Reply

ATTEMPTS = 2

_WARM_UPS = (
    ("I tried two plus 3 = 5.", "Let x be the number. Then $2x + \\frac{1}{2} = 7$. And x?"),
    ("我算出二十加三等于二十三。", "设这个数为x，则2x＋1/2＝7。三分之一的x是多少？"),
)
_TOO_LATE = "No revision came within the deadline."
_MOST_KEPT = 32
_kept: dict[str, "Guard"] = {}
_keeping = Lock()


class GuardFlags(ModelOptions, ScoringFlags, total=False):
    fail_on: Names
    model: ModelSpec
    attempts: Annotated[int, whole(1, 100)]


def guard(messages: Messages, draft: str, **settings: Any) -> Guarded:
    """Checks `draft`, the tutor's reply to `messages`. Show `response` only if it is `ok`.

    The keywords are those of `Guard` and of `Guard.check`, of which `grade` is needed.
    """
    started = time.monotonic()
    kept, turn = _guard_for(settings)
    return kept.check(messages, draft, **_with_time_left(turn, started))


async def aguard(messages: Messages, draft: str, **settings: Any) -> Guarded:
    """`guard`, without holding up the event loop."""
    started = time.monotonic()
    kept, turn = await asyncio.to_thread(_guard_for, settings)
    return await kept.acheck(messages, draft, **_with_time_left(turn, started))


class Guard:
    """Make one when the process starts: that is the warm-up. Threads and tasks can share it.

    It stops a draft that is above the pupil, has a false step, or has a finding of a kind in
    `fail_on`. With a `model`, that is revised, up to `attempts` times. The other keywords are
    flags of `cog run`.
    """

    def __init__(self, *, warm_up: bool = True, **settings: Any) -> None:
        flags = read_flags(settings, GuardFlags)
        self._attempts = flags.get("attempts", ATTEMPTS)
        self.scorer = Scorer(scoring_from(flags))
        self._fail_on = frozenset(["false_step", *flags.get("fail_on", ())])
        for kind in self._fail_on - self.scorer.inspectors.keys():
            raise unknown_name("kind of finding", kind, self.scorer.inspectors)
        self._client = _client(flags) if "model" in flags else None
        if warm_up:
            self._warm_up()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._client:
            self._client.close()

    def check(self, messages: Messages, draft: str, **turn: Unpack[TurnSettings]) -> Guarded:
        ends = time.monotonic() + seconds_for(turn)
        review = self._review(messages, draft, **turn)
        for asked in self._revisions(review, ends):
            try:
                wait([asked], ends - time.monotonic())
            finally:
                asked.cancel()
        return review.result()

    async def acheck(self, messages: Messages, draft: str, **turn: Unpack[TurnSettings]) -> Guarded:
        ends = time.monotonic() + seconds_for(turn)
        review = await asyncio.to_thread(lambda: self._review(messages, draft, **turn))
        for asked in self._revisions(review, ends):
            # Cancelling the wrapper, at the deadline or with the caller, cancels the request.
            with suppress(TimeoutError, CogError):
                await asyncio.wait_for(asyncio.wrap_future(asked), ends - time.monotonic())
        return review.result()

    def policy(self, messages: Messages, draft: str = "", **turn: Unpack[TurnSettings]) -> Policy:
        """For checking texts without revising them. Any `draft` helps to tell the language."""
        item = item_for(messages, draft, turn)
        exceptions = turn.get("met", ()), turn.get("not_met", ())
        pupil = pupil_for(self.scorer, item, item.grade or 0, *exceptions)
        return Policy(self.scorer, item, pupil, self._fail_on)

    def _warm_up(self) -> None:
        """The grader otherwise loads each curriculum on meeting it."""
        for said, draft in _WARM_UPS:
            messages = [{"role": "user", "content": said}]
            curriculum = self.policy(messages, draft, grade=1).pupil.curriculum
            skill_index(extra_skills(curriculum)).compile()
            self._review(messages, draft, grade=1)

    def _review(self, messages: Messages, draft: str, **turn: Unpack[TurnSettings]) -> Review:
        return Review(self.policy(messages, draft, **turn), draft)

    def _revisions(self, review: Review, ends: float) -> Iterator[Future[Reply]]:
        """Each request, for the caller to wait on in its own way until the deadline."""
        for _ in range(self._attempts):
            if review.ok or self._client is None:
                return
            if time.monotonic() >= ends:
                review.failure = review.failure or _TOO_LATE
                return
            asked = self._client.submit(review.next_request(self._client.model.sampling))
            yield asked
            if failure := _failure(asked):
                review.failure = failure
                return
            review.consider(asked.result())


def _failure(asked: Future[Reply]) -> str | None:
    """A pupil is waiting, so a server that refuses is reported and never raised."""
    if asked.cancelled() or not asked.done():
        return _TOO_LATE
    error = asked.exception()
    if isinstance(error, CogError) or asked.result().finish == "error":
        return f"The request failed: {error or asked.result().error}"
    return None


def _client(flags: Mapping[str, Any]) -> Client:
    """With no cache: pupils' words are not written to disk."""
    flags = one_model_flags({**flags, "models": [flags["model"]]})
    return Client(model_from(flags), cache=False, concurrency=flags.get("concurrency"))


def _guard_for(settings: Mapping[str, Any]) -> tuple[Guard, Any]:
    """One is kept for each set of settings, so that only the first call pays to make it."""
    of_turn = TurnSettings.__annotations__.keys() - {"curriculum"}
    turn = {name: value for name, value in settings.items() if name in of_turn}
    fixed = {name: settings[name] for name in sorted(settings.keys() - turn.keys())}
    # A first call that has a deadline to keep leaves the warm-up to happen bit by bit.
    fixed.setdefault("warm_up", fixed.get("model") is None)
    key = repr(fixed)
    with suppress(KeyError, OSError, TypeError):  # An edited file needs a new guard.
        key += str(os.stat(fixed["corrections"]).st_mtime_ns)
    with _keeping:
        kept = _kept[key] = _kept.pop(key) if key in _kept else Guard(**fixed)
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return kept, turn


def _with_time_left(turn: TurnSettings, started: float) -> TurnSettings:
    """Making the guard, on a first call, comes out of the deadline too."""
    return {**turn, "deadline": max(0.0, started + seconds_for(turn) - time.monotonic())}
