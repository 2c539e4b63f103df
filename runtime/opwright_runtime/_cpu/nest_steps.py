"""Sums and products of two 8-bit quantised tensors, worked out in steps of the result's scale.

The result's scale folds into those of the inputs, and the value is known to be small, so the store need not
scale it, bound it or look for NaN.
"""

from .._plan.computation import Computation, Operand

_FIRST, _SECOND = ("load", 0), ("load", 1)
_MOST_STEPS = 1 << 13  # float32 is then right to a thousandth of a step


def loads_in_steps(computation: Computation, operands: list[Operand]) -> tuple[int, ...]:
    """The loads whose scale to divide by the result's. None of them if the stage does not suit."""
    views = [operand.view for operand in operands]
    scales = [view.quant.scale for view in views if view and view.quant and view.dtype in ("qint8", "quint8")]
    if len(scales) != 3 or len(views) != 3 or computation.stage.exact:
        return ()
    first, second, result = 256 * scales[0], 256 * scales[1], scales[2]
    formula = computation.stage.formula.get("value")
    if formula in [(name, _FIRST, _SECOND) for name in ("add", "subtract")]:
        return (0, 1) if first + second < _MOST_STEPS * result else ()
    if formula == ("multiply", _FIRST, _SECOND):
        return (0,) if first * max(second, 2.0**-60) < _MOST_STEPS * result and second < 2.0**60 else ()
    return ()
