import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import cog_gen
from cog_gen.explaining import feedback, methods
from cog_kg.skills import plugin_skills, skills
from cogcore import check
from cogcore.curricula import load_curriculum
from fake_server import Answer, Fault
from steering.replies import (
    ALGEBRA,
    ALGEBRA_ZH,
    ARITHMETIC,
    ARITHMETIC_ZH,
    BARE,
    CALCULUS,
    FALSE_STEP,
    QUESTION,
    QUESTION_ZH,
    WRONG,
)
from steering.toy_model import ID

UNDOING = "I multiply my number by 3, then add 5, and get 26. What is my number?"


@pytest.fixture
def explain(cog, server, served):
    """Gives the exit status and the JSON, for a model that says `replies` in turn."""

    def invoke(replies, *flags, question=QUESTION, grade=4):
        server.reply = replies
        done = cog("explain", question, "--grade", grade, "--json", *served, *flags)
        return done.exit_code, json.loads(done.stdout)

    return invoke


def note(server):
    """What the first retry opens with."""
    return server.calls[1].messages[0]["content"]


def shown(server, call):
    return [each["content"] for each in server.calls[call].messages if each["role"] == "assistant"]


def test_a_draft_that_fits_is_returned_with_the_fields_of_check(cog, explain, server):
    status, found = explain([ARITHMETIC])
    checked = cog("check", ARITHMETIC, "--question", QUESTION, "--grade", 4, "--json")
    assert (json.loads(checked.stdout) | {"id": "question"}).items() <= found.items()
    assert (status, found["response"], found["attempts"]) == (0, ARITHMETIC, 1)
    assert "grade 4" in server.prompts[0]


def test_a_solution_with_a_false_step_is_never_accepted(explain, server):
    status, found = explain([FALSE_STEP, ARITHMETIC], "--answer", 7)
    assert (status, found["response"]) == (0, ARITHMETIC)
    assert "26 - 5 is 21" in note(server)
    status, found = explain(FALSE_STEP, "--answer", 7, "--attempts", 1, "--no-cache")
    assert (status, found["ok"], found["verified"]) == (1, False, False)


def test_a_retry_begins_with_a_method_that_the_pupil_has(explain, server):
    rest = " take off the 5, so 26 - 5 = 21.\n21 ÷ 3 = 7. The answer is 7."
    status, found = explain([ALGEBRA, rest], question=UNDOING)
    opening = "Work backwards. Undo the last step first:"
    assert (status, found["response"], found["attempts"]) == (0, opening + rest, 2)
    example, worked, asked, prefill = (each["content"] for each in server.calls[1].messages)
    assert "grade 4" in example and UNDOING not in example and worked.startswith(opening)
    assert asked.startswith(UNDOING) and opening in asked and prefill == opening


def test_each_overshoot_takes_the_next_method_and_then_feedback(explain, server):
    explain([ALGEBRA], "--attempts", 7)
    openings = set(server.prompts[1:6])
    assert len(openings) == 5 and "Guess and check.\nTry 6" in openings
    assert 'Two-step equations, as in "3x + 5 = 26"' in server.prompts[6]
    assert "Working backwards" in server.prompts[6]


def test_no_guess_is_taken_from_a_draft_known_to_be_wrong(explain, server):
    explain([ALGEBRA], "--answer", 9)
    assert "Guess and check.\nTry" in [call.messages[-1]["content"] for call in server.calls]


def test_an_opening_with_no_working_after_it_is_not_accepted(explain):
    status, found = explain([ALGEBRA, f" {BARE}"])
    assert (status, found["response"]) == (1, ALGEBRA)


@pytest.mark.parametrize(
    ("draft", "limit"),
    [
        (Answer(ALGEBRA), 200),
        (Answer(ALGEBRA, reasoning="Let me think."), 900),
        (Answer(ALGEBRA, usage=(10, 500)), 900),
    ],
    ids=["plain", "reasoning", "unseen reasoning"],
)
def test_a_retry_is_kept_short_unless_the_model_thinks_first(explain, server, draft, limit):
    explain([draft, ARITHMETIC], "--max-tokens", 900)
    assert [call.body["max_tokens"] for call in server.calls] == [900, limit]


def test_a_retry_ends_at_its_answer(explain):
    status, found = explain([ALGEBRA, f" {ARITHMETIC}\n\nAlternatively:\n{ALGEBRA}"])
    assert status == 0 and found["response"].endswith(ARITHMETIC)


def test_a_method_that_was_going_well_is_resumed_from_its_offending_step(explain, server):
    sound = " 26 - 5 = 21.\n21 ÷ 3 = 7."
    status, found = explain([ALGEBRA, f"{sound}\nSo 3x + 5 = 26.", " The answer is 7."])
    first, second = (call.messages[-1]["content"] for call in server.calls[1:])
    assert (status, second) == (0, first + sound)
    assert found["response"] == f"{second} The answer is 7."


