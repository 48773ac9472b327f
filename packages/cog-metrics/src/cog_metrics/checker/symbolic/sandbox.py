"""Starts the worker on first use, and asks it one question at a time."""

import atexit
import json
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from attrs import define

from cog_metrics.checker import limits
from cog_metrics.checker.limits import UndecidableError

_WORKER = f"{__package__}.worker"
_START_SECONDS = 120.0
# Where the worker can fork it limits processor time itself, and the clock is only a backstop.
_CLOCK_ALLOWANCE = 40.0 if hasattr(os, "fork") else 1.0


@define
class Allowance:
    """The processor time that one reply has left. A busy machine does not use it up."""

    seconds: float = limits.SYMBOLIC_SECONDS

    def ask(self, question: str, *arguments: object) -> bool:
        """Calls the function of that name in `questions`."""
        answer, spent = _worker.ask((question, arguments, max(self.seconds, 0.01)))
        self.seconds -= spent
        if isinstance(answer, str):
            raise UndecidableError(answer)
        return answer


class _Worker:
    """A plain subprocess, since multiprocessing needs a `__main__` guard and a non-daemon."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, job: tuple[str, tuple[object, ...], float]) -> tuple[bool | str, float]:
        with self._lock:
            try:
                line = _exchange(self._running(), pickle.dumps(job), job[2] * _CLOCK_ALLOWANCE)
            except BaseException:
                # An answer that is still on its way must not be taken for the next job's.
                self.stop()
                raise
        answer, spent = json.loads(line)
        return answer, spent

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()

    def disown(self) -> None:
        """After a fork the worker is still the parent's, and the lock may be held for good."""
        process, self._process, self._lock = self._process, None, threading.Lock()
        if process is not None and process.stdin and process.stdout:
            process.stdin.close()
            process.stdout.close()
            process.returncode = 0

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = _start()
            _exchange(self._process, b"", _START_SECONDS)
        return self._process


def _start() -> subprocess.Popen[bytes]:
    paths = os.pathsep.join(path for path in sys.path if path)
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", _WORKER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Unbuffered pipes have no lock that a fork could catch held.
            bufsize=0,
            env={**os.environ, "PYTHONPATH": paths, "PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
    except OSError as error:
        raise UndecidableError(f"The symbolic worker could not start: {error}") from error


def _exchange(process: subprocess.Popen[bytes], message: bytes, seconds: float) -> bytes:
    assert process.stdin and process.stdout
    backstop = threading.Timer(max(seconds, 1.0), process.kill)
    backstop.daemon = True
    backstop.start()
    try:
        while message:
            message = message[process.stdin.write(message) :]
        line: bytes = process.stdout.readline()
    except OSError:
        line = b""
    finally:
        backstop.cancel()
    if not line.endswith(b"\n"):
        raise UndecidableError(f"The symbolic worker (python -m {_WORKER}) stopped answering.")
    return line


_worker = _Worker()
atexit.register(_worker.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_worker.disown)
