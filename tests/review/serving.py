"""Runs the real command in a process of its own, on a free loopback port."""

import re
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace


@contextmanager
def serving(folder, *arguments, port=0):
    command = [sys.executable, "-m", "cogcore", "review", "serve", *map(str, arguments)]
    process = subprocess.Popen(
        [*command, "--port", str(port)],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    with process:
        try:
            said = ""
            while "Links are shown once" not in said:
                line = process.stdout.readline()
                assert line, f"The server did not start:\n{said}"
                said += line
            links = dict(re.findall(r"^(?:reviewer|arbiter) +(\S+) +(http\S+)$", said, re.M))
            port = int(re.search(r"Serving .* at http://127.0.0.1:(\d+)", said)[1])
            yield SimpleNamespace(process=process, links=links, port=port)
        finally:
            process.terminate()
