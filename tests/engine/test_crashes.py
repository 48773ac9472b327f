"""Real processes, with the real grader, checker and report, come to the same results."""

import json
import random
import resource
import signal
from collections import Counter
from pathlib import Path

import pytest

from engine.runs import (
    document,
    finish,
    number_in,
    results,
    rows,
    start,
    stored,
    wait_until,
    worked,
)
from fake_server import Answer, Fault

IN_FLIGHT = 8


@pytest.fixture
def command(baseline, worked_server):
    """The cache is off, so that only the run folder can save a request."""
    return baseline.command(worked_server, "out", "--concurrency", IN_FLIGHT, "--no-cache")


def asked_twice(server):
    return len(server.answered) - len({call.prompt for call in server.answered})


def test_kills_at_random_moments_lose_only_what_was_in_flight(baseline, worked_server, command):
    worked_server.latency = 0.02
    moments = sorted(random.Random(5).sample(range(1, baseline.items - 50), 4))
    conditions = [
        lambda: Path("out/run.json").exists(),
        *(lambda moment=moment: stored("out") >= moment for moment in moments),
        lambda: stored("out") == baseline.items,
        lambda: Path("out/results.jsonl").exists(),
    ]
    for condition in conditions:
        done = {row["id"] for row in rows("out", "replies")} if stored("out") else set()
        calls = len(worked_server.calls)
        process = start(*command)
        wait_until(condition, process)
        process.kill()
        finish(process)
        asked = {f"q{number_in(call)}" for call in worked_server.calls[calls:]}
        assert not asked & done
        assert len(asked | done) - stored("out") <= IN_FLIGHT
    assert finish(start(*command))[0] == 0
    assert results("out") == baseline.results
    assert document("out", "summary") == baseline.summary


def test_ctrl_c_exits_with_3_and_a_second_process_is_refused(baseline, worked_server, command):
    worked_server.latency = lambda call: 600 if number_in(call) >= 100 else 0
    process = start(*command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until(lambda: stored("out") == 100, process)
    status, said = finish(start(*command))
    assert (status, "Another process" in said) == (2, True)
    process.send_signal(signal.SIGINT)
    status, said = finish(process)
    assert (status, "Interrupted" in said, "Traceback" in said) == (3, True, False)
    worked_server.latency = 0
    assert finish(start(*command))[0] == 0
    assert results("out") == baseline.results
    assert asked_twice(worked_server) <= IN_FLIGHT


def test_a_full_disk_exits_with_3_and_resumes(baseline, worked_server, command):
    # The system then refuses to let any file grow past this, in the middle of a line.
    worked_server.reply = lambda call: Answer(worked(call), reasoning="hmm " * 1000)
    limit = 1_000_000
    full = start(
        *command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, [limit] * 2)
    )
    status, said = finish(full)
    assert (status, "disk is full" in said, "Traceback" in said) == (3, True, False)
    assert 0 < stored("out") < baseline.items
    assert finish(start(*command))[0] == 0
    assert results("out") == baseline.results
    assert asked_twice(worked_server) <= IN_FLIGHT


FAULTS = [
    Fault.status(429),
    Fault.status(429, retry_after=0.05),
    Fault.status(500),
    Fault.status(502),
    Fault.status(503, retry_after=0.05),
    Fault.hang(),
    Fault.drop(),
    Fault.garbled(),
    Fault.garbled(""),
    Fault.garbled(json.dumps({"choices": []})),
]


def test_every_transient_fault_is_outlasted(baseline, worked_server, cog):
    chance, failures = random.Random(7), Counter()

    def faulty(call):
        if failures[call.prompt] < 2 and chance.random() < 0.1:
            failures[call.prompt] += 1
            return FAULTS[failures.total() % len(FAULTS)]
        return worked(call)

    worked_server.reply = faulty
    flags = "--option", "timeout=2", "--concurrency", "64"
    assert cog(*baseline.command(worked_server, "out", *flags)).exit_code == 0
    assert {call.outcome for call in worked_server.calls} >= set(FAULTS)
    assert results("out") == baseline.results
    assert asked_twice(worked_server) == 0
