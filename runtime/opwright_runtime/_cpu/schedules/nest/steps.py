"""Sums and products of two 8-bit quantised tensors, worked out in steps of the result's scale.

The result's scale folds into those of the inputs, and the value is known to be small, so the store need not
scale it, bound it or look for NaN.
"""

from ...._ir.computation import Computation, Operand
from ...._ir.expressions import Call, Load

_BOTH = Load(0), Load(1)
_MOST_STEPS = 1 << 13  # float32 is then right to a thousandth of a step


def loads_in_steps(computation: Computation, operands: list[Operand]) -> tuple[int, ...]:
    """The loads whose scale to divide by the result's. None of them if the stage does not suit."""
    views = [operand.view for operand in operands]
    scales = [view.quant.scale for view in views if view and view.quant and view.dtype in ("qint8", "quint8")]
    if len(scales) != 3 or len(views) != 3 or computation.stage.exact:
        return ()
    first, second, result = 256 * scales[0], 256 * scales[1], scales[2]
    formula = computation.formula
    if formula in (Call("add", _BOTH), Call("subtract", _BOTH)):
        return (0, 1) if first + second < _MOST_STEPS * result else ()
    if formula == Call("multiply", _BOTH):
        return (0,) if first * max(second, 2.0**-60) < _MOST_STEPS * result and second < 2.0**60 else ()
    return ()
