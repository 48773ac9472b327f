"""Every kind of value, in every way of stating an answer."""

import pytest

from cog_metrics.checker import school
from cogcore.types import Scoring, Submission

CHECKER = school(Scoring())
OPTIONS = {"A": "21", "B": "34", "C": "55", "D": "89"}
# A key, a right answer and a wrong one.
VALUES = [
    ("1,250", "1250", "1205"),
    ("-14", "−14", "14"),
    ("$4.50", "$4.5", "$4.05"),
    ("0.08", ".08", "0.8"),
    ("3/8", r"$\frac{3}{8}$", r"$\frac{8}{3}$"),
    ("2 1/4", r"$2\frac{1}{4}$", r"$\frac{1}{4}$"),
    ("35%", r"$35\%$", r"$3.5\%$"),
    ("六五折", "6.5折", "三五折"),
    ("1.2 kg", "1200 g", "120 g"),
    ("18 cm²", r"$18\,\text{cm}^2$", r"$18\,\text{cm}^3$"),
    ("36平方米", "36 m²", "36米"),
    ("1 h 15 min", "75 minutes", "115 minutes"),
    ("3:7", "3 : 7", "7 : 3"),
    ("4:10 pm", "4:10 p.m.", "4:10 a.m."),
    ("下午2时20分", "14:20", "12:20"),
    ("13 R 4", "13 remainder 4", "13 remainder 3"),
    ("商13余4", "13……4", "4……13"),
    ("5√2", r"$5\sqrt{2}$", r"$2\sqrt{5}$"),
    ("3x^2 - 2x", "-2x + 3x²", "3x² + 2x"),
    ("9π/4", r"$\frac{9}{4}\pi$", r"$\frac{9}{4}$"),
    ("y = -x + 6", "y = 6 - x", "y = x + 6"),
    ("x = 1 or x = -7", "x = -7 or x = 1", "x = 7 or x = -1"),
    ("x₁=0，x₂=4", "$x_1=4$, $x_2=0$", "$x=4$"),
    ("x = ±5", "x = ±5", "x = 5"),
    ("x = 6, y = -1", "y = -1, x = 6", "x = -1, y = 6"),
    ("x ≥ -3", r"$[-3, +\infty)$", r"$(-3, +\infty)$"),
    ("1 < x ≤ 9", r"$1 < x \le 9$", r"$1 \le x < 9$"),
    ("x<-2或x>2", "x > 2 or x < -2", "x > 2"),
    ("(-4, 9)", "(-4,9)", "(9,-4)"),
    ("forty-two", "42", "24"),
    ("320", "三百二十", "三百零二"),
    ("There are 44 chairs in the 4 rooms.", "44", "4"),
    ("答：3天一共修了450米。", "450米", "150米"),
    ("9 cats and 14 dogs", "14 dogs and 9 cats", "9 dogs and 14 cats"),
    ("长12米，宽7米", "宽7米，长12米", "长7米，宽12米"),
    ("(1) 16; (2) 25", "(1) 16; (2) 25", "(1) 25; (2) 16"),
    ("C", "C", "B"),
    ("C", "(C) 55", "(D) 89"),
    ("C", "55", "34"),
    ("BD", "B, D", "B, C"),
    ("isosceles", "isosceles", "scalene"),
    ("星期五", "星期五", "星期三"),
    ("false", "false", "true"),
    ("no solution", "no solution", "x = 0"),
]
WORDINGS = [
    "{}",
    "{}.",
    "**{}**",
    "The answer is {}.",
    "The answer is: {}",
    "Answer: **{}**",
    "**Final Answer:**\n\n{}",
    "## Answer\n> {}\n\nI hope this helps!",
    "First, 17 + 6 = 23. Carrying on from there, we get {}.",
    "We work through the 2 steps and find that the result is {}. Let me know if you need more.",
    "It all comes to {}, as we wanted.",
    "So it must be {} (using the method from step 2).",
    "Therefore, the final answer is {}. To check, note that 23 - 6 = 17.",
    "The answer is 999. Wait, that is wrong. It should be {}.",
    "I think it's {}, but I am not certain.",
    "<think>Maybe 999?</think>\n<answer>{}</answer>",
    "<think>Maybe 999?</think>\nIt is {}.",
    "答案：{}",
    "答案是{}。",
    "先算17＋6＝23，再往下算，所以结果是{}。",
    "经过计算，得到{}。希望对你有帮助！",
    "综上所述，应为 **{}**。",
    "故答案为：{}．",
    "答：{}。\n验算：23－6＝17。",
    "【答案】{}\n【解析】先算17＋6＝23。",
    r"So the result is $\boxed{{{}}}$.",
    "We have 17 + 6 = 23, and so\n\\[\n\\boxed{{{}}}\n\\]\nwhich uses 2 steps.",
]


@pytest.mark.parametrize(("key", "right", "wrong"), VALUES)
def test_the_wording_does_not_change_the_verdict(key, right, wrong):
    options = OPTIONS if key in ("C", "BD") else {}
    misses = []
    for wording in WORDINGS:
        for answer in right, wrong:
            inner = answer.replace("$", "") if "boxed" in wording else answer
            reply = wording.format(inner)
            [verdict] = CHECKER.check([Submission(reply, key, options=options)])
            if (verdict.status == "correct") != (answer is right):
                misses.append((reply, verdict.status, verdict.extracted))
    assert not misses, "\n".join(map(repr, misses))
