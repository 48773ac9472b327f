"""Answers pickled jobs from standard input with lines of JSON, until its parent closes the pipe.

Each job runs in a fork of its own. So the system can kill it even inside a C routine, the
libraries stay loaded, and no verdict depends on what an earlier job left in their caches.
"""

import gc
import json
import os
import pickle
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from cog_metrics.checker import limits
from cog_metrics.checker.symbolic import questions

_TOO_SLOW = f"Comparing the answers takes more than {limits.SYMBOLIC_SECONDS} s."
_TOO_LARGE = "Comparing the answers takes too much memory."
_UNREADABLE = "The answers could not be compared symbolically."
_ANSWERS: tuple[bool | str, ...] = (True, False, _TOO_LARGE, _UNREADABLE)


def serve() -> None:
    replies, sys.stdout = sys.stdout, sys.stderr
    questions.prepare()
    gc.freeze()
    print("ready", file=replies, flush=True)
    with suppress(EOFError):
        while True:
            run = _run_in_fork if hasattr(os, "fork") else _run_here
            print(json.dumps(run(*pickle.load(sys.stdin.buffer))), file=replies, flush=True)


def _run_here(question: str, arguments: tuple[object, ...], _: float) -> tuple[bool | str, float]:
    started = time.process_time()
    return _answer(question, arguments), time.process_time() - started


def _run_in_fork(
    question: str, arguments: tuple[object, ...], seconds: float
) -> tuple[bool | str, float]:
    child = os.fork()
    if child == 0:
        code = _ANSWERS.index(_UNREADABLE)
        try:
            _confine(seconds)
            code = _ANSWERS.index(_answer(question, arguments))
        finally:
            os._exit(code)
    _, status, usage = os.wait4(child, 0)
    code = os.waitstatus_to_exitcode(status)
    killed = _TOO_SLOW if code == -signal.SIGPROF else _TOO_LARGE
    return _ANSWERS[code] if 0 <= code < len(_ANSWERS) else killed, usage.ru_utime + usage.ru_stime


def _answer(question: str, arguments: tuple[object, ...]) -> bool | str:
    try:
        return bool(getattr(questions, question)(*arguments))
    except (MemoryError, OverflowError, RecursionError):
        return _TOO_LARGE
    except Exception:
        return _UNREADABLE


def _confine(seconds: float) -> None:
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Only Linux says how much is mapped already, and only Linux enforces the cap.
    with suppress(OSError, ValueError):
        mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (mapped + limits.SYMBOLIC_BYTES,) * 2)
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGPROF])
    signal.setitimer(signal.ITIMER_PROF, seconds)


if __name__ == "__main__":
    if hasattr(signal, "SIGCHLD"):
        # A parent that ignores this signal passes that on, and then no exit status can be read.
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    serve()
