"""What the manual shows but these tests do not run, and why. Everything else is run."""

import re

# Commands, by how they begin. Those of cog are still parsed, and a script must exist.
NOT_RUN = {
    r"(uv )?pip install": "scripts/check_install.py covers installing",
    r"scripts/": "it installs, or runs these tests",
    r"(\w+=\S+ )*(\.venv/bin/)?python benchmarks/": "a benchmark takes minutes",
    r"(transformers|vllm) serve": "it is someone else's server",
    r"cmake |hf download|python convert_hf|build/bin/": "it builds or starts llama.cpp",
    r"cog serve|curl |(\w+=\S+ )*npm ": "it serves, or needs the service; tests/serve runs that",
    r"cog train|accelerate launch": "it needs real weights; tests/train trains tiny ones",
}

# Python blocks, by what they hold. They are still compiled.
ONLY_COMPILED = {
    "from openai import": "it needs the service; tests/serve uses the same client",
    "cog_train.train(": "it needs real weights",
}

# Whole pages, and the tests that follow them instead. Their cog commands are still parsed.
FOLLOWED_ELSEWHERE = {
    "docs/plugins.md": "tests/plugins",
}

# Flags that a page mentions, and that belong to other programs.
FOREIGN_FLAGS = {"--no-build-isolation", "--reasoning"}

# Words that stand for a value of the reader's.
PLACEHOLDERS = {
    "SPEC": "openai:model",
    "STRONG": "openai:strong",
    "LIGHT": "openai:light",
}


def is_executed(code):
    return not any(text in code for text in ONLY_COMPILED)


def is_run(command):
    return not any(re.match(start, command) for start in NOT_RUN)
