"""What kind of equation, inequality, formula or identity a relation is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cog_kg.skills.forms.linear import linear_equation
from cog_kg.skills.forms.shape import (
    Shape,
    is_identity,
    is_name,
    is_quadratic_in_a_letter,
    joined,
    shape_of,
    unwrapped,
)
from cog_kg.skills.sighting import Sighting, Strength, seen
from cog_notation import Node

_MEASURES = frozenset("APVSC")
_DIMENSIONS = frozenset("lwhsbardBLWHS")


def relation_skills(tree: Node, solved: set[str]) -> Iterator[Sighting]:
    """`solved` holds the letters whose value the solution states somewhere."""
    if any(node.kind == "blank" for node in tree.walk()):
        yield seen("unknown-box", tree)
    for op, (left, right) in zip(tree.ops, pairwise(tree.args), strict=True):
        both = joined((shape_of(left), shape_of(right)))
        if not both.unknowns or op == "≠":
            continue
        if op in "=≈":
            skills, strength = _equality(left, right, both, tree), Strength.FORM
            if skills == ["one-step-equation"] and _is_placeholder(tree, both, solved):
                skills = ["unknown-letter"]
        else:
            skills = [_inequality(left, right, both)]
            strength = Strength.MENTION if skills == ["simple-inequality"] else Strength.FORM
        yield from (Sighting(skill, left.start, right.end, strength) for skill in skills if skill)


def _is_placeholder(tree: Node, both: Shape, solved: set[str]) -> bool:
    """In 268 + n = 503, left unsolved, the letter only stands where a box might."""
    plain = all(
        node.kind in ("relation", "sum", "symbol", "suffix") or node.text.isdecimal()
        for node in tree.walk()
    )
    return plain and not both.unknowns & {*solved, "x"}


def systems(trees: Sequence[Node]) -> Iterator[Sighting]:
    """Two different linear equations in the same unknowns."""
    by_unknowns = defaultdict(list)
    for tree in trees:
        if tree.kind == "relation" and tree.ops == ("=",):
            shape = shape_of(tree)
            if shape.is_linear and 1 < len(shape.unknowns) < 4 and not _is_formula(*tree.args):
                by_unknowns[shape.unknowns].append(tree)
    for unknowns, equations in by_unknowns.items():
        real = [each for each in equations if not is_identity(each.args[0], each.args[1], unknowns)]
        joint = [
            each for each in real if any(len(shape_of(side).unknowns) > 1 for side in each.args)
        ]
        if joint and len({_numbers(each) for each in real}) > 1:
            yield from (seen("linear-system", each) for each in real)


def _numbers(equation: Node) -> tuple[float, ...]:
    """Rearranging an equation keeps these."""
    return tuple(sorted(node.value for node in equation.walk() if node.value is not None))


def _equality(left: Node, right: Node, both: Shape, tree: Node) -> Sequence[str | None]:
    for name, body in ((left, right), (right, left)):
        if is_name(name) and name.text not in shape_of(body).unknowns:
            return [_definition(name, body)]
    if "other" in both.places:
        return []
    one_sided = not (shape_of(left).unknowns and shape_of(right).unknowns)
    if not one_sided and is_identity(left, right, both.unknowns):
        return [_identity(left, right, both)]
    if len(both.unknowns) == 1:
        return _one_unknown(left, right, both)
    if right.value == 0 and is_quadratic_in_a_letter(left):
        return ["quadratic-equation"]
    putting_in_values = one_sided and is_name(tree.args[0])
    return ["two-variable-relation"] if both.is_linear and not putting_in_values else []


def _one_unknown(left: Node, right: Node, both: Shape) -> Sequence[str | None]:
    if _is_quotient(left) and _is_quotient(right) and _is_simple_proportion(left, right):
        return ["proportion"]
    if "exponent" in both.places:
        return []
    if "root" in both.places:
        under_a_root = any(
            node.text == "√" and unwrapped(node.args[0]).kind == "sum" and shape_of(node).unknowns
            for node in (*left.walk(), *right.walk())
        )
        return ["radical-equation" if under_a_root else None]
    if "bars" in both.places:
        return ["absolute-value-equation"]
    if "denominator" in both.places:
        plain = any(_is_number_over_letter(side) for side in (left, right))
        return linear_equation(left, right) if plain and both.degree == 0 else ["rational-equation"]
    if both.degree >= 2:
        nodes = (*left.walk(), *right.walk())
        bare = sum(node.kind == "symbol" for node in nodes)
        raised = sum(node.kind == "power" and node.args[0].kind == "symbol" for node in nodes)
        repeated = any(node.kind == "product" and node.args[0].kind == "symbol" for node in nodes)
        sums = any(node.kind == "sum" for node in nodes)
        pure = bare == raised or (repeated and not sums)
        # In n(n - 3)/2 = 9 a known n is being put into a formula.
        formula = left.kind == "quotient" and right.kind == "number"
        return [] if formula else ["square-equation" if pure else "quadratic-equation"]
    return linear_equation(left, right)


def _is_quotient(side: Node) -> bool:
    return side.kind in ("quotient", "fraction", "ratio")


def _is_simple_proportion(left: Node, right: Node) -> bool:
    parts = [unwrapped(part) for side in (left, right) for part in side.args]
    unknown = [part for part in parts if shape_of(part).unknowns]
    return len(unknown) == 1 and unknown[0].kind == "symbol"


def _is_number_over_letter(side: Node) -> bool:
    return side.kind in ("quotient", "product") and side.args[-1].kind == "symbol"


def _identity(left: Node, right: Node, both: Shape) -> str | None:
    nodes = (*left.walk(), *right.walk())
    if not any(node.kind == "number" and node.value not in (0, 1) for node in nodes):
        return "operation-laws" if len(both.unknowns) > 1 and not both.places else None
    if "denominator" in both.places:
        return (
            "rational-expression"
            if len(both.unknowns) == 1 and "sum" in left.kind + right.kind
            else None
        )
    if both.degree >= 2 and len(both.unknowns) == 1:
        return "factorise" if left.kind == "sum" and right.kind != "sum" else None
    subtracts = any("-" in node.ops or node.text == "-" for node in nodes)
    return "simplify-expression" if subtracts and both.is_linear else "variable-expression"


def _is_formula(name: Node, body: Node) -> bool:
    measure = name.text in _MEASURES or name.text == "SA"
    return measure and shape_of(body).unknowns <= _DIMENSIONS


def _definition(name: Node, body: Node) -> str | None:
    """For `name = body`."""
    shape = shape_of(body)
    if not shape.unknowns or is_name(body) or "other" in shape.places:
        return None
    if _is_formula(name, body) and shape.degree <= len(shape.unknowns) + 2:
        return "letter-formula"
    graphed = name.text == "y" or name.kind == "call" or "k" in shape.unknowns
    inputs = shape.unknowns - {"a", "b", "c", "k", "m"} if graphed else shape.unknowns
    if len(inputs) != 1:
        return "variable-expression"
    if (
        shape.places == {"denominator"}
        and body.kind == "quotient"
        and body.args[1].kind == "symbol"
    ):
        return "inverse-variation-function" if graphed else "variable-expression"
    if shape.places:
        return None
    has_sum = any(node.kind == "sum" for node in body.walk())
    if shape.degree >= 2 and (
        shape.unknowns == inputs or any(n.kind == "power" for n in body.walk())
    ):
        return "quadratic-function" if has_sum else "nonlinear-function" if graphed else None
    if graphed and has_sum and any(node.kind in ("product", "quotient") for node in body.walk()):
        return "linear-function"
    return (
        "proportional-relationship" if "k" in shape.unknowns - inputs else "two-variable-relation"
    )


def _inequality(left: Node, right: Node, both: Shape) -> str | None:
    if all(side.kind == "symbol" or not shape_of(side).unknowns for side in (left, right)):
        return "simple-inequality" if not both.places else None
    if both.is_linear:
        return "linear-inequality" if len(both.unknowns) == 1 else "inequality-system"
    three_terms = left.kind == "sum" and len(left.args) == 3 and right.value == 0
    quadratic = both.degree == 2 and len(both.unknowns) == 1 and not both.places
    return "quadratic-inequality" if quadratic and three_terms else None
