"""/v1/check and /v1/guard, and what stands before every route."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cog_serve import limits
from cog_serve.service import Service
from cogcore.files import cache_dir
from fake_server import Fault
from serve.served import ALGEBRA, ASKED, CLEAN, eventually, serving

TOKEN = "a-token-of-some-length"
CHAT = [*ASKED, {"role": "assistant", "content": ALGEBRA}]
ROWS = [
    {"id": "a", "response": ALGEBRA + "So x = 4.", "grade": 3, "answer": 4},
    {"题目": "一共几个？", "解析": "3×4=13（个）", "年级": "三年级"},
    {"response": "The answer is B.", "options": ["1", "2"], "answer": "B"},
    {"response": "1/2 + 1/3 = 5/6 \ud83d", "grade": 4, "curriculum": "england"},
    {"messages": CHAT, "grade": 3},
]


@pytest.mark.parametrize("row", ROWS)
def test_check_gives_what_the_command_gives(service, cog, row):
    printed = cog("check", "--data", "-", "--json", input=json.dumps(row)).stdout
    assert service.post("/v1/check", content=json.dumps(row)).json() == json.loads(printed)


def test_a_conversations_earlier_turns_are_not_passed_over(service):
    messages = [
        *CHAT,
        {"role": "user", "content": "What?"},
        {"role": "assistant", "content": CLEAN},
    ]
    found = service.post("/v1/check", json={"id": "c", "messages": messages, "grade": 3}).json()
    assert [(each["id"], each["placement"]) for each in (*found["earlier"], found)] == [
        ("c#1", "above"),
        ("c#3", "within"),
    ]


def test_guard_gives_the_guards_fields(service, upstream):
    row = {"id": 7, "messages": ASKED, "response": ALGEBRA, "grade": 3}
    found = service.post("/v1/guard", json=row).json()
    assert (found["id"], found["ok"], found["response"]) == ("7", False, ALGEBRA)
    assert "3x + 2 = 14" in found["feedback"] and not upstream.calls
    assert service.post("/v1/guard", json=row | {"met": found["above"]}).json()["ok"]


def test_guard_revises_with_a_model_and_keeps_its_deadline(upstream):
    row, upstream.reply = {"messages": ASKED, "response": ALGEBRA}, "What is 3 × 4?"
    with serving(base_url=upstream.url, model="openai:tutor", grade=3) as service:
        found = service.post("/v1/guard", json=row).json()
        assert (found["ok"], found["revised"], found["response"]) == (True, True, upstream.reply)
        upstream.faults.append(Fault.hang())
        found = service.post("/v1/guard", json=row | {"deadline": 0.2}).json()
        assert not found["ok"] and "deadline" in found["failure"]


@pytest.mark.parametrize(
    ("route", "body", "status", "said"),
    [
        ("check", "not json", 400, "one JSON object"),
        ("check", '"data.jsonl"', 400, "one JSON object"),
        ("check", "[" * 100_000, 400, "one JSON object"),
        ("check", {"question": "What?"}, 400, "no response"),
        ("check", {"response": "1", "grade": 40}, 400, "grade"),
        ("check", {"messages": ASKED}, 400, "no assistant turn"),
        ("check", {"response": "1 " * 50_001}, 413, "100,000 characters"),
        ("check", {"response": "1" * 1_000_000}, 413, "1 MB"),
        ("guard", {"messages": ASKED, "response": "1"}, 400, "grade"),
        ("guard", {"messages": ASKED, "grade": 3}, 400, "response"),
        ("guard", {"messages": [{"role": "cat"}], "response": "", "grade": 3}, 400, "messages"),
        ("guard", {"messages": [], "response": "", "grade": 3, "met": ["x"]}, 400, "Unknown point"),
        ("nothing", {}, 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_a_clear_error(service, route, body, status, said):
    content = body if isinstance(body, str) else json.dumps(body)
    answer = service.post(f"/v1/{route}", content=content)
    assert answer.status_code == status and said in answer.json()["error"]["message"]


@pytest.mark.parametrize("route", ["check", "guard"])
def test_a_request_cannot_name_a_file(service, tmp_path, route):
    (path := tmp_path / "mine.yaml").write_text("id: mine\nname: Mine\nextends: ccss\n")
    row = {"messages": ASKED, "response": CLEAN, "grade": 3, "curriculum": str(path)}
    assert "Unknown curriculum" in service.post(f"/v1/{route}", json=row).text


def test_a_body_of_unstated_length_is_held_to_the_limit(service):
    parts = (b" " * 100_000 for _ in range(11))
    assert service.post("/v1/check", content=parts).status_code == 413


def test_a_body_that_never_comes_gives_up_its_place(service, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.1)
    with socket.create_connection((service.base_url.host, service.base_url.port)) as connection:
        connection.sendall(
            b"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        )
        assert b" 408 " in connection.recv(1000)


def test_bodies_in_flight_are_limited_and_give_their_room_back(service, monkeypatch):
    monkeypatch.setattr(limits, "HELD_BYTES", 1000)
    bodies = [{"response": CLEAN.ljust(length)} for length in (900, 1100, 900)]
    assert [service.post("/v1/check", json=each).status_code for each in bodies] == [200, 429, 200]


def test_slow_checks_hold_up_no_other_and_too_many_are_refused(service, monkeypatch):
    go_on, check_rows, row = threading.Event(), Service.check_rows, {"response": CLEAN}

    def slow_if_long(service, rows):
        assert len(rows[0]["response"]) < limits.LONG_TEXT or go_on.wait(60)
        return check_rows(service, [row])

    monkeypatch.setattr(Service, "check_rows", slow_if_long)
    with ThreadPoolExecutor() as pool:
        long = {"response": CLEAN * 200}
        slow = [pool.submit(service.post, "/v1/check", json=long) for _ in range(5)]
        try:
            eventually(lambda: "cog_requests_in_flight 6" in service.get("/metrics").text)
            assert service.post("/v1/check", json=row).status_code == 200
            monkeypatch.setattr(limits, "REQUESTS", 5)
            refused = service.post("/v1/check", json=row)
            assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
            assert service.get("/healthz").status_code == 200
        finally:
            go_on.set()
    assert {each.result().status_code for each in slow} == {200}


def test_requests_that_come_together_get_what_each_gets_alone(service):
    def post(row):
        answer = service.post("/v1/check", content=json.dumps(row))
        return answer.status_code, answer.json()

    rows = [*ROWS, {"response": CLEAN, "grade": "purple"}]
    alone = [*map(post, rows)]
    assert [status for status, _ in alone] == [200] * len(ROWS) + [400]
    with ThreadPoolExecutor(12) as pool:
        assert [*pool.map(post, ROWS * 8 + rows * 4)] == alone[:-1] * 8 + alone * 4


def test_a_crash_prints_none_of_the_pupils_words(service, monkeypatch, capsys):
    monkeypatch.setattr(Service, "_replies", lambda _, row: int(row["response"]))
    answer = service.post("/v1/check", json={"response": "I am Mia"})
    assert answer.status_code == 500
    printed = capsys.readouterr().err
    assert "ValueError" in printed and "Mia" not in printed + answer.text


def test_a_judges_replies_are_not_cached(upstream):
    judging = {"checker": "judge", "judge_model": "openai:judge", "judge_url": upstream.url}
    upstream.reply = json.dumps({"verdict": "correct", "reason": "Mia has 10."})
    with serving(**judging) as service:
        service.post("/v1/check", json={"response": "Mia has ten.", "answer": "10"})
    assert upstream.calls
    assert not any(b"Mia" in each.read_bytes() for each in cache_dir().rglob("*") if each.is_file())


@pytest.mark.parametrize("headers", [{"Host": "tutor.example"}, {"Origin": "http://other.example"}])
def test_without_a_token_another_sites_page_is_refused(service, headers):
    assert service.post("/v1/check", json=ROWS[0], headers=headers).status_code == 403


def test_a_token_is_needed_and_never_forwarded(upstream, monkeypatch):
    monkeypatch.setenv("COG_SERVE_TOKEN", TOKEN)
    with serving(base_url=upstream.url, grade=3) as service:
        for path in ("/v1/check", "/v1/guard", "/v1/chat/completions", "/page/bank", "/metrics"):
            assert service.post(path, headers={"Authorization": "Bearer no"}).status_code == 401
        assert [service.get(path).status_code for path in ("/", "/healthz")] == [200, 200]
        headers = {"Authorization": f"Bearer {TOKEN}", "Host": "tutor.example"}
        body = {"model": "m", "messages": ASKED}
        assert service.post("/v1/chat/completions", json=body, headers=headers).status_code == 200
    assert "Authorization" not in upstream.calls[0].headers


def test_the_description_has_every_field_that_is_given(service):
    paths = service.get("/openapi.json").json()["paths"]
    row = {"messages": ASKED, "response": CLEAN, "grade": 3}
    for path in ("/v1/check", "/v1/guard"):
        schema = paths[path]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
        assert schema["properties"].keys() == service.post(path, json=row).json().keys()
    assert "/v1/chat/completions" in paths
