"""A curriculum as networkx graphs."""

from collections.abc import Mapping

import networkx as nx

from cogcore.types import Point


def prerequisite_graph(points: Mapping[str, Point]) -> nx.DiGraph:
    """The nodes are ids, and an edge runs from a prerequisite to the point that needs it."""
    graph = nx.DiGraph()
    graph.add_nodes_from(points)
    graph.add_edges_from(
        (need, id) for id, point in points.items() for need in point.prerequisites if need in points
    )
    return graph


def cycles(points: Mapping[str, Point]) -> list[list[str]]:
    """One cycle for each strongly connected component. Each id in it needs the next."""
    needs = prerequisite_graph(points).reverse()
    components = (needs.subgraph(ids) for ids in nx.strongly_connected_components(needs))
    return [
        [id for id, _ in nx.find_cycle(each, min(each))]
        for each in components
        if each.number_of_edges()
    ]


def layered_graph(points: Mapping[str, Point]) -> nx.DiGraph:
    """All three layers. A node has a `layer` and an edge a `relation`."""
    graph = prerequisite_graph(points)
    nx.set_edge_attributes(graph, "prerequisite_of", "relation")
    for id, point in points.items():
        category = f"category:{point.category}"
        subfield = f"subfield:{point.category}/{point.subfield}"
        graph.add_node(category, layer="category", name=point.category)
        graph.add_node(subfield, layer="subfield", name=point.subfield)
        graph.add_node(id, layer="point", **_attributes(point))
        graph.add_edges_from([(category, subfield), (subfield, id)], relation="contains")
    return graph


def _attributes(point: Point) -> dict[str, str | int]:
    return {
        "name": point.name,
        "grade": point.grade,
        "standard": point.standard,
        "description": point.description,
        "skills": "; ".join(point.skills),
        "cues": "; ".join(point.cues),
        "terms": "; ".join(point.terms),
    }
