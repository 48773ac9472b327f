"""The figures of every step, as JSON Lines and as a page."""

import math
from pathlib import Path

from attrs import frozen

from cogcore.files import write_text
from cogcore.runs.folder import RunFolder
from cogcore.types.rows import Row, to_line

CURVES = "curves.jsonl"
PAGE = "curves.html"


@frozen
class Curves:
    folder: Path

    def rows(self) -> list[Row]:
        return list(RunFolder(self.folder).rows(CURVES)) if (self.folder / CURVES).exists() else []

    def add(self, stage: str, step: int, figures: Row) -> None:
        numbers = {
            name: value if math.isfinite(value) else None
            for name, value in figures.items()
            if isinstance(value, int | float)
        }
        with (self.folder / CURVES).open("a", encoding="utf-8") as file:
            file.write(to_line({"stage": stage, "step": step} | numbers))

    def rewind(self, stage: str, step: int) -> None:
        """Forgets the steps after a checkpoint, which are about to be taken again."""
        kept = [row for row in self.rows() if row["stage"] != stage or row["step"] <= step]
        write_text(self.folder / CURVES, "".join(map(to_line, kept)))

    def draw(self) -> None:
        from cog_train.output.curve_page import curve_page

        write_text(self.folder / PAGE, curve_page(self.folder.resolve().name, self.rows()))
