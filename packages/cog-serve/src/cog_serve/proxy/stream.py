"""A reply that is streamed."""

from collections.abc import AsyncIterator

from cog_serve.proxy.chunks import choice_of, text_of
from cog_serve.proxy.release import Release
from cog_serve.proxy.turn import ProxiedTurn, check_length
from cog_serve.proxy.upstream import Answer, dropped, malformed
from cogcore.types.rows import Row

_ENVELOPE = ("id", "object", "created", "model", "system_fingerprint", "service_tier")


async def observed_chunks(turn: ProxiedTurn, answer: Answer) -> AsyncIterator[Row]:
    """Each chunk at once and as it came."""
    text = ""
    async for chunk in _chunks(answer):
        yield chunk
        if chunk.get("error"):
            return
        text += text_of(choice_of(chunk).get("delta"))
        check_length(text)
    await turn.allows(text)
    turn.record(text)


class GuardedStream:
    """Holds text until it is judged. Everything else in a chunk goes on at once."""

    def __init__(self, turn: ProxiedTurn, answer: Answer) -> None:
        self._turn, self._answer = turn, answer
        self._release = Release()
        self._envelope: Row = {}
        self._replacement = ""
        self._is_calling = False

    async def chunks(self) -> AsyncIterator[Row]:
        async for chunk in _chunks(self._answer):
            if chunk.get("error"):
                yield chunk
                return
            self._envelope |= {name: chunk[name] for name in _ENVELOPE if name in chunk}
            async for each in self._passed_on(chunk):
                yield each
            if self._release.is_stopped and not self._replacement:
                self._answer.drop()
                async for each in self._in_place_of_the_rest():
                    yield each
                break
        self._turn.record(self._release.sent + self._replacement)

    async def _passed_on(self, chunk: Row) -> AsyncIterator[Row]:
        if not (choice := choice_of(chunk)):
            yield chunk | (self._turn.usage(chunk) if chunk.get("usage") else {})
            return
        self._release.add(text_of(choice.get("delta")))
        check_length(self._release.text)
        delta = {name: cell for name, cell in (choice.get("delta") or {}).items() if cell}
        delta.pop("content", None)
        if role := delta.pop("role", None):
            yield self._chunk({"role": role, "content": ""})
        # A tool call ends the text before it, and must not be cut short by dropping the request.
        self._is_calling |= "tool_calls" in delta or "function_call" in delta
        finish = choice.get("finish_reason")
        if text := await self._text_to_send(at_end=bool(finish) or self._is_calling):
            yield self._chunk(text)
        if finish:
            yield self._last(chunk, choice | {"delta": delta})
        elif delta:
            yield self._chunk(delta)

    async def _text_to_send(self, *, at_end: bool) -> Row | None:
        release = self._release
        if release.is_stopped or (judged := release.to_judge(at_end=at_end)) is None:
            return None
        judgement = await self._turn.judge(judged, len(judged if at_end else release.sent))
        text = release.decide(judged, judgement, at_end=at_end)
        if release.is_stopped and at_end:
            return await self._replace(is_whole=True)
        return {"content": text} if text else None

    async def _in_place_of_the_rest(self) -> AsyncIterator[Row]:
        yield self._chunk(await self._replace(is_whole=False))
        yield self._last(self._envelope, {"index": 0, "delta": {}})
        options = self._turn.body.get("stream_options")
        wants_usage = isinstance(options, dict) and options.get("include_usage")
        if wants_usage and (usage := self._turn.usage({})):
            yield self._envelope | {"choices": []} | usage

    async def _replace(self, *, is_whole: bool) -> Row:
        self._replacement = await self._turn.replacement(self._release.sent, is_whole=is_whole)
        return self._turn.carrying(self._replacement)

    def _last(self, chunk: Row, choice: Row) -> Row:
        if self._replacement and not self._is_calling:
            choice = choice | {"finish_reason": "stop"}
        usage = self._turn.usage(chunk) if chunk.get("usage") else {}
        return chunk | {"choices": [choice], "cog": self._turn.verdict()} | usage

    def _chunk(self, delta: Row) -> Row:
        return self._envelope | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}


async def _chunks(answer: Answer) -> AsyncIterator[Row]:
    """They include a finish reason or an error, or else an error is raised."""
    if not answer.is_stream:
        yield _as_chunk(await answer.json())
        return
    last: Row = {}
    is_finished = False
    async for chunk in answer.events():
        if chunk is None:
            if not is_finished:
                yield last | {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}
            return
        last = {name: chunk[name] for name in _ENVELOPE if name in chunk}
        is_finished |= bool(choice_of(chunk).get("finish_reason"))
        yield chunk
    if not is_finished:
        raise dropped()


def _as_chunk(completion: Row) -> Row:
    """For a server that does not stream."""
    if completion.get("error"):
        return completion
    choice = choice_of(completion)
    if not isinstance(message := choice.get("message"), dict):
        raise malformed("no message")
    if calls := message.get("tool_calls"):
        message = message | {"tool_calls": [{"index": n} | call for n, call in enumerate(calls)]}
    only = {"index": 0, "delta": message, "finish_reason": choice.get("finish_reason") or "stop"}
    return completion | {"object": "chat.completion.chunk", "choices": [only]}
