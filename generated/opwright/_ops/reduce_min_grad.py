# Generated from reduction/reduce_min_grad.yaml by templates/op.py.j2. Do not edit.
"""ReduceMinGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Gradient, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceMinGrad",
    function="reduce_min_grad",
    family="reduction",
    doc="The gradient of ReduceMin. Equal values share it evenly.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes that were reduced: all of them if `None`.",
        ),
    ),
    kind="same_as",
    formula="ReduceMaxGrad(g, Neg(x), axes=axes)",
    examples=({"g": [6, 1], "x": [[1, 3, 1], [2, 0, 1]], "axes": (1,), "dx": [[3, 0, 3], [0, 1, 0]]},),
    gradient=Gradient("ReduceMin", ("grad(y)", "x"), ("grad(x)",)),
)


def plan(scope: Scope, g: Any, x: Any, axes: Any, out_quant: Any) -> Any:
    planner = scope.planner
    return planner.call("ReduceMaxGrad", g, planner.call("Neg", x), axes=axes, out_quant=out_quant)


def reference(g: Any, x: Any, axes: Any) -> Any:
    from .._references.folds import shared_among_largest

    return shared_among_largest(g, -x, axes)
