"""SFT pairs from a curriculum: a knowledge point, then its grade and its explanation."""

from collections.abc import Iterator

from cog_gen.prompts import grade_context, with_system
from cog_train.data.lessons import sft_row
from cogcore.engine import Case, Prompting
from cogcore.types import Curriculum, Item, Message
from cogcore.types.rows import Row

_WORDING = {
    "en": (
        "Explain this knowledge point, and say when it is taught: {name}",
        "It is taught in {grade_name}. {description}",
    ),
    "zh": (
        "请讲解下面的知识点，并说明它在哪个年级学习：{name}",
        "这个知识点在{grade_name}学习。{description}",
    ),
}


def knowledge_rows(curriculum: Curriculum, prompting: Prompting) -> Iterator[Row]:
    language = "zh" if curriculum.language == "zh" else "en"
    for point in curriculum.points.values():
        if point.id in curriculum.added:
            continue
        words = {"name": point.name, "description": point.description}
        asked, reply = (
            wording.format(**words, **grade_context(point.grade, language)).strip()
            for wording in _WORDING[language]
        )
        item = Item(f"{curriculum.id}:{point.id}", asked, language=language)
        case = Case(item, curriculum, prompting, tuple)
        yield sft_row(item.id, with_system([Message("user", asked)], case, point.grade), reply)
