from fractions import Fraction

import pint

from cog_metrics.checker.values.units import table

BASES = {
    "[length]": "L",
    "[mass]": "M",
    "[time]": "T",
    "[current]": "I",
    "[temperature]": "K",
    "[substance]": "N",
}


def test_the_table_agrees_with_pint():
    registry = pint.UnitRegistry(non_int_type=Fraction)
    rows = [(name, measure) for name, measure, _ in table() if name != "-"]
    assert len(rows) > 70
    for name, measure in rows:
        quantity = registry.Quantity(name).to_base_units()
        dimension = {(BASES[base], power) for base, power in quantity.dimensionality.items()}
        assert (measure.size, measure.dimension) == (quantity.magnitude, dimension), name
