import json

import pytest

from cogcore import Entry, hookimpl
from cogcore.runs.folder import RunFolder
from fake_server import Fault
from steering.replies import ALGEBRA, ARITHMETIC, QUESTION, WRONG
from steering.toy_model import ID


@pytest.fixture
def run(cog, served, write_items):
    solution = {"grade": 4, "text": "The secret way: 9000 + 137 = 9137."}
    row = {"id": "a", "question": QUESTION, "answer": "7", "grade": 4, "solutions": [solution]}
    data = write_items(row)

    def invoke(*flags, out="out"):
        return cog("run", "--data", data, "--task", "grade", *served, "--out", out, *flags)

    return invoke


def only_result(out="out"):
    (result,) = RunFolder(out).results()
    return result


def test_the_loop_shares_its_first_attempt_and_is_charged_for_all(run, server):
    server.reply = [ALGEBRA, ARITHMETIC]
    run(out="plain")
    assert run("--solver", "explain").exit_code == 0
    assert (only_result("plain").fits, only_result().fits, server.count) == (False, True, 2)
    ((_, reply),) = RunFolder("out").replies()
    assert reply.output_tokens == 40


@pytest.mark.parametrize("solver", ["explain", "resample"])
def test_a_solver_cannot_use_the_key(run, server, solver):
    server.reply = [ALGEBRA, WRONG, WRONG, ARITHMETIC]
    run("--solver", solver)
    assert (only_result().status, server.count) == ("wrong", 3)
    assert not any("9137" in prompt for prompt in server.prompts)


def test_an_item_with_no_grade_is_asked_once(cog, served, server, write_items):
    server.reply = ALGEBRA
    data = write_items({"question": QUESTION, "answer": "7"})
    assert cog("run", "--data", data, *served, "--solver", "explain").exit_code == 0
    assert server.count == 1


def test_resampling_changes_nothing_and_no_sample_shares_an_attempt(run, server, weights):
    server.reply = ALGEBRA
    run("--solver", "resample", "--attempts", 3, "--samples", 2, "--option", f"weights={weights}")
    assert server.count == 6
    assert len({json.dumps(call.body) for call in server.calls}) == 1


def test_a_failed_retry_leaves_the_run_to_be_resumed(run, server):
    server.reply = [ALGEBRA, *[Fault.status(400)] * 2, ARITHMETIC]
    assert run("--solver", "explain").exit_code == 3
    assert run("--solver", "explain").exit_code == 0
    assert (only_result().fits, server.count) == (True, 4)


def test_a_decoder_is_part_of_the_cache_key_and_of_the_run(run, server, weights):
    flags = ["--option", f"weights={weights}", "--decoder", "guarded"]
    run(out="plain")
    assert json.loads(run(*flags, "--dry-run", "--json").stdout)["models"][0]["to_ask"] == 1
    assert run(*flags, "--strength", 3).exit_code == 0
    assert server.calls[1].body["logit_bias"][str(ID[" equation"])] == -3
    settings = RunFolder("out").manifest()["settings"]
    assert (settings["decoder"], settings["strength"]) == ("guarded", 3)
    assert "strength was 3.0 and is now 4.0" in run(*flags, "--strength", 4).stderr
    run(*flags, "--strength", 3, out="again")
    run(*flags, "--strength", 0, out="off")
    assert server.count == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--decoder", "guarded"], "cannot steer openai:fake"),
        (["--decoder", "garded"], "Did you mean 'guarded'"),
        (["--strength", 3], "needs a decoder"),
        (["--decoder", "plain", "--strength", -1], "0 or more"),
        (["--attempts", 3], "--solver explain"),
    ],
)
def test_what_cannot_work_is_refused_before_the_run(run, server, tmp_path, flags, message):
    done = run(*flags)
    assert (done.exit_code, server.count, (tmp_path / "out").exists()) == (2, 0, False)
    assert message in done.stderr


def test_a_provider_without_logit_bias_is_refused(cog, served, weights):
    model = ["--model", "litellm:anthropic/claude-haiku-4-5", "--top-p", "default", *served[2:]]
    done = cog("run", *model, "--option", f"weights={weights}", "--decoder", "plain", "--dry-run")
    assert done.exit_code == 2
    assert "does not take logit_bias" in done.stderr


def ban_x(vocabulary, strength):
    return lambda steer: {vocabulary.encode(" x")[0]: -float(len(steer.question))}


class Plugin:
    @hookimpl
    def cog_decoders(self):
        return {"ban-x": Entry(f"{__name__}:ban_x")}


def test_a_decoder_can_come_from_a_plugin(run, server, weights, add_plugin):
    add_plugin(Plugin())
    run("--decoder", "ban-x", "--option", f"weights={weights}")
    assert server.calls[0].body["logit_bias"] == {str(ID[" x"]): -len(QUESTION)}
