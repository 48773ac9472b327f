"""A small run with two models, three grades, maths, labels and a conversation."""

from cogcore.types import Item, Message, Reply, Solution, Span
from metrics.built_runs import finding, result, write_run

ALGEBRA = (
    "🙂𝑥 **Plan**: set up an equation.\n\\[ \\frac{x}{2} + 3 = 9 \\]\nSo $x = 12$, not $5 or $7."
)
ARITHMETIC = "Take 3 from 9, then double it: 6 × 2 = 12."
LEVELS = ("remember", "apply", "evaluate")


def span_of(part, text):
    return Span(text.index(part), text.index(part) + len(part))


def example_run(path, models=("alpha", "beta"), **manifest):
    """alpha solves the odd questions by algebra whatever the grade; beta never does."""
    equation = finding("equation", span_of("an equation", ALGEBRA), span_of("+ 3 = 9", ALGEBRA))
    times = finding("times", span_of("6 × 2", ARITHMETIC))
    items = {
        f"q{n}": Item(
            f"q{n}",
            f"Half of the {'plums' if n == 1 else 'apples'} and 3 more make 9. How many? ({n})",
            "\\frac{24}{2}",
            solutions=(Solution("Undo each step: 9 − 3 = 6, and 6 + 6 = 12.", 3),),
            labels={"bloom": LEVELS[n % 3]},
        )
        for n in range(6)
    }
    chat = Message("user", "I am stuck on halves."), Message("assistant", "What is half of ten?")
    items["q5"] = Item(
        "q5",
        answer="12",
        messages=(Message("system", "Our secret prompt"), *chat, Message("user", "Five.")),
        labels={"bloom": "evaluate"},
    )
    results, replies = [], {}
    for model in models:
        for n, item in enumerate(items.values()):
            for target in (3, 7):
                algebra = model == "alpha" and n % 2
                each = result(
                    item.id,
                    [equation if algebra else times],
                    target,
                    "wrong" if n == 4 else "correct",
                    model=model,
                    extracted="twelve",
                    labels=item.labels,
                    reference_grade=3,
                    reference_points=(("times",), ("area",))[: 1 + n % 2],
                )
                results.append(each)
                replies[each.slot] = Reply(ALGEBRA if algebra else ARITHMETIC, reasoning="Hmm, so")
    return write_run(path, results, items=items, replies=replies, **manifest)
