# Generated from reduction/cum_sum_grad.yaml by templates/op.py.j2. Do not edit.
"""CumSumGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Gradient, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CumSumGrad",
    function="cumsum_grad",
    family="reduction",
    doc="The gradient of CumSum, which is the running sums in the other direction.",
    inputs=(Tensor("g", "T"),),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis that was summed along."),
        Attr(name="exclusive", type="bool", default=False, doc="Each element was left out of its own sum."),
        Attr(name="reverse", type="bool", default=False, doc="The sums started from the end."),
    ),
    kind="same_as",
    formula="CumSum(g, axis=axis, exclusive=exclusive, reverse=not reverse)",
    examples=({"g": [1, 2, 3], "dx": [6, 5, 3]},),
    gradient=Gradient("CumSum", ("grad(y)",), ("grad(x)",)),
)


def plan(scope: Scope, g: Any, axis: Any, exclusive: Any, reverse: Any, out_quant: Any) -> Any:
    planner = scope.planner
    return planner.call("CumSum", g, axis=axis, exclusive=exclusive, reverse=not reverse, out_quant=out_quant)


def reference(g: Any, axis: Any, exclusive: Any, reverse: Any) -> Any:
    import numpy as np

    ordered = g if reverse else np.flip(g, axis)
    kept = np.delete(np.cumsum(np.insert(ordered, 0, 0, axis), axis), -1 if exclusive else 0, axis)
    return kept if reverse else np.flip(kept, axis)
