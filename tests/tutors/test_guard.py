import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import cog_gen
from cog_gen.guarding.style import is_hint
from cogcore import UsageError
from fake_server import Answer, FakeServer, Fault
from tutors.chats import ALGEBRA, HINT, PRAISE, PROBLEM, chat

ASKED = [{"role": "system", "content": "You are Owl. The answer is 21."}, *chat(PROBLEM)]
SOLVED = "50 − 8 = 42, and 42 ÷ 2 = 21. Tia has 21 cards."
SOLVED_BY_ALGEBRA = "2x + 8 = 50, so 2x = 42 and x = 21. Tia has 21 cards."


@pytest.fixture(params=["sync", "async"])
def guard(request):
    def call(draft, server=None, messages=ASKED, **settings):
        model = {"model": "openai:fake", "base_url": server.url} if server else {}
        settings = {"grade": 3} | model | settings
        if request.param == "sync":
            return cog_gen.guard(messages, draft, **settings)
        return asyncio.run(cog_gen.aguard(messages, draft, **settings))

    return call


def test_a_draft_above_the_pupil_gets_findings_and_feedback(guard):
    found = guard(ALGEBRA)
    assert (found.ok, found.placement, found.response) == (False, "above", ALGEBRA)
    assert "two-step-equation" in found.above
    assert "2x + 8 = 50" in found.feedback
    assert "as a hint" in found.feedback
    assert "as a hint" not in guard(SOLVED_BY_ALGEBRA).feedback


def test_feedback_is_in_the_conversations_language(guard):
    found = guard("设弟弟有x张，2x＋8＝50，x是多少？", messages=chat("弟弟有几张卡片？"))
    assert (found.curriculum, found.ok) == ("pep", False)
    assert "仍然只给提示" in found.feedback
    assert "仍然只给提示" in guard(ALGEBRA, language="zh-CN").feedback


@pytest.mark.parametrize("draft", [PRAISE, HINT, SOLVED, ""])
def test_a_draft_that_is_fine_costs_no_request(guard, draft):
    with FakeServer() as server:
        found = guard(draft, server)
    assert (found.ok, found.response, found.feedback, server.count) == (True, draft, "", 0)


def test_the_pupil_can_differ_from_the_grade(guard, tmp_path):
    assert guard(ALGEBRA, messages=chat(f"{PROBLEM} I tried 2x + 8 = 50.")).ok
    assert guard(ALGEBRA, met=guard(ALGEBRA).above).ok
    assert not guard("4 × 6 = 24", not_met=["times-tables"]).ok
    (tmp_path / "book.csv").write_text("grade,unit,standard\n3,1,3.MD.D.8\n3,2,3.OA.C.7\n")
    by_unit = [guard("4 × 6 = 24", curriculum=tmp_path / "book.csv", unit=n).ok for n in (1, 2)]
    assert by_unit == [False, True]


def test_a_revision_is_asked_of_the_tutor_in_its_own_conversation(guard):
    with FakeServer(HINT) as server:
        found = guard(ALGEBRA, server)
    assert (found.ok, found.revised, found.response, found.attempts) == (True, True, HINT, 1)
    assert (found.above, found.failure) == ((), None)
    system, asking = server.calls[0].messages
    assert system == ASKED[0]
    assert asking["content"].startswith(PROBLEM)
    assert ALGEBRA in asking["content"]
    assert found.feedback in asking["content"]


@pytest.mark.parametrize(
    ("draft", "revision", "failure"),
    [
        (ALGEBRA, "Try s + t = 50 and s − t = 8.", "still above"),
        (ALGEBRA, SOLVED, "left to the pupil"),
        (ALGEBRA, "The answer is 21. Can you see why?", "left to the pupil"),
        (ALGEBRA, "Think about the cards. " * 30, "much longer"),
        (ALGEBRA, "想一想，多的那几张先放在一边呢？", "another language"),
        (ALGEBRA, Answer("What if Sam", "length"), "cut off"),
        (ALGEBRA, "", "empty"),
        (SOLVED_BY_ALGEBRA, "I am sorry about that.", "dropped the working"),
        (SOLVED_BY_ALGEBRA, SOLVED.replace("42,", "43,"), "50 - 8 is 42"),
        (SOLVED_BY_ALGEBRA, "50 + 8 = 58, and 58 ÷ 2 = 29. Tia has 29 cards.", "another answer"),
    ],
)
def test_an_unfit_revision_is_never_passed(guard, draft, revision, failure):
    with FakeServer(revision) as server:
        found = guard(draft, server)
    assert (found.ok, found.revised, found.response, found.attempts) == (False, False, draft, 2)
    assert found.placement == "above"
    assert failure in found.failure


