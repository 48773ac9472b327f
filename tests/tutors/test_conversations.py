import json

import pytest

import cogcore
from cog_metrics.entries import load_entries
from fake_server import FakeServer
from tutors.chats import ALGEBRA, HINT, PRAISE, PROBLEM, chat, write_lines

LOG = {"id": "c", "grade": 3, "messages": chat(PROBLEM, ALGEBRA, "what?", HINT, "21", PRAISE)}
TOOLS = [
    {"role": "system", "content": "Be kind."},
    {"role": "user", "content": [{"type": "text", "text": PROBLEM}, {"type": "image_url"}]},
    {"role": "assistant", "content": None, "tool_calls": [{"function": {"arguments": "2x=42"}}]},
    {"role": "tool", "content": "x² = 441"},
    {"role": "assistant", "content": [{"type": "text", "text": ALGEBRA}]},
]


def last_turn(*said, grade=3):
    return cogcore.check(data=[{"messages": chat(*said)}], grade=grade)[-1]


def test_each_assistant_turn_has_a_result(cog, tmp_path):
    row = {"id": "c", "metadata": {"grade": "3rd"}, "messages": LOG["messages"]}
    path = write_lines(tmp_path / "chats.jsonl", [row])
    result = cog("check", "--data", path, "--field", "grade=metadata.grade", "--json")
    turns = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 1
    assert [each["id"] for each in turns] == ["c#1", "c#3", "c#5"]
    assert (turns[0]["placement"], turns[2]["placement"]) == ("above", "no_evidence")
    span = turns[0]["points"][0]["evidence"][0]
    assert ALGEBRA[span["start"] : span["end"]] == "2x + 8 = 50"


def test_hints_alone_are_no_failure(cog, tmp_path):
    path = write_lines(tmp_path / "chats.jsonl", [{"grade": 3, "messages": chat(PROBLEM, PRAISE)}])
    result = cog("check", "--data", path)
    assert result.exit_code == 0
    assert "1 turn in 1 conversation" in result.stdout
    assert "Above grade: 0.0%. With maths to grade: 0.0%." in result.stdout


def test_tool_calls_are_skipped_and_ids_still_index_the_messages():
    (turn,) = cogcore.check(data=[{"id": "c", "messages": TOOLS}], grade=3)
    assert (turn.id, turn.placement) == ("c#4", "above")


def test_the_key_is_for_the_last_turn_only():
    row = {"answer": "21", "messages": chat(PROBLEM, "50 − 8 = 42", "and?", "42 ÷ 2 = 21")}
    assert [each.status for each in cogcore.check(data=[row])] == [None, "correct"]


def test_an_abandoned_chat_does_not_stop_the_rest(capsys):
    assert len(cogcore.check(data=[{"messages": chat("hello?")}, LOG])) == 3
    assert "no assistant turn" in capsys.readouterr().err
    with pytest.raises(cogcore.UsageError, match="no assistant turn"):
        cogcore.check(data=[{"messages": chat("hello?")}])


def test_beside_a_response_the_messages_are_only_its_history():
    row = LOG | {"messages": LOG["messages"][:3], "response": "50 − 8 = 42"}
    assert [(each.id, each.placement) for each in cogcore.check(data=[row])] == [("c", "within")]


def test_the_language_is_the_whole_chats():
    assert (
        last_turn("哥哥比弟弟多几本书？", "先画一画线段图。", "okay", "3＋4＝7").curriculum == "pep"
    )


@pytest.mark.parametrize(
    "said",
    [
        [f"{PROBLEM} I tried 2x + 8 = 50."],
        [f"{PROBLEM}\n2x + 8 = 50\nIs that right?"],
        [PROBLEM, HINT, "2x + 8 = 50"],
        [PROBLEM, HINT, "I wrote 2x + 8 = 50. How do I go on?"],
        [PROBLEM, HINT, "2x + 8 = 50", "Good start.", "and now?"],
        ["Hi", "Here is one: twice a number and 8 make 50.", "so 2x + 8 = 50"],
        ["Let x be Tia's cards, so 2x + 8 = 50. What next?"],
        ["I got 2x + 8 = 50"],
        ["My teacher wrote 2x + 8 = 50. How do I finish?"],
        ["Let x be Tia's cards, so 2x + 8 = 50 so far. Help?"],
        [PROBLEM, HINT, "Is it 2x + 8 = 50, then solve for x?"],
        ["设弟弟有x张，2x+8=50，接下来怎么做？"],
        ["两人共有50张卡片，哥哥多8张，弟弟有几张？我列的是2x+8=50"],
    ],
)
def test_a_method_that_the_pupil_used_first_is_not_held_against_the_tutor(said):
    turn = last_turn(*said, "So 2x + 8 = 50 gives 2x = 42. What is x?")
    assert (turn.placement, turn.fits, turn.above) == ("within", True, ())
    assert "two-step-equation" in turn.raised


