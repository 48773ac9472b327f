"""Where cog keeps what it can rebuild."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_dir() -> Path:
    return Path(os.environ.get("COG_CACHE_DIR") or user_cache_path("cog-align"))
