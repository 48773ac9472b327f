"""Starting and stopping `cog serve`."""

import re
from pathlib import Path

import httpx
import openai
import pytest

from cog_serve import limits
from cogcore.cli.listening import listen
from serve.served import ASKED, CLEAN, OPENING, STALL, Stream, command

URL = "http://127.0.0.1:1/v1"  # Never called: each of these is refused at start-up.


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--host 0.0.0.0", "needs a token"),
        ("--observe", "Give --base-url too"),
        ("--model hf:tiny", "OpenAI-compatible"),
        ("--base-url nowhere", "should start with http"),
        (f"--base-url {URL} --api-key-env NOT_SET", "NOT_SET"),
        (f"--base-url {URL} --log notes.txt", ".jsonl"),
        ("--fail-on gives_anser", "gives_answer"),
        ("--curriculum missing.yaml", "does not exist"),
    ],
)
def test_it_refuses_to_start(cog, flags, said):
    result = cog("serve", "--port", 0, *flags.split())
    assert result.exit_code == 2 and said in result.stderr


def test_it_refuses_a_short_token_and_a_port_that_is_taken(cog, monkeypatch):
    with listen("127.0.0.1", 0) as taken:
        assert "Cannot listen" in cog("serve", "--port", taken.getsockname()[1]).stderr
    monkeypatch.setenv("COG_SERVE_TOKEN", "short")
    assert "at least 16" in cog("serve").stderr


def test_workers_share_their_metrics_and_sigterm_ends_each_stream_properly(upstream):
    scripts = {"short": [OPENING, "3 × 4", 2.0, " = 12."], "long": [OPENING, "Then", STALL]}
    upstream.stream = lambda body: Stream(scripts[body["model"]])
    with command("--base-url", upstream.url, "--grade", 3, "--workers", 2) as served:
        for _ in range(6):
            httpx.post(f"{served.url}/v1/check", json={"response": CLEAN}, timeout=120)
        metrics = httpx.get(f"{served.url}/metrics", timeout=120).text
        assert re.search(r'cog_verdicts_total\{placement="within",route="check"\} 6', metrics)

        chat = openai.OpenAI(base_url=f"{served.url}/v1", api_key="x").chat.completions
        short, long = (chat.create(model=each, messages=ASKED, stream=True) for each in scripts)
        served.process.terminate()
        assert list(short)[-1].choices[0].finish_reason == "stop"
        with pytest.raises(openai.APIError, match="shutting down"):
            list(long)
        assert served.process.wait(60) == 0
        assert "Traceback" not in served.process.stderr.read()


def test_the_manual_states_the_limits_that_the_code_has():
    table = (Path(__file__).parents[2] / "docs/serving.md").read_text("utf-8").split("## Limits")[1]
    stated = [
        int(number.replace(",", "")) * (1_000_000 if megabytes else 1)
        for number, megabytes in re.findall(r"^\|[^|]+\| ([\d,]+)( MB)?", table, re.MULTILINE)
    ]
    names = (
        "BODY_BYTES LARGE_BODY_BYTES HELD_BYTES BODY_SECONDS REQUESTS REPLY_CHARACTERS LONG_TEXT "
        "LONG_TEXTS_WAITING UPSTREAM_BYTES UPSTREAM_SECONDS BANKS BANK_ROWS UNPACKED_BANK_BYTES"
    )
    assert stated == [getattr(limits, name) for name in names.split()]
