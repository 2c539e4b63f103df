# Generated from activation/thresholded_relu.yaml by templates/op.py.j2. Do not edit.
"""ThresholdedRelu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Attr, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ThresholdedRelu",
    function="thresholded_relu",
    family="activation",
    doc="Keep values above `alpha`, and give 0 for the rest.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    attrs=(Attr(name="alpha", type="float", default=1.0, doc="The threshold."),),
    formula="y = 0 if x <= alpha else x",
    examples=({"x": [-2, 1, 1.5], "y": [0, 0, 1.5]},),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="thresholded_relu",
        name="thresholded_relu_y",
        schedules={
            "cpu": {"table": {}, "nest": {"real_scalars": (True,)}},
            "cuda": {"nest": {"real_scalars": (True,)}},
        },
        cost=2,
        formula={"value": ("select", ("less_equal", ("load", 0), ("scalar", 0)), 0.0, ("load", 0))},
    ),
]


def plan(scope: Scope, x: Any, alpha: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = 0 if x <= alpha else x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
        scalars=[alpha],
    )
    return scope.result("y")


def reference(x: Any, alpha: Any) -> Any:
    import numpy as np

    return np.where(np.isnan(x) | (x > alpha), x, 0)
