"""A reply that is not streamed."""

from cog_serve.proxy.chunks import choice_of, text_of
from cog_serve.proxy.turn import ProxiedTurn
from cog_serve.proxy.upstream import malformed
from cogcore.types.rows import Row


async def checked_completion(turn: ProxiedTurn, completion: Row) -> Row:
    if completion.get("error"):
        return completion
    choice = choice_of(completion)
    if not choice.get("message"):
        raise malformed("no message")
    text = text_of(choice["message"])
    if not (await turn.allows(text) or turn.service.observes):
        text = await turn.replacement("", is_whole=True)
        completion = completion | {"choices": [_with(text, choice, turn)]} | turn.usage(completion)
    turn.record(text)
    return completion | {"cog": turn.verdict()}


def _with(text: str, choice: Row, turn: ProxiedTurn) -> Row:
    """The draft's reasoning and annotations go with it. Its tool calls stay."""
    old = choice["message"]
    calls = {name: old[name] for name in ("tool_calls", "function_call") if old.get(name)}
    message = {"role": "assistant", "content": None, **calls, **turn.carrying(text)}
    finish = choice.get("finish_reason") if calls else "stop"
    return {"index": 0, "message": message, "finish_reason": finish}