def test_examples_fit_the_pupil_and_the_format(explain, server):
    explain([ALGEBRA], "--format", "tagged", grade=1)
    for (example,) in (shown(server, call) for call in (1, 2, 3)):
        assert example.endswith("</answer>") and not set("×÷") & set(example)


def test_a_system_prompt_stays_first_and_holds_no_model_output(explain, server, tmp_path):
    (tmp_path / "system.txt").write_text("Be kind.")
    explain([ALGEBRA, ARITHMETIC], "--system", "system.txt")
    assert server.calls[1].messages[0] == {"role": "system", "content": "Be kind."}


def test_a_retry_that_changes_the_answer_needs_a_second(explain):
    status, found = explain([ALGEBRA, WRONG], "--attempts", 2)
    assert (status, found["response"], found["agreement"]) == (1, ALGEBRA, 0.5)
    slip = ALGEBRA.replace("7", "8")
    status, found = explain([slip, ARITHMETIC, ARITHMETIC], "--no-cache")
    assert (status, found["response"]) == (0, ARITHMETIC)


def test_a_chinese_question_is_steered_in_chinese(explain, server):
    status, found = explain([ALGEBRA_ZH, ARITHMETIC_ZH], question=QUESTION_ZH)
    assert (status, found["curriculum"]) == (0, "pep")
    assert not any(re.search("[a-z]{3}", each["content"]) for each in server.calls[1].messages)
    assert shown(server, 1)[0].startswith(server.prompts[1][:4])


def test_the_budget_holds_and_the_lowest_grade_is_returned(explain, server):
    status, found = explain([CALCULUS, ALGEBRA, BARE], "--attempts", 3)
    assert (status, server.count, found["response"]) == (1, 3, ALGEBRA)
    assert (found["fits"], found["verified"], found["lowest_grade"]) == (False, False, 7)


def test_a_question_on_standard_input_may_be_in_any_encoding(cog, server, served):
    cog("explain", "-", "--grade", 4, *served, input=QUESTION_ZH.encode("gbk"))
    assert QUESTION_ZH in server.calls[0].prompt


def test_an_unfit_answer_is_marked_on_standard_output(cog, server, served):
    server.reply = ALGEBRA + "\x1b[2J"
    done = cog("explain", "-", "--grade", 4, *served, input=QUESTION)
    assert (done.exit_code, server.count) == (1, 4)
    assert done.stdout.startswith("NOT VERIFIED for grade 4")
    assert "Two-step equations (grade 7)" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_solution_that_fits_is_alone_on_standard_output(cog, server, served):
    server.reply = ARITHMETIC
    done = cog("explain", QUESTION, "--grade", 4, *served)
    assert done.stdout == ARITHMETIC + "\n"
    assert "Its answer is not checked" in done.stderr


@pytest.mark.parametrize(
    ("draft", "advice"),
    [(BARE, "each calculation"), (Answer("26 - 5 = 21, and", "length"), "short"), ("", "short")],
)
def test_hidden_or_unfinished_working_is_never_verified(explain, server, draft, advice):
    status, found = explain([draft], "--attempts", 2)
    assert (status, found["verified"], found["attempts"]) == (1, False, 2)
    assert advice in server.prompts[1].removesuffix(server.prompts[0])


@pytest.mark.parametrize(
    ("flags", "verified"), [([], False), (["--answer", 7], True), (["--votes", 2], True)]
)
def test_only_an_answer_that_was_checked_is_verified(explain, flags, verified):
    status, found = explain([ARITHMETIC], *flags)
    assert (status, found["ok"], found["verified"]) == (0, True, verified)


def test_a_tied_vote_verifies_nothing(explain):
    status, found = explain([WRONG, ARITHMETIC], "--votes", 2, "--attempts", 2)
    assert (status, found["verified"]) == (1, False)


def test_a_key_is_checked_and_never_shown(explain, server):
    right = ARITHMETIC.replace("answer is 7", "answer is 9137")
    status, found = explain([WRONG, right], "--answer", "9137")
    assert (status, found["status"], found["attempts"]) == (0, "correct", 2)
    assert not any("9137" in prompt for prompt in server.prompts)


def test_a_right_answer_above_grade_beats_a_wrong_one_within(explain):
    status, found = explain([WRONG, ALGEBRA], "--answer", "7", "--attempts", 2)
    assert (status, found["response"], found["lowest_grade"]) == (1, ALGEBRA, 7)


def test_votes_count_drafts_of_any_grade_and_equal_values(explain):
    halves = ALGEBRA.replace("answer is 7", "answer is 14/2")
    status, found = explain([WRONG, ALGEBRA, halves, ARITHMETIC], "--votes", 3)
    assert (status, found["response"]) == (0, ARITHMETIC)
    assert (found["attempts"], found["agreement"]) == (4, 0.75)


def test_an_outvoted_draft_is_not_passed_off(explain):
    status, found = explain([WRONG, ALGEBRA, ALGEBRA], "--votes", 3, "--attempts", 3)
    assert (status, found["response"]) == (1, ALGEBRA)


