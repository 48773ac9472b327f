"""One chart for each figure worth watching, in a page that needs no network."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from jinja2 import Environment, PackageLoader
from plotly.offline import get_plotlyjs  # type: ignore[import-untyped]

from cogcore.types.rows import Row

_TITLES = {
    "reward": "Reward, weighted sum",
    "reward_std": "Spread of reward",
    "frac_reward_zero_std": "Share of groups with no variance",
    "loss": "Loss",
    "rewards/margins": "Margin of the preferred reply",
    "rewards/accuracies": "Share of pairs in the right order",
    "mean_token_accuracy": "Share of reply tokens predicted",
    "kl": "KL from the reference",
    "completions/mean_length": "Tokens in a reply",
    "learning_rate": "Learning rate",
}
_WINDOWS = 10


def curve_page(name: str, rows: Sequence[Row]) -> str:
    stages = {
        stage: list(_charts([row for row in rows if row["stage"] == stage]))
        for stage in dict.fromkeys(row["stage"] for row in rows)
    }
    environment = Environment(loader=PackageLoader("cog_train.output"), autoescape=True)
    page = environment.get_template("curves.html")
    return page.render(name=name, stages=stages, plotly=get_plotlyjs())


def _charts(rows: Sequence[Row]) -> Iterator[Row]:
    for figure, title in _titles(rows).items():
        points = {row["step"]: row[figure] for row in rows if row.get(figure) is not None}
        if values := list(points.values()):
            mean = [] if figure == "learning_rate" else _running_mean(values)
            yield {"title": title, "steps": list(points), "values": values, "mean": mean}


def _titles(rows: Sequence[Row]) -> dict[str, str]:
    rewards = {
        figure: "Reward: " + figure.split("/")[1].removesuffix("_reward").replace("_", " ")
        for figure in rows[0]
        if figure.startswith("rewards/") and figure.endswith("/mean")
    }
    return {"reward": ""} | rewards | _TITLES


def _running_mean(values: Sequence[float]) -> list[float]:
    """Over the tenth of the run around each step, or nothing for a run too short to smooth."""
    if not (reach := len(values) // _WINDOWS // 2):
        return []
    return [fmean(values[max(at - reach, 0) : at + reach + 1]) for at in range(len(values))]
