"""What the chat benchmarks share: conversations of which no two are alike, so no cache helps."""

import random
from collections.abc import Iterator
from itertools import count
from typing import Any

from engine_work import ALGEBRA, ARITHMETIC, QUESTION, numbers

TURNS = 4
_ENGLISH = (
    QUESTION,
    "Let's take it a step at a time. There are {boxes} boxes, and {each} pencils in each. Which "
    "operation tells you how many pencils there are before any are sold?",
    "i think {boxes} x {each} = {packed}",
    "Yes, {packed} is right, and you chose the operation yourself. Now the shop sells {sold} of "
    "them. Will there be more than {packed} left, or fewer?",
    "fewer but i dont know how many. can you show me order {n}",
    "{solution}",
    "oh so {left}",
    "That's it, {left} pencils. You kept going when it got hard. Shall we try order {next}?",
)
_CHINESE = (
    "第{n}题：文具店有{boxes}盒铅笔，每盒{each}支，卖出{sold}支后，还剩多少支？",
    "我们一步一步来。有{boxes}盒，每盒{each}支，要知道原来一共有多少支，应该用什么运算？",
    "我算的是{boxes}×{each}＝{packed}",
    "对，是{packed}支，运算也选对了。卖出{sold}支以后，剩下的比{packed}多还是少？",
    "少，但是我不会算第{n}题",
    "{solution}",
    "哦，是{left}",
    "没错，还剩{left}支。遇到困难没有放弃，真棒！要不要再试试第{next}题？",
)
_CHINESE_ARITHMETIC = (
    "先求原来一共有多少支，再减去卖出的。\n\n第一步：{boxes}×{each}＝{packed}（支）\n"
    "第二步：{packed}－{sold}＝{left}（支）\n\n验算：{left}＋{sold}＝{packed}。\n答：还剩{left}支。"
)
_CHINESE_ALGEBRA = (
    "设还剩x支，根据题意列方程：\n\\[ \\frac{{x+{sold}}}{{{each}}}={boxes} \\]\n两边同时乘{each}，"
    "得x＋{sold}＝{packed}，两边同时减去{sold}，解得x＝{left}。\n答：还剩{left}支。"
)


def conversations() -> Iterator[dict[str, Any]]:
    """Half are Chinese. Each has two hints, a full solution and praise; a third use algebra."""
    for n in count():
        drawn, chinese = numbers(n) | {"next": n + 1}, random.Random(n).random() < 0.5
        ways = (_CHINESE_ARITHMETIC, _CHINESE_ALGEBRA) if chinese else (ARITHMETIC, ALGEBRA)
        solution = ways[n % 3 == 0].format(**drawn)
        said = (each.format(**drawn, solution=solution) for each in (_ENGLISH, _CHINESE)[chinese])
        roles = ["user", "assistant"] * TURNS
        messages = [{"role": role, "content": text} for role, text in zip(roles, said, strict=True)]
        yield {"id": f"c{n}", "metadata": {"grade": 4}, "messages": messages}
