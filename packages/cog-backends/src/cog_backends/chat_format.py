"""The OpenAI chat format, which litellm and chat templates use too."""

import json
import re
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from cog_backends.sampling import settings_of
from cogcore.backend import TransientError
from cogcore.types import Reply, Request
from cogcore.types.finish_reasons import is_cut_off, is_refusal, is_server_error

_LARGEST_BIAS = 100.0
_MID_SENTENCE = re.compile("[ ,:;，：；a-z]")


def chat_messages(request: Request) -> list[dict[str, str]]:
    return [{"role": message.role, "content": message.content} for message in request.messages]


def chat_body(request: Request, *, with_schema: bool) -> dict[str, Any]:
    body = {"messages": chat_messages(request), **settings_of(request)}
    if request.json_schema and with_schema:
        schema = {"name": "reply", "strict": True, "schema": request.json_schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    if biases := body.get("logit_bias"):
        body["logit_bias"] = {
            str(token): max(-_LARGEST_BIAS, min(bias, _LARGEST_BIAS))
            for token, bias in biases.items()
        }
    return body


def prefill_fields(request: Request) -> dict[str, Any]:
    """llama.cpp goes on from a last turn of the assistant's, and vLLM does when it is told to."""
    if not request.opening:
        return {}
    messages = [*chat_messages(request), {"role": "assistant", "content": request.opening}]
    told = {"continue_final_message": True, "add_generation_prompt": False, "echo": True}
    return {"messages": messages, **told}


def with_opening(reply: Reply, request: Request) -> Reply:
    """Puts the opening back where a server sent only the rest, which starts mid-sentence."""
    if not request.opening or not _MID_SENTENCE.match(reply.text):
        return reply
    return evolve(reply, text=f"{request.opening}{' ' * reply.text[0].isalpha()}{reply.text}")


def read_completion(body: Any) -> Reply:
    try:
        choice = body["choices"][0]
        finish = choice.get("finish_reason")
        # Gemini sends no message when its filter, or reasoning, has left no text.
        message: Any = choice.get("message") or ({} if is_cut_off(finish) else None)
        text, reasoning = _read_message(message)
    except (LookupError, TypeError, AttributeError):
        raise TransientError(
            "The server's response is not a chat completion. If that keeps happening, check the "
            "base URL, which usually ends in /v1."
        ) from None
    if is_server_error(finish):
        raise TransientError(f"The server failed during its reply ({finish}).")
    return Reply(
        text=text,
        finish="length" if is_cut_off(finish) else "stop",
        reasoning=reasoning,
        input_tokens=_tokens(body, "prompt_tokens"),
        output_tokens=_output_tokens(body),
        refused=is_refusal(finish) or bool(message.get("refusal")),
    )


def error_message(body: Any) -> str:
    """The words of an error body, in whichever of the usual shapes it comes."""
    if isinstance(body, list) and body:
        return "; ".join(map(error_message, body[:5]))
    if not isinstance(body, dict):
        return str(body)
    if inner := body.get("error") or body.get("detail"):
        return error_message(inner)
    if not body.get("message"):
        return json.dumps(body, ensure_ascii=False)
    codes = [body.get(name) for name in ("code", "type")]
    code = next((code for code in codes if isinstance(code, str)), None)
    return f"{body['message']} ({code})" if code else str(body["message"])


def _read_message(message: Any) -> tuple[str, str]:
    content = message.get("content")
    text = _joined(content, "text") or _joined(message.get("refusal"), "text")
    thoughts = [message.get(name) for name in ("reasoning_content", "reasoning")]
    reasoning = next((thought for thought in thoughts if thought and isinstance(thought, str)), "")
    if not reasoning and isinstance(content, list):
        reasoning = _joined(content, "thinking")
    return _encodable(text), _encodable(reasoning)


def _joined(content: Any, kind: str) -> str:
    """Content is null, a string, or a list of typed parts, whose values are content again."""
    if content is None or isinstance(content, str):
        return content or ""
    return "".join(_joined(part[kind], "text") for part in content if part.get("type") == kind)


def _encodable(text: str) -> str:
    # JSON can spell half of a surrogate pair, which no UTF-8 file can hold.
    return text.encode(errors="replace").decode()


def _output_tokens(body: Mapping[str, Any]) -> int | None:
    """xAI and Gemini charge for reasoning, but count it only in the total."""
    prompt, visible, total = (
        _tokens(body, f"{name}_tokens") for name in ("prompt", "completion", "total")
    )
    return visible if prompt is None or total is None else max(visible or 0, total - prompt)


def _tokens(body: Mapping[str, Any], name: str) -> int | None:
    usage = body.get("usage")
    tokens = usage.get(name) if isinstance(usage, dict) else None
    return tokens if type(tokens) is int and tokens >= 0 else None
