"""`name = body`: a formula, or a rule for a function."""

from cog_kg.skills.forms.shape import Shape, is_name, shape_of
from cog_notation import Node

_MEASURES = frozenset({"A", "P", "V", "S", "C", "SA"})
_DIMENSIONS = frozenset("lwhsbardBLWHS")
_PARAMETERS = frozenset("abckm")


def is_formula(name: Node, body: Node) -> bool:
    return name.text in _MEASURES and shape_of(body).unknowns <= _DIMENSIONS


def definition(name: Node, body: Node) -> str | None:
    shape = shape_of(body)
    if not shape.unknowns or is_name(body) or "other" in shape.places:
        return None
    if is_formula(name, body):
        return "letter-formula"
    graphed = name.text == "y" or name.kind == "call" or "k" in shape.unknowns
    inputs = shape.unknowns - _PARAMETERS if graphed else shape.unknowns
    if len(inputs) != 1:
        return "variable-expression"
    if shape.places == {"denominator"} and body.kind == "quotient":
        inverse = graphed and body.args[1].kind == "symbol"
        return "inverse-variation-function" if inverse else "variable-expression"
    return None if shape.places else _polynomial_rule(body, shape, inputs, graphed)


def _polynomial_rule(body: Node, shape: Shape, inputs: frozenset[str], graphed: bool) -> str | None:
    kinds = {node.kind for node in body.walk()}
    if shape.degree >= 2 and (shape.unknowns == inputs or "power" in kinds):
        if "sum" in kinds or shape.unknowns != inputs:
            return "quadratic-function"
        return "nonlinear-function" if graphed else None
    if graphed and "sum" in kinds and kinds & {"product", "quotient"}:
        return "linear-function"
    return "proportional-relationship" if "k" in shape.unknowns else "two-variable-relation"
