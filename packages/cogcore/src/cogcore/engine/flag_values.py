"""Readers for the keys of a plugin's pipeline step. `reader` makes one from any annotation."""

import math
from pathlib import Path
from typing import Annotated

from cogcore import settings
from cogcore.settings.structuring import ValueReader, reader

text = reader(str)
path = reader(Path)
switch = reader(bool)
number = reader(float)


def whole(lowest: int, highest: float = math.inf) -> ValueReader:
    return reader(Annotated[int, settings.whole(lowest, highest)])