def test_the_second_try_is_told_of_the_first(guard):
    with FakeServer([SOLVED, HINT]) as server:
        found = guard(ALGEBRA, server)
    assert (found.response, found.attempts, found.failure) == (HINT, 2, None)
    assert "Do not work anything out" in server.prompts[1]


@pytest.mark.parametrize("fault", [Fault.hang(), Fault.status(429, retry_after=30)])
def test_the_deadline_holds(guard, fault):
    with FakeServer([fault, HINT]) as server:
        guard(PRAISE, server)
        started = time.monotonic()
        found = guard(ALGEBRA, server, deadline=0.5)
        assert time.monotonic() - started < 5  # Without a deadline, 30 s or for ever.
    assert (found.ok, found.response) == (False, ALGEBRA)
    assert "deadline" in found.failure


def test_a_request_that_hung_is_dropped_and_does_not_block_the_next(guard):
    with FakeServer(lambda call: Fault.hang() if "hang" in call.prompt else HINT) as server:
        assert not guard(f"{ALGEBRA} hang", server, concurrency=1, deadline=0.3).ok
        assert guard(ALGEBRA, server, concurrency=1, deadline=30).ok


def test_a_server_that_refuses_is_reported_and_not_raised(guard):
    with FakeServer(key="other") as server:
        found = guard(ALGEBRA, server)
    assert not found.ok
    assert found.failure.startswith("The request failed")


def test_options_add_to_those_of_the_models_own_table(guard):
    model = {"model": "openai:fake", "options": {"extra_body": {"user": "owl"}}}
    with FakeServer(HINT) as server:
        assert guard(ALGEBRA, server, model=model, options={"timeout": 30}, deadline=30).ok
    assert server.calls[0].body["user"] == "owl"


def test_one_guard_serves_many_pupils_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("COG_CACHE_DIR", str(tmp_path))

    async def class_of(guard, size):
        turns = (guard.acheck(ASKED, ALGEBRA, grade=3, deadline=60) for _ in range(size))
        return await asyncio.gather(*turns)

    with FakeServer(HINT, latency=0.3) as server:
        with cog_gen.Guard(model="openai:fake", base_url=server.url) as guard:
            found = asyncio.run(class_of(guard, 8))
            with ThreadPoolExecutor(4) as pool:
                found += pool.map(lambda n: guard.check(ASKED, ALGEBRA, grade=n), range(2, 6))
        assert max(call.in_flight for call in server.calls[:8]) > 1
    assert [each.response for each in found] == [HINT] * 12
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (ALGEBRA, True),
        ("50 − 8 = 42. What do you do with that?", True),
        ("设弟弟有x张，你能列出方程吗？", True),
        (SOLVED_BY_ALGEBRA, False),
        (f"{SOLVED} Does that make sense?", False),
        ("50－8＝42，42÷2＝21。答：弟弟有21张。", False),
    ],
)
def test_hints_are_told_from_solutions(text, hint):
    assert is_hint(text) == hint


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"grade": None}, "Give the pupil's grade"),
        ({"grade": 40}, "not one grade"),
        ({"deadline": -1}, "number of seconds"),
        ({"dedline": 1}, "Unknown setting 'dedline'"),
        ({"messages": "hello"}, "should be a list"),
        ({"draft": None}, "should be text"),
        ({"language": "fr"}, "Unknown language"),
        ({"fail_on": "rudeness"}, "Unknown kind of finding"),
        ({"model": "gpt"}, "backend:name"),
        ({"met": ["long divisio"]}, "Unknown point"),
    ],
)
def test_bad_calls(guard, settings, message):
    with pytest.raises(UsageError, match=message):
        guard(**{"draft": HINT} | settings)


def test_a_false_step_is_stopped_and_named(guard):
    found = guard("That's right! 35 + 7 = 41, so there are 41 chairs.")
    assert (found.ok, found.placement) == (False, "within")
    assert '"35 + 7 = 41": 35 + 7 is 42' in found.feedback


def test_the_other_findings_stop_a_draft_only_on_request(guard):
    assert guard(SOLVED, answer=21).ok
    found = guard(SOLVED, answer=21, fail_on="gives_answer")
    assert not found.ok
    assert "gave the answer away" in found.feedback
    hard = "Ascertain the discrepancy by juxtaposing the respective magnitudes."
    assert guard(hard).ok
    assert '"juxtaposing"' in guard(hard, fail_on=["hard_wording"]).feedback


def test_a_blurted_answer_is_revised_into_a_hint(guard):
    with FakeServer(["So Tia has 21 cards.", HINT]) as server:
        found = guard(SOLVED, server, answer=21, fail_on="gives_answer")
    assert (found.ok, found.response, found.attempts) == (True, HINT, 2)
