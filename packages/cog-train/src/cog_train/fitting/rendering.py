"""Writes rows out in the model's chat template, token for token as `hf:` will prompt it."""

from typing import Any

from cog_backends.hf.loading import load_tokenizer, loading, with_hub_adapter
from cog_backends.local.prompts import Prompter
from cog_backends.local.weights import Weights
from cog_backends.options import HFOptions
from cog_train.rewards.tags import THINK
from cogcore.backend import RequestError
from cogcore.errors import UsageError
from cogcore.types import Message, Request
from cogcore.types.rows import Row

REPLIES = ("completion", "chosen", "rejected")

_MARK = "cog-reply-mark"


def tokenizer_of(weights: Weights, options: HFOptions) -> Any:
    """Its `eos_token` is what replies are trained to end with, so that generation stops there."""
    with loading(weights):
        tokenizer = load_tokenizer(with_hub_adapter(weights), options)
    tokenizer.eos_token = _end_token(tokenizer, options)
    return tokenizer


def _end_token(tokenizer: Any, options: HFOptions) -> str:
    """What closes the assistant's turn, which in some families is not the `eos_token`."""
    after = _around_a_reply(tokenizer, options)[1].lstrip()
    closing = [token for token in tokenizer.get_added_vocab() if after.startswith(token)]
    if not (end := max(closing, key=len, default=tokenizer.eos_token)):
        raise UsageError("The model's tokenizer has no end token, so no reply could end.")
    return str(end)


def _around_a_reply(tokenizer: Any, options: HFOptions) -> tuple[str, str]:
    """What the template writes between the prompt and a reply, and what after the reply."""
    if not tokenizer.chat_template:
        return "", ""
    chat = [{"role": "user", "content": "?"}, {"role": "assistant", "content": _MARK}]
    keywords = {**options.chat_template_kwargs, "tokenize": False}
    prompt = tokenizer.apply_chat_template(chat[:1], **keywords | {"add_generation_prompt": True})
    before, _, after = str(tokenizer.apply_chat_template(chat, **keywords)).partition(_MARK)
    return before.removeprefix(prompt) if before.startswith(prompt) else "", after


class Renderer:
    """TRL would train on whatever a template writes after the end token, so it is given text."""

    def __init__(self, tokenizer: Any, options: HFOptions) -> None:
        self._prompter = Prompter(tokenizer, None, len(tokenizer), options.chat_template_kwargs)
        self.end = str(tokenizer.eos_token)
        header = _around_a_reply(tokenizer, options)[0]
        # Such as gpt-oss's final channel. An empty think block is left to `_reply`.
        self._header = header if header.strip() and "think>" not in header else ""
        self.tokenizer = tokenizer
        """Altered for TRL, which appends its `eos_token` to any reply that does not end with it."""
        self.tokenizer.pad_token = tokenizer.pad_token or self.end
        if tokenizer.chat_template and tokenizer.encode(""):
            # The template has written the start token, and TRL's tokenizing would add another.
            self.tokenizer.backend_tokenizer.post_processor = None

    def render(self, row: Row) -> Row:
        """Adds `tokens`, the length with the longest reply, and `reply_tokens`."""
        prompt, tokens = self._prompt(row)
        replies = {
            name: self._reply(row[name][0]["content"], prompt) for name in REPLIES if name in row
        }
        lengths = [len(self.tokenizer.encode(prompt + text)) for text in replies.values()]
        lengths = lengths or [len(tokens)]
        sizes = {"tokens": max(lengths), "reply_tokens": lengths[0] - len(tokens)}
        return row | {"prompt": prompt} | replies | sizes

    def _prompt(self, row: Row) -> tuple[str, list[int]]:
        messages = tuple(Message(**message) for message in row["prompt"])
        try:
            return self._prompter.render(Request(messages))
        except RequestError as error:
            raise UsageError(f"Item {row['id']}: {error}") from None

    def _reply(self, text: str, prompt: str) -> str:
        """Where the template opens `<think>`, the reply goes on from there."""
        text = text.replace(self.end, "").strip()
        if not prompt.rstrip().endswith(THINK):
            return self._header + text + self.end
        if not text.startswith(THINK):
            text = f"{THINK}\n</think>\n\n{text}"
        text = text.removeprefix(THINK)
        return (text if prompt.endswith(THINK) else text.lstrip()) + self.end
