# Generated from activation/leaky_relu.yaml by templates/op.py.j2. Do not edit.
"""LeakyRelu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LeakyRelu",
    function="leaky_relu",
    family="activation",
    doc="Keep positive values and scale the rest by a slope.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="negative_slope", type="float", default=0.0, doc="The default, 0, makes it Relu."),),
    aliases=("LeakyReLU",),
    formula="y = x if x > 0 else negative_slope * x",
    examples=(
        {"x": [-2, 0, 3], "negative_slope": 0.5, "y": [-1, 0, 3]},
        {"x": [-2, 3], "negative_slope": 4.0, "y": [-8, 3]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="leaky_relu",
        name="leaky_relu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("negative_slope", "real"),),
        cost=3,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(0.0, "real"))),
                    Local("x"),
                    Call("multiply", (Local("negative_slope"), Local("x"))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, negative_slope: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = x if x > 0 else negative_slope * x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], scalars=[negative_slope],
    )
    return scope.result("y")


def reference(x: Any, negative_slope: Any) -> Any:
    import numpy as np

    return np.maximum(x, 0) + negative_slope * np.minimum(x, 0)
