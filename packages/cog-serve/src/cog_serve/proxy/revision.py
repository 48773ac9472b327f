"""Asks the upstream to replace what was stopped, and checks what it offers."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from functools import partial

from attrs import asdict

from cog_gen.guarding.policy import Policy
from cog_gen.guarding.review import Review
from cog_kg.prompting import render_from
from cog_serve import limits
from cog_serve.errors import HttpError
from cog_serve.proxy.chunks import choice_of, text_of
from cog_serve.service import Service
from cogcore.readers.language import language_of_words
from cogcore.types import Checked, Reply, Request, Sampling
from cogcore.types.rows import Row

_NOT_FOR_A_REVISION = frozenset(
    "stream stream_options tools tool_choice parallel_tool_calls functions function_call".split()
)
_TOKEN_COUNTS = ("prompt_tokens", "completion_tokens", "total_tokens")


class Continuation:
    """As the guard's `Review`, for a draft that was cut short or partly sent."""

    def __init__(self, policy: Policy, sent: str, draft: str, checked: Checked) -> None:
        self._policy, self._sent, self._draft = policy, sent, draft
        self._faults = policy.faults(draft, checked)
        self.text = ""
        """What follows `sent`, once a revision has passed."""
        self.failure: str | None = None

    @property
    def ok(self) -> bool:
        return bool(self.text)

    def next_request(self, sampling: Sampling) -> Request:
        item = self._policy.item
        hint = "gives_answer" in self._policy.fail_on
        notes = {"sent": self._sent.strip(), "faults": self._faults, "hint": hint}
        note = render_from(__package__, "continue", item.language, notes | {"grade": item.grade})
        return self._policy.request(note, sampling)

    def consider(self, reply: Reply) -> None:
        """It passes only if the whole message does, with what was already sent."""
        text = reply.text.strip().removeprefix(self._sent.strip()).strip()
        if text and self._sent[-1:].isascii() and self._sent[-1:].strip():
            text = f" {text}"
        checked = self._policy.check(self._sent + text)
        languages = {language_of_words(self._draft), language_of_words(text)} - {None}
        if not self._policy.allows(checked):
            self._faults = self._policy.faults(self._sent + text, checked)
        elif reply.finish == "stop" and len(languages) < 2 and checked.status != "wrong":
            self.text = text


async def revise(
    service: Service,
    review: Review | Continuation,
    settings: Mapping[str, object],
    clients_key: str | None,
    ends: float,
) -> Counter[str]:
    """Until a revision passes, or the event loop's clock reaches `ends`. Gives the tokens used."""
    kept = {name: value for name, value in settings.items() if name not in _NOT_FOR_A_REVISION}
    used: Counter[str] = Counter()
    try:
        for _ in range(service.attempts):
            if review.ok:
                break
            messages = [asdict(each) for each in review.next_request(Sampling()).messages]
            async with asyncio.timeout_at(ends):
                completion = await _complete(service, kept | {"messages": messages}, clients_key)
            used.update(token_counts(completion))
            reply = _reply_in(completion)
            await service.run(len(reply.text), partial(review.consider, reply))
    except TimeoutError:
        review.failure = "No revision came within the deadline."
    except HttpError as error:
        review.failure = f"The request failed: {error}"
    return used


def token_counts(completion: Row) -> Counter[str]:
    usage = completion.get("usage")
    given = usage.items() if isinstance(usage, dict) else ()
    return Counter({name: n for name, n in given if name in _TOKEN_COUNTS and isinstance(n, int)})


async def _complete(service: Service, body: Row, clients_key: str | None) -> Row:
    assert service.upstream
    async with service.upstream.request("chat/completions", body, clients_key) as answer:
        if answer.status != 200:
            raise HttpError(502, "upstream_error", f"The model's server said {answer.status}.")
        return await answer.json()


def _reply_in(completion: Row) -> Reply:
    choice = choice_of(completion)
    text = text_of(choice.get("message"))
    is_whole = choice.get("finish_reason") != "length" and len(text) <= limits.REPLY_CHARACTERS
    return Reply(text[: limits.REPLY_CHARACTERS], "stop" if is_whole else "length")
