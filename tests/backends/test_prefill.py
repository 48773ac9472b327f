"""A reply that is made to begin with given words."""

from types import SimpleNamespace

import pytest

from cog_backends.local.prompts import Prompter
from cogcore.engine import Client
from cogcore.types import Message, Model, Request
from fake_server import FakeServer, Fault

OPENING = "Guess and check.\nTry"
REQUEST = Request((Message("user", "What is half of 8?"),), opening=OPENING)


def ask(server, *requests):
    with Client(Model("openai", "fake", server.url), cache=False, concurrency=1) as client:
        return [each.text for each in client.ask(requests)]


@pytest.mark.parametrize(
    ("sent", "whole"),
    [
        (" 4.", f"{OPENING} 4."),
        (f"{OPENING} 4.", f"{OPENING} 4."),
        ("four.", f"{OPENING} four."),
        ("It is 4.", "It is 4."),
    ],
    ids=["goes on", "sends it back", "trims its start", "begins again"],
)
def test_the_opening_is_in_the_reply_once(sent, whole):
    with FakeServer(sent) as server:
        assert ask(server, REQUEST) == [whole]
    (call,) = server.calls
    assert call.messages[-1] == {"role": "assistant", "content": OPENING}
    assert call.body["continue_final_message"] and not call.body["add_generation_prompt"]


def test_a_server_that_refuses_a_prefill_is_not_sent_another():
    def reply(call):
        return Fault.status(400, "Unknown field") if len(call.messages) > 1 else "It is 4."

    with FakeServer(reply) as server:
        assert ask(server, REQUEST, REQUEST) == ["It is 4."] * 2
    assert [len(call.messages) for call in server.calls] == [2, 1, 1]


@pytest.mark.parametrize(
    ("header", "prompt_ends", "reply"),
    [("Tutor: ", OPENING, f"{OPENING} 4."), ("Tutor: <think>", "<think>", "<think> 4.")],
)
def test_a_local_model_goes_on_from_it_unless_it_is_about_to_think(header, prompt_ends, reply):
    tokenizer = SimpleNamespace(
        chat_template="template",
        apply_chat_template=lambda messages, **_: header,
        decode=None,
        encode=lambda text, **_: list(text.encode()),
    )
    prompter = Prompter(tokenizer, None, 256, {})
    prompt = prompter.prompt(REQUEST)
    assert bytes(prompt.tokens).decode().endswith(prompt_ends)
    assert prompter.reply(prompt, " 4.", [], "stop").text == reply
