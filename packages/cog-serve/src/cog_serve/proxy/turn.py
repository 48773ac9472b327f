"""One request to the proxy: its pupil, the verdict on the model's draft, and what replaced it."""

import asyncio
import tomllib
from collections import Counter
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any, Literal
from urllib.parse import unquote
from uuid import uuid4

from starlette.requests import Request

from cog_gen.guarding.policy import Policy
from cog_gen.guarding.review import Review
from cog_serve import limits
from cog_serve.errors import HttpError
from cog_serve.messages import request_object
from cog_serve.proxy.judgement import Judgement, judge
from cog_serve.proxy.revision import Continuation, revise, token_counts
from cog_serve.proxy.upstream import malformed
from cog_serve.service import service_of
from cogcore.errors import UsageError
from cogcore.readers.language import language_of_words
from cogcore.types import Checked
from cogcore.types.rows import Row, to_row

Action = Literal["passed", "revised", "fallback", "observed"]

_IN_HEADERS = ("grade", "curriculum", "unit", "term", "language", "answer")
# Each would carry a reply's words past the check.
_UNGUARDABLE = ("logprobs", "audio", "return_token_ids")
# LiteLLM's proxy can be told to call these instead.
_ANOTHER_SERVER = ("base_url", "api_base")
_FALLBACKS = tomllib.loads((files(__package__) / "fallback.toml").read_text("utf-8"))


class ProxiedTurn:
    """Making one reads and checks the request, so do it off the event loop."""

    def __init__(self, request: Request) -> None:
        self.service = service = service_of(request)
        self.clients_key = service.clients_key(request)
        self.body = request_object(request.state.body)
        _check_settings(self.body, is_guarded=not service.observes)
        self._pupil = self._about_the_pupil(request)
        self._policy = service.guard.policy(self.body["messages"], **self._pupil)
        self._draft, self._checked = "", Checked(id="")
        self._revision_tokens: Counter[str] = Counter()
        self.action: Action = "observed" if service.observes else "passed"

    async def judge(self, draft: str, since: int) -> Judgement:
        """`draft` is as much of the model's reply as has arrived."""

        def check() -> Judgement:
            policy = self._policy_for(draft)
            self._policy, self._draft, self._checked = policy, draft, policy.check(draft)
            return judge(policy, draft, self._checked, since)

        check_length(draft)
        return await self.service.run(len(draft), check)

    async def allows(self, reply: str) -> bool:
        return await self.judge(reply, len(reply)) == "allowed"

    async def replacement(self, sent: str, *, is_whole: bool) -> str:
        """What follows `sent`, in place of the rest of the draft that was not allowed."""
        policy, draft, checked = self._policy, self._draft, self._checked

        def start() -> Review | Continuation:
            if is_whole and not sent:
                return Review(policy, draft)
            return Continuation(policy, sent, draft, checked)

        review = await self.service.run(len(draft), start)
        ends = asyncio.get_running_loop().time() + self.service.timeout
        self._revision_tokens = await revise(
            self.service, review, self.body, self.clients_key, ends
        )
        self.action = "revised" if review.ok else "fallback"
        if not review.ok:
            return self._fallback(sent)
        return review.result().response if isinstance(review, Review) else review.text

    def carrying(self, replacement: str) -> Row:
        """A client that asked for JSON could not parse the fallback, so it comes as a refusal."""
        format = self.body.get("response_format")
        wants_json = isinstance(format, dict) and format.get("type", "text") != "text"
        return {"refusal" if wants_json and self.action == "fallback" else "content": replacement}

    def usage(self, completion: Row) -> Row:
        """What the upstream reported, with the tokens of any revisions added."""
        total = token_counts(completion)
        total.update(self._revision_tokens)
        given = completion.get("usage")
        return {"usage": (given if isinstance(given, dict) else {}) | total} if total else {}

    def verdict(self) -> Row:
        """On the draft. It quotes nothing, since it goes to the client."""
        return {
            "action": self.action,
            "placement": self._checked.placement,
            "above": list(self._checked.above),
            "findings": sorted({each.kind for each in self._checked.findings}),
        }

    def record(self, sent: str) -> None:
        service = self.service
        service.metrics.replies.labels(self.action).inc()
        if self._draft.strip():
            service.metrics.count_verdict("proxy", self._checked)
            if service.log:
                service.log.add(self._log_row(sent))

    def _about_the_pupil(self, request: Request) -> Any:
        """Takes the grade out of `metadata`, which many servers refuse."""
        given = {name: request.headers.get(f"x-cog-{name}") for name in _IN_HEADERS}
        pupil: Row = {name: unquote(value) for name, value in given.items() if value}
        metadata = self.body.get("metadata")
        if isinstance(metadata, dict) and "grade" in metadata:
            pupil.setdefault("grade", metadata.pop("grade"))
            if not metadata:
                del self.body["metadata"]
        if pupil.get("grade") is None:
            pupil["grade"] = self.service.grade
        if pupil["grade"] is None:
            advice = "Send the header X-Cog-Grade or metadata.grade, or start with --grade."
            raise HttpError(400, "no_grade", f"The pupil's grade is missing. {advice}")
        return pupil | {"curriculum": self.service.curriculum_id(pupil.get("curriculum"))}

    def _policy_for(self, draft: str) -> Policy:
        """The draft helps to tell the language, and so the curriculum."""
        return self.service.guard.policy(self._policy.item.messages, draft, **self._pupil)

    def _fallback(self, sent: str) -> str:
        item = self._policy.item
        said = " ".join(each.content for each in item.messages[::-1] if each.role == "user")
        language = ("language" not in self._pupil and language_of_words(said)) or item.language
        gap = "\n\n" if sent and not sent.endswith("\n") else ""
        return f"{gap}{_FALLBACKS[language]}"

    def _log_row(self, sent: str) -> Row:
        assert self.service.upstream
        return to_row(self._policy.item) | {
            "id": uuid4().hex,
            "response": self._draft,
            "model": self.service.upstream.model or self.body.get("model"),
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "cog": self.verdict() | ({} if sent == self._draft else {"sent": sent}),
        }


def check_length(reply: str) -> None:
    if len(reply) > limits.REPLY_CHARACTERS:
        raise malformed(f"a reply of over {limits.REPLY_CHARACTERS:,} characters")


def _check_settings(body: Row, *, is_guarded: bool) -> None:
    if not (isinstance(body.get("messages"), list) and body["messages"]):
        raise UsageError("messages should be a list of at least one message.")
    for name in (name for name in _ANOTHER_SERVER if name in body):
        raise UsageError(f"A request cannot name a server of its own. Leave out {name}.")
    if body.get("n") not in (None, 1):
        raise UsageError("One reply is checked for each request. Leave out n.")
    for name in (name for name in _UNGUARDABLE if is_guarded and body.get(name)):
        raise UsageError(f"{name} would carry words that were not checked. Leave it out.")