def test_a_pupil_may_have_met_later_points(explain, server):
    _, plain = explain([ALGEBRA], "--attempts", 1)
    met = [flag for id in plain["above"] for flag in ("--met", id)]
    status, found = explain([ALGEBRA], *met)
    assert (status, found["placement"], found["grade"]) == (0, "within", 7)
    assert "so you may use: Two-step equations" in server.prompts[-1]


def test_a_pupil_may_lack_a_point_of_the_grade(explain, server):
    status, found = explain([ARITHMETIC], "--not-met", "division-facts", "--attempts", 2)
    assert (status, found["above"]) == (1, ["division-facts"])
    assert "do not use: Division facts" in server.prompts[0]
    assert "÷" not in shown(server, 1)[0]


def test_what_the_pupil_lacks_is_not_suggested(explain, server):
    explain([ALGEBRA], "--not-met", "work-backwards", "--attempts", 7, question=UNDOING)
    said = " ".join(each["content"] for call in server.calls for each in call.messages)
    assert "Work backwards" not in said and "- Working backwards" not in said


def test_attenuation_comes_after_the_methods_where_the_weights_are_known(explain, server, weights):
    explain([ALGEBRA], "--option", f"weights={weights}", "--strength", 6, "--attempts", 7)
    *earlier, last = (call.body.get("logit_bias") for call in server.calls)
    assert earlier == [None] * 6
    assert last[str(ID[" equation"])] == -6


def test_unreadable_weights_cost_only_the_attenuation(cog, server, served, tmp_path):
    (tmp_path / "config.json").write_text("{}")
    server.reply = [*[ALGEBRA] * 6, ARITHMETIC]
    flags = "--attempts", 7, "--option", f"weights={tmp_path}"
    done = cog("explain", QUESTION, "--grade", 4, *served, *flags)
    assert done.exit_code == 0
    assert "Going on without the decoder" in done.stderr


def test_a_failed_retry_leaves_the_draft_and_a_failed_draft_is_incomplete(cog, explain, served):
    status, found = explain([ALGEBRA, Fault.status(400)])
    assert (status, found["response"]) == (1, ALGEBRA)
    done = cog("explain", "2 + 2?", "--grade", 4, *served)
    assert (done.exit_code, done.stdout) == (3, "")


def test_tagged_working_is_graded(explain):
    _, found = explain([f"<think>{ALGEBRA}</think><answer>7</answer>"], "--format", "tagged")
    assert found["placement"] == "above"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--grade", 13], "from 1 to 12"),
        (["--met", "pythagorass"], "Did you mean 'pythagoras'"),
        (["--not-met", ""], "--not-met should be text"),
        (["--met", "pythagoras", "--not-met", "pythagoras"], "both met and not met"),
        (["--votes", 5, "--attempts", 2], "at least 5 attempts"),
        (["--attempts", 0], "from 1 to 100"),
        (["--answer", "???"], "cannot be used as a key"),
        (["--model", "openai:other"], "one model"),
        (["--decoder", "guarded"], "--option weights="),
    ],
)
def test_bad_input_is_refused_before_any_request(cog, server, served, flags, message):
    done = cog("explain", QUESTION, "--grade", 4, *served, *flags)
    assert (done.exit_code, server.count) == (2, 0)
    assert message in done.stderr


def test_python_works_inside_an_event_loop(server):
    server.reply = [ALGEBRA, ARITHMETIC]

    async def handler():
        return cog_gen.explain(QUESTION, grade=4, model="openai:fake", base_url=server.url)

    found = asyncio.run(handler())
    assert (found.verified, found.response, found.attempts) == (True, ARITHMETIC, 2)


def test_one_explainer_serves_many_pupils_at_once(server):
    server.reply = ALGEBRA
    explainer = cog_gen.Explainer(model="openai:fake", base_url=server.url, attempts=2)
    with explainer, ThreadPoolExecutor(4) as threads:
        found = threads.map(lambda grade: explainer.explain(QUESTION, grade=grade), range(5, 9))
        assert [each.ok for each in found] == [False, False, True, True]


def test_every_alternative_is_a_skill():
    listed = feedback._alternatives()
    named = {*listed, *(each for others in listed.values() for each in others)}
    assert named <= {*skills(), *plugin_skills()}


@pytest.mark.parametrize(
    "example", [*methods.examples("en"), *methods.examples("zh")], ids=lambda each: each.method
)
def test_an_example_is_sound_and_no_harder_than_its_method(example):
    assert any(example.skill in others for others in feedback._alternatives().values())
    points = load_curriculum("ccss" if example.question.isascii() else "pep").points.values()
    taught = min(point.grade for point in points if example.skill in point.skills)
    working = f"{example.opening}{example.working}"
    found = check(working, question=example.question, grade=max(taught, 4))
    assert found.fits and not found.has("false_step")
