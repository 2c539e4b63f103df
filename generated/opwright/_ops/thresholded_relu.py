# Generated from activation/thresholded_relu.yaml by templates/op.py.j2. Do not edit.
"""ThresholdedRelu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ThresholdedRelu",
    function="thresholded_relu",
    family="activation",
    doc="Keep values above `alpha`, and give 0 for the rest.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="alpha", type="float", default=1.0, doc="The threshold."),),
    formula="y = 0 if x <= alpha else x",
    examples=({"x": [-2, 1, 1.5], "y": [0, 0, 1.5]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="thresholded_relu",
        name="thresholded_relu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("alpha", "real"),),
        cost=2,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("select", (
                    Call("less_equal", (Local("x"), Local("alpha"))), Number(0.0, "real"), Local("x"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, alpha: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = 0 if x <= alpha else x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], scalars=[alpha],
    )
    return scope.result("y")


def reference(x: Any, alpha: Any) -> Any:
    import numpy as np

    return np.where(np.isnan(x) | (x > alpha), x, 0)