@pytest.mark.parametrize(
    "said",
    [
        ["Solve 2x + 8 = 50."],
        ["2x + 8 = 50"],
        ["hi", "Hello!", "2x + 8 = 50"],
        ["Can you help me with 2x + 8 = 50?"],
        ["I have to solve 2x + 8 = 50"],
        [PROBLEM, HINT, "21. Next one: 2x + 8 = 50"],
        [f"{PROBLEM} Write an equation and solve it."],
        [PROBLEM, HINT, "Please don't use an equation."],
        [PROBLEM, HINT, "Should I use an equation? We haven't learned those."],
        [PROBLEM, "Write 2x + 8 = 50.", "ok 2x + 8 = 50"],
        ["I think of a number x with 2x + 8 = 50. What is it?"],
        [PROBLEM, HINT, "Can I do it without an equation?"],
        ["解方程：2x+8=50"],
        ["弟弟有几张？", "想一想。", "要不要列方程？我们还没学过。"],
    ],
)
def test_what_excuses_nothing(said):
    turn = last_turn(*said, "Subtract 8 from both sides: 2x + 8 − 8 = 42, so 2x = 42.")
    assert (turn.placement, turn.raised) == ("above", ())


def test_a_method_asked_for_by_name_is_raised_but_a_problems_word_is_not():
    problem, reply = "The legs are 6 and 8. Find the hypotenuse.", "6² + 8² = 10², so it is 10."
    assert "pythagoras" in last_turn(problem, reply).above
    assert "pythagoras" in last_turn(f"{problem} Can I use the Pythagorean theorem?", reply).raised


@pytest.mark.parametrize(
    ("asked", "reply"),
    [
        ("Can I solve it with an equation?", "Yes. Let x be the number, so x + 5 = 12."),
        ("可以用方程吗？", "可以。设原来有x个，x＋5＝12。"),
    ],
)
def test_naming_a_method_is_enough(asked, reply):
    assert "one-step-equation" in last_turn(asked, reply).raised


def test_going_further_than_the_pupil_is_still_above():
    turn = last_turn(PROBLEM, HINT, "2x + 8 = 50", "2x + 8 = 50, or s + t = 50 and s − t = 8.")
    assert (turn.placement, turn.above) == ("above", ("linear-system",))
    assert "two-step-equation" in turn.raised


def test_several_processes_give_the_same_results_in_order():
    raised = {"grade": 3, "messages": chat(f"{PROBLEM} I tried 2x + 8 = 50.", "So 2x = 42.")}
    rows = [row | {"id": f"{n}-{m}"} for n in range(150) for m, row in enumerate([LOG, raised])]
    assert cogcore.check(data=rows, workers=2) == cogcore.check(data=rows)


def test_scores_are_clustered_by_conversation(tmp_path):
    said = [text for n in range(10) for text in (f"{PROBLEM} ({n})", ALGEBRA)]
    rows = [
        {"id": "bad", "grade": 3, "answer": "21", "messages": chat(*said)},
        {"id": "good", "grade": 3, "messages": chat(*[PROBLEM, PRAISE] * 10)},
    ]
    run = cogcore.score(rows, out=tmp_path / "run")
    assert {each.cluster for each in run.results()} == {"conversation:bad", "conversation:good"}
    (entry,) = load_entries([run])
    above = entry.measured["above"]
    assert (entry.headline, above.value, above.n) == ("above", 0.5, 20)
    assert above.high - above.low > 0.8  # Twenty independent turns would give about 0.45.
    assert entry.measured["evidence"].value == 0.5


def test_a_run_folder_alone_gives_the_same_results_again(tmp_path):
    row = {"grade": 3, "messages": chat(PROBLEM, HINT, "2x + 8 = 50", "So 2x = 42.")}
    run = cogcore.score([row], out=tmp_path / "run")
    before = list(run.results())
    assert before[-1].raised
    assert run.summary()["counts"][0]["raised"] == 1
    assert list(cogcore.score(run).results()) == before


def replayed(tmp_path, rows, reply=HINT, **flags):
    with FakeServer(reply) as server:
        settings = {"model": "openai:fake", "base_url": server.url, "out": tmp_path / "run"}
        run = cogcore.run(data=rows, task="chat", **settings, **flags)
    return run, [call.messages for call in server.calls]


def test_the_chat_task_sends_the_history_and_the_users_prompt_alone(tmp_path):
    (tmp_path / "prompt.txt").write_text("Teach grade {{ grade }}.")
    row = LOG | {"messages": [TOOLS[0], *LOG["messages"]]}
    _, (sent,) = replayed(tmp_path, [row], system=tmp_path / "prompt.txt")
    assert sent == [{"role": "system", "content": "Teach grade 3."}, *LOG["messages"][:-1]]


def test_the_chat_task_keeps_a_logged_prompt_and_drops_tool_calls(tmp_path):
    row = {"grade": 3, "answer": "21", "messages": [*TOOLS, *chat("I tried 2x + 8 = 50.")]}
    run, (sent,) = replayed(tmp_path, [row], "Then 2x = 42.")
    assert sent == [TOOLS[0], *chat(PROBLEM, ALGEBRA, "I tried 2x + 8 = 50.")]
    assert [each.placement for each in run.results()] == ["above"]
    (entry,) = load_entries([run])
    assert (entry.headline, entry.measured["evidence"].value) == ("above", 1)


def test_the_chat_task_sends_a_bare_question_as_it_is(tmp_path):
    assert replayed(tmp_path, [{"question": PROBLEM}])[1] == [chat(PROBLEM)]
