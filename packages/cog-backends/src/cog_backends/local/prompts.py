"""Turns a request into the tokens that a local model reads, and its tokens into a reply."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from attrs import frozen

from cog_backends.chat_format import chat_messages
from cog_backends.sampling import mix_seed, settings_of
from cog_notation import split_reasoning
from cogcore.backend import RequestError
from cogcore.types import Reply, Request

# With no `max_tokens`. A small model may repeat itself to the end of its context.
_MAX_TOKENS = 1024
_MAX_TOKENS_WITH_REASONING = 8192
_REASONS = re.compile("think|reasoning", re.IGNORECASE)
_LAST_TAG = re.compile(r"(<[^<>\s]{1,30}>|\[\w{1,30}\])\s*$")


@frozen
class TokenizedPrompt:
    tokens: list[int]
    settings: Mapping[str, Any]
    """As in `settings_of`, with max_tokens cut to what the context has room for."""
    opening: str
    """The start of the reply: a prefill, or a template's tag, which cut-off reasoning needs."""


@frozen
class Prompter:
    tokenizer: Any
    context: int | None
    vocabulary: int
    template_options: Mapping[str, Any]

    def prompt(self, request: Request) -> TokenizedPrompt:
        text, tokens = self.render(request)
        opening = _open_reasoning_tag(text)
        if request.opening and not opening:
            opening = request.opening
            tokens += self.tokenizer.encode(opening, add_special_tokens=False)
        settings = settings_of(request)
        reasons = _REASONS.search(str(self.tokenizer.chat_template))
        default = _MAX_TOKENS_WITH_REASONING if reasons else _MAX_TOKENS
        settings["max_tokens"] = min(settings.get("max_tokens", default), self._room_after(tokens))
        if "seed" in settings:
            # Or every question would be answered with one and the same run of random numbers.
            settings["seed"] = mix_seed(settings["seed"], tokens)
        for token in request.logit_bias:
            if not 0 <= token < self.vocabulary:
                raise RequestError(f"logit_bias names token {token}, which the model lacks.")
        return TokenizedPrompt(tokens, settings, opening)

    def reply(
        self,
        prompt: TokenizedPrompt,
        text: str,
        tokens: Sequence[int],
        finish: Literal["stop", "length"],
    ) -> Reply:
        """`text` has its special tokens, which in some models are all that marks the reasoning."""
        text, reasoning = prompt.opening + text, ""
        if special := [token for token in self._special(tokens) if token in text]:
            pattern = "|".join(map(re.escape, special))
            text, reasoning = (re.sub(pattern, "", part) for part in split_reasoning(text))
        return Reply(
            text, finish, reasoning, input_tokens=len(prompt.tokens), output_tokens=len(tokens)
        )

    def _special(self, tokens: Sequence[int]) -> list[str]:
        decode = self.tokenizer.decode
        skipped = (token for token in set(tokens) if not decode([token], skip_special_tokens=True))
        return [text for token in skipped if (text := decode([token], skip_special_tokens=False))]

    def render(self, request: Request) -> tuple[str, list[int]]:
        templated = bool(self.tokenizer.chat_template)
        try:
            text = self._chat(request) if templated else _plain(request)
            return text, list(self.tokenizer.encode(text, add_special_tokens=not templated))
        except Exception as error:  # A template is a program, and may raise anything.
            raise RequestError(f"The model cannot read these messages: {error}") from error

    def _chat(self, request: Request) -> str:
        options = {**self.template_options, "tokenize": False, "add_generation_prompt": True}
        return str(self.tokenizer.apply_chat_template(chat_messages(request), **options))

    def _room_after(self, tokens: list[int]) -> float:
        if not tokens:
            raise RequestError("The prompt is empty.")
        if self.context is None:
            return float("inf")
        if len(tokens) >= self.context:
            raise RequestError(
                f"The prompt has {len(tokens):,} tokens, which leaves no room for a reply in "
                f"the model's context of {self.context:,}."
            )
        return self.context - len(tokens)


def _open_reasoning_tag(prompt: str) -> str:
    tag = _LAST_TAG.search(prompt[-100:])
    return tag[1] if tag and split_reasoning(f"{tag[1]}x") == ("", "x") else ""


def _plain(request: Request) -> str:
    return "".join(f"{message.content}\n\n" for message in request.messages)
