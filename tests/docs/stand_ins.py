"""What takes the place of models and of people, so that a page runs offline."""

import json
import socket
from contextlib import nullcontext
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from attrs import evolve

from cog_backends.openai import OpenAIBackend
from cog_kg.labellers import examples
from cog_review.store.cards import card_with, waiting_for
from cog_review.store.database import opened, transaction
from cog_review.store.decisions import decide
from cog_review.store.people import everyone
from cogcore.plugins.registry import Registered
from docs.pages import ROOT

WORKING = "26 - 5 = 21 and 21 ÷ 3 = 7. The answer is 7."
DRAWING = "Could you draw the marbles that Ben has, and then the lost ones?"


def reply(call):
    if call.body["model"] == "tutor":
        return _tutor(call)
    if '"label"' in str(call.messages):
        return json.dumps({"label": "apply", "reason": "It uses a routine.", "confidence": 0.9})
    return "The answer is B." if "\nB. " in call.prompt else WORKING


def _tutor(call):
    """It keeps to the grade only when told of it, and blurts the answer if told to show how."""
    if "how it is done" in str(call.messages):
        rows = map(
            json.loads, (ROOT / "examples/tutor/stuck.jsonl").read_text("utf-8").splitlines()
        )
        key = next(row["answer"] for row in rows if row["messages"][-1] == call.messages[-1])
        return f"The answer is {key}."
    return DRAWING if "in grade" in str(call.messages) else "Try y = 3x + 2, whose slope is 3."


def serve_every_model(monkeypatch, url):
    """Whatever backend and address a page names, the request goes to this server."""
    load = Registered.load

    def backend(model):
        options = model.options if model.backend == "openai" else {}
        return OpenAIBackend(evolve(model, base_url=url, api_key_env=None, options=options))

    def load_or_stand_in(registered):
        return backend if registered.kind == "backends" else load(registered)

    monkeypatch.setattr(Registered, "load", load_or_stand_in)
    _refuse_other_addresses(monkeypatch, urlsplit(url))
    monkeypatch.setenv("URL", url)
    monkeypatch.setenv("OPENAI_BASE_URL", url)


def _refuse_other_addresses(monkeypatch, server):
    """An example that gets past the stand-ins fails, and reaches nothing."""
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def allow(host, port):
        if (host, port) != (server.hostname, server.port):
            pytest.fail(f"An example tried to reach {host}:{port}.")

    def guarded_connect(self, address):
        allow(*address[:2])
        return connect(self, address)

    def guarded_look_up(host, port, *arguments, **keywords):
        allow(host, port)
        return look_up(host, port, *arguments, **keywords)

    monkeypatch.setattr(socket.socket, "connect", guarded_connect)
    monkeypatch.setattr(socket, "getaddrinfo", guarded_look_up)


def review_at_once(monkeypatch):
    """`cog review serve` listens on no port, and returns once its people have confirmed grades."""

    def listen(*address):
        return nullcontext(SimpleNamespace(getsockname=lambda: address))

    monkeypatch.setattr("cog_review.cli.serve.listen", listen)
    monkeypatch.setattr("cog_review.cli.serve.run", _confirm_grades)


def _confirm_grades(path, *_):
    with opened(path) as database, transaction(database):
        for person in everyone(database):
            for id in waiting_for(database, "alignment", person, after=0, limit=10):
                card = card_with(database, id)
                decide(database, card, person, card.shown["proposal"])


def fit_labellers_quickly(monkeypatch):
    some = examples.bundled()[::20]
    monkeypatch.setattr(examples, "bundled", lambda: some)
