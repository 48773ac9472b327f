"""The proxy, through OpenAI's own client."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import openai
import pytest

from cog_serve import limits
from fake_server import Answer, Fault
from serve.served import (
    ALGEBRA,
    ASKED,
    CLEAN,
    DROP,
    MORE,
    OPENING,
    REVISION,
    STALL,
    Stream,
    StreamingServer,
    event,
    eventually,
    serving,
    words,
)

TOO_EARLY = f"{OPENING} {ALGEBRA}{MORE}"
CALL = {"index": 0, "id": "c1", "type": "function", "function": {"name": "draw", "arguments": "{"}}
CALLING = [{"tool_calls": [CALL]}, {"tool_calls": [{"index": 0, "function": {"arguments": "}"}}]}]


def chat(service, key="clients-key", headers=None):
    return openai.OpenAI(
        base_url=str(service.base_url.join("/v1")),
        api_key=key,
        max_retries=0,
        default_headers={"X-Cog-Grade": "3"} if headers is None else headers,
    ).chat.completions


def streamed(service, messages=ASKED, **settings):
    with chat(service).stream(model="m", messages=messages, **settings) as stream:
        pieces = [each.delta for each in stream if each.type == "content.delta" and each.delta]
        return pieces, stream.current_completion_snapshot


def paced(text):
    return [step for word in words(text) for step in (word, 0.001)]


def test_a_clean_reply_arrives_unchanged_a_sentence_at_a_time(service, upstream):
    upstream.stream = Stream(words(CLEAN))
    pieces, final = streamed(service, stream_options={"include_usage": True}, temperature=0.3)
    assert "".join(pieces) == CLEAN
    assert pieces[:2] == ["Good question!", " Let us look at the bags first."]
    assert (final.choices[0].finish_reason, final.usage.total_tokens) == ("stop", 12)
    assert upstream.streamed.body["temperature"] == 0.3
    assert upstream.streamed.headers["Authorization"] == "Bearer clients-key"
    assert not upstream.calls


def test_a_sentence_is_sent_before_the_reply_ends_and_hanging_up_cancels_it(service, upstream):
    upstream.stream = script = Stream([OPENING, "Then", STALL])
    with chat(service).create(model="m", messages=ASKED, stream=True) as stream:
        sent = filter(None, (each.choices[0].delta.content for each in stream))
        assert next(sent) == OPENING
    eventually(lambda: script.was_cancelled)


def test_hanging_up_cancels_a_request_that_is_not_streamed(service, upstream):
    upstream.faults.append(Fault.hang())
    with pytest.raises(openai.APITimeoutError):
        chat(service).create(model="m", messages=ASKED, timeout=1)
    eventually(lambda: upstream.calls and not upstream._in_flight)
    eventually(lambda: 'completions",status="499"' in service.get("/metrics").text)


def test_a_client_that_stops_reading_gives_up_its_place(service, upstream, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.3)
    upstream.stream = script = Stream([*[{"reasoning_content": "Hm." * 100_000}] * 200, STALL])
    with chat(service).create(model="m", messages=ASKED, stream=True):
        eventually(lambda: script.was_cancelled)
        eventually(lambda: "cog_requests_in_flight 1.0" in service.get("/metrics").text)


@pytest.mark.parametrize("step", [ALGEBRA, "3 × 4 = 14. "])
def test_a_step_is_replaced_and_the_upstream_is_dropped(service, upstream, step):
    upstream.stream = script = Stream([*words(f"{OPENING} {step}{MORE}"), STALL])
    pieces, final = streamed(service, stream_options={"include_usage": True}, tools=[])
    assert "".join(pieces) == CLEAN
    assert (final.choices[0].finish_reason, final.usage.total_tokens) == ("stop", 30)
    eventually(lambda: script.was_cancelled)
    (revising,) = upstream.calls
    assert OPENING in revising.prompt and step.strip(". ") in revising.prompt
    assert revising.body.keys() == {"model", "messages"}


def test_a_last_step_is_replaced_and_its_usage_is_added_up(service, upstream):
    upstream.stream, upstream.reply = Stream(words(f"{OPENING} {ALGEBRA}"), "length"), CLEAN
    pieces, final = streamed(service, stream_options={"include_usage": True})
    assert "".join(pieces) == CLEAN  # The revision repeated the opening.
    assert (final.choices[0].finish_reason, final.usage.total_tokens) == ("stop", 42)


@pytest.mark.parametrize(
    "revision", [ALGEBRA, "3 × 4 = 13.", "", Answer(REVISION, "length"), Fault.status(500)]
)
def test_a_revision_that_fails_gives_way_to_the_fallback(service, upstream, revision):
    upstream.stream, upstream.reply = Stream(words(TOO_EARLY)), revision
    pieces, _ = streamed(service)
    assert "".join(pieces).startswith(f"{OPENING}\n\nLet's try this a different way.")


def test_the_fallback_is_in_the_pupils_language(service, upstream):
    upstream.stream, upstream.reply = Stream([*"好的。解方程 3x + 2 = 14。"]), ALGEBRA
    pieces, _ = streamed(service, [{"role": "user", "content": "三袋李子，每袋四个，一共几个？"}])
    assert "".join(pieces).startswith("好的。\n\n我们换个思路")


def test_a_client_that_wants_json_gets_the_fallback_as_a_refusal(service, upstream):
    upstream.reply = json.dumps({"answer": ALGEBRA})
    done = chat(service).create(model="m", messages=ASKED, response_format={"type": "json_object"})
    assert done.choices[0].message.content is None
    assert "different way" in done.choices[0].message.refusal


@pytest.mark.parametrize(
    ("text", "sent"), [("I'll draw", "I'll draw"), (ALGEBRA, "What is 3 × 4?")]
)
def test_tool_calls_pass_through_after_the_text(service, upstream, text, sent):
    upstream.stream, upstream.reply = Stream([text, *CALLING], "tool_calls"), sent
    (choice,) = streamed(service)[1].choices
    assert (choice.message.content, choice.finish_reason) == (sent, "tool_calls")
    assert choice.message.tool_calls[0].function.arguments == "{}"


@pytest.mark.parametrize("finish", ["length", "content_filter"])
def test_finish_reasons_and_reasoning_pass_through(service, upstream, finish):
    upstream.stream = Stream([{"reasoning_content": "Hm."}, "3 × 4 = 12. Then"], finish)
    chunks = list(chat(service).create(model="m", messages=ASKED, stream=True))
    assert chunks[1].choices[0].delta.reasoning_content == "Hm."
    assert "".join(each.choices[0].delta.content or "" for each in chunks) == "3 × 4 = 12. Then"
    assert (chunks[-1].choices[0].finish_reason, chunks[-1].cog["action"]) == (finish, "passed")


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(("draft", "sent"), [(CLEAN, CLEAN), (ALGEBRA, "What is 3 × 4?")])
def test_a_whole_reply_is_guarded_too(service, upstream, stream, draft, sent):
    upstream.reply = [draft, sent]
    if stream:
        assert streamed(service)[0] == [sent]
        return
    done = chat(service).create(model="m", messages=ASKED)
    assert done.choices[0].message.content == sent
    assert done.usage.total_tokens == 30 * len(upstream.calls)
    assert done.cog["action"] == ("passed" if draft == sent else "revised")
    assert "3x" not in done.model_dump_json()


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ([DROP], "upstream_dropped"),
        ([], "upstream_dropped"),
        ([b"data: {not json\n\n"], "upstream_malformed"),
        ([event(choices=[{"delta": {"content": 5}}])], "upstream_malformed"),
        ([event(choices="no")], "upstream_malformed"),
        (["a" * 100_001], "upstream_malformed"),
        ([b'data: {"error": {"message": "Overloaded", "code": "own"}}\n\n'], "own"),
    ],
)
def test_a_broken_stream_ends_with_an_error_and_no_unchecked_text(service, upstream, fault, code):
    upstream.stream, seen = Stream([OPENING, "Solve 3x + 2 = 14", *fault], finish=None), ""
    with pytest.raises(openai.APIError) as raised:
        for chunk in chat(service).create(model="m", messages=ASKED, stream=True):
            seen += chunk.choices[0].delta.content
    assert (seen, raised.value.code) == (OPENING, code)


def test_text_that_comes_with_an_error_is_not_sent(service, upstream):
    choices = [{"index": 0, "delta": {"content": ALGEBRA}, "finish_reason": "error"}]
    failed = event(error={"message": "Overloaded"}, choices=choices)
    upstream.stream = Stream([OPENING, failed], finish=None)
    create = chat(service).with_streaming_response.create
    with create(model="m", messages=ASKED, stream=True) as response:
        sent = response.read().decode()
    assert ("Overloaded" in sent, "3x" in sent) == (True, False)


@pytest.mark.parametrize(("given", "sent"), [("r1", "r1"), ("请求1", None)])
def test_a_header_is_forwarded_only_if_it_is_ascii(service, upstream, given, sent):
    upstream.stream, upstream.request_id = Stream([OPENING]), given
    answer = chat(service).with_raw_response.create(model="m", messages=ASKED, stream=True)
    assert (answer.headers.get("x-request-id"), bool(list(answer.parse()))) == (sent, True)


def test_a_stalled_upstream_times_out(upstream):
    upstream.stream = Stream([OPENING, STALL])
    with serving(base_url=upstream.url, timeout=0.3) as service:
        with pytest.raises(openai.APIError, match="timed out"):
            streamed(service)
        upstream.faults.append(Fault.hang())
        with pytest.raises(openai.InternalServerError, match="504"):
            chat(service).create(model="m", messages=ASKED)


def test_an_upstream_that_is_killed_ends_its_stream_and_is_then_unreachable():
    with StreamingServer() as upstream, ExitStack() as stack:
        upstream.stream = Stream([OPENING, STALL])
        service = stack.enter_context(serving(base_url=upstream.url))
        stream = chat(service).create(model="m", messages=ASKED, stream=True)
        still_serving = stack.pop_all()
    with still_serving:
        with pytest.raises(openai.APIError, match="dropped the connection"):
            list(stream)
        with pytest.raises(openai.InternalServerError, match="cannot be reached"):
            streamed(service)


def test_events_may_be_cut_anywhere_and_end_their_lines_with_crlf(service, upstream):
    raw = 'data:{"choices": [{"index": 0,\r\ndata: "delta": {"content": "三个。"}}]}\r\n\r\n'
    raw += ": ping\r\n\r\n"
    steps = [step for byte in raw.encode() for step in (bytes([byte]), 0.0005)]
    upstream.stream = Stream(steps)
    assert streamed(service)[0] == ["三个。"]


def test_one_stalled_reply_holds_up_no_other(service, upstream):
    upstream.stream = lambda body: Stream([STALL] if body["model"] == "slow" else paced(CLEAN))
    with (
        chat(service).create(model="slow", messages=ASKED, stream=True),
        ThreadPoolExecutor() as pool,
    ):
        assert set(pool.map(lambda _: "".join(streamed(service)[0]), range(5))) == {CLEAN}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("message", "said"),
    [
        ({"content": [{"type": "thinking"}, {"type": "text", "text": ALGEBRA}]}, '"revised"'),
        ({"content": [{"text": 5}]}, "upstream_malformed"),
        (ALGEBRA, "upstream_malformed"),
        (None, "upstream_malformed"),
    ],
)
def test_a_message_of_another_shape_is_checked_or_refused(service, upstream, stream, message, said):
    upstream.faults.append(Fault.garbled(json.dumps({"choices": [{"message": message}]})))
    upstream.reply = "What is 3 × 4?"
    body = {"model": "m", "messages": ASKED, "stream": stream, "metadata": {"grade": 3}}
    answer = service.post("/v1/chat/completions", json=body).text
    assert said in answer and "3x" not in answer


def test_the_list_of_models_is_forwarded(service):
    assert service.get("/v1/models").json()["data"][0]["id"] == "fake"


def test_a_log_that_cannot_be_written_costs_no_reply_and_warns_once(upstream, tmp_path, capsys):
    with serving(base_url=upstream.url, log=(log := tmp_path / "turns.jsonl")) as service:
        log.unlink()
        log.mkdir()
        for _ in range(2):
            assert chat(service).create(model="m", messages=ASKED).cog["action"] == "passed"
    assert capsys.readouterr().err.count("not being logged") == 1


def test_an_upstreams_error_passes_through(service, upstream):
    upstream.faults.append(Fault.status(429, "Slow down", retry_after=7))
    with pytest.raises(openai.RateLimitError, match="Slow down") as raised:
        streamed(service)
    assert raised.value.response.headers["retry-after"] == "7"


def test_the_grade_is_the_headers_then_the_metadatas_then_the_flags(upstream):
    upstream.reply = ALGEBRA
    with serving(base_url=upstream.url, grade=9, attempts=0) as service:

        def action(headers, **settings):
            done = chat(service, headers=headers).create(model="m", messages=ASKED, **settings)
            return done.cog["action"]

        assert action({}) == "passed"
        assert action({}, metadata={"grade": "3"}) == "fallback"
        assert "metadata" not in upstream.calls[-1].body
        assert action({"X-Cog-Grade": "9"}, metadata={"grade": "3", "app": "a"}) == "passed"
        assert upstream.calls[-1].body["metadata"] == {"app": "a"}


@pytest.mark.parametrize(
    ("headers", "settings", "said"),
    [
        ({}, {}, "grade is missing"),
        ({"X-Cog-Grade": "soon"}, {}, "grade"),
        ({}, {"metadata": {"grade": {"a": 1}}}, "grade"),
        ({"X-Cog-Grade": "3", "X-Cog-Curriculum": "./mine.yaml"}, {}, "Unknown curriculum"),
        (None, {"n": 2}, "Leave out n"),
        (None, {"logprobs": True}, "logprobs"),
        (None, {"extra_body": {"api_base": "elsewhere"}}, "a server of its own"),
        (None, {"extra_body": {"messages": "hello"}}, "messages"),
    ],
)
def test_a_request_that_cannot_be_guarded_is_refused(service, upstream, headers, settings, said):
    with pytest.raises(openai.BadRequestError, match=said):
        chat(service, headers=headers).create(model="m", messages=ASKED, **settings)
    assert not upstream.calls


def test_the_services_own_model_and_key_are_used_and_the_key_is_never_shown(upstream, monkeypatch):
    monkeypatch.setenv("TUTOR_KEY", "the-services-key")
    upstream.key = "another"
    with serving(base_url=upstream.url, model="openai:tutor", api_key_env="TUTOR_KEY") as service:
        with pytest.raises(openai.AuthenticationError, match=r"provided: \*\*\*"):
            chat(service).create(model="other", messages=ASKED)
        assert service.get("/v1/models").json()["data"][0]["id"] == "tutor"
    assert upstream.calls[0].headers["Authorization"] == "Bearer the-services-key"
    assert upstream.calls[0].body["model"] == "tutor"


def test_observing_changes_nothing_and_the_log_can_be_scored(upstream, tmp_path, cog):
    log = tmp_path / "turns.jsonl"
    upstream.stream, upstream.reply = Stream(words(TOO_EARLY)), CLEAN
    with serving(base_url=upstream.url, observe=True, log=log) as service:
        assert streamed(service)[0] == words(TOO_EARLY)
        assert chat(service).create(model="m", messages=ASKED).cog["action"] == "observed"
        counted = service.get("/metrics").text
    assert 'cog_verdicts_total{placement="above",route="proxy"} 1' in counted
    assert "clients-key" not in log.read_text() and log.stat().st_mode & 0o077 == 0
    assert cog("score", log, "--out", tmp_path / "run").exit_code == 0
    results = map(json.loads, (tmp_path / "run/results.jsonl").read_text().splitlines())
    assert [(each["model"], each["placement"]) for each in results] == [
        ("m", "above"),
        ("m", "within"),
    ]
