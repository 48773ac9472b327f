"""Builds results and run folders whose every verdict is known."""

import json

from cog_metrics.summary import write_summary
from cogcore.plugins.hookspecs import Entry, hookimpl
from cogcore.runs.folder import RunFolder, reply_row
from cogcore.testing import result_using
from cogcore.types import Curriculum, Item, Point, PointUse, Reply
from cogcore.types.rows import to_line, to_row

POINTS = {
    point.id: point
    for point in (
        Point("add", "Adding", 1, "Number", "Whole numbers"),
        Point("times", "Multiplying", 3, "Number", "Whole numbers"),
        Point("area", "Area", 4, "Geometry", "Measure"),
        Point("equation", "Equations", 7, "Algebra", "Equations"),
        Point("pythagoras", "Pythagoras", 8, "Geometry", "Triangles"),
        Point("derivative", "Derivatives", 12, "Calculus", "Change"),
    )
}


def toy_curriculum():
    return Curriculum("toy", "Toy curriculum", "en", "1", POINTS)


class ToyPlugin:
    @hookimpl
    def cog_taxonomies(self):
        return {"toy": Entry(f"{__name__}:toy_curriculum")}


def finding(id, *evidence):
    return PointUse(id, POINTS[id].name, POINTS[id].grade, 0.9, evidence)


def result(id="q", points=("add",), target=3, status="correct", **fields):
    return result_using(toy_curriculum(), points, target, status, id=id, **fields)


def write_run(path, results, *, items=None, replies=None, settings=None, **manifest):
    """`items` maps an id to its Item, and `replies` an id or a slot to its Reply."""
    path.mkdir(parents=True)
    items, replies = items or {}, replies or {}
    ids = dict.fromkeys(each.id for each in results)
    document = {
        "format_version": 1,
        "settings": {"metrics": [], "scoring": {}} | (settings or {}),
        "dataset": {"name": "toy.jsonl", "hash": "0", "items": len(ids)},
        "versions": {"prompts": "1", "grader": "1", "curriculum": {"toy": "1"}, "checker": "1"},
        "requests": len(results),
    }
    (path / "run.json").write_text(json.dumps(document | manifest))
    default = Reply("1 + 1 = 2")
    files = {
        "items": (to_row(items.get(id) or Item(id, f"Question {id}?", "2")) for id in ids),
        "replies": (
            reply_row(each.slot, replies.get(each.slot) or replies.get(each.id, default))
            for each in results
        ),
        "results": map(to_row, results),
    }
    for name, rows in files.items():
        with (path / f"{name}.jsonl").open("w", encoding="utf-8") as file:
            file.writelines(map(to_line, rows))
    run = RunFolder(path)
    write_summary(run)
    return run
