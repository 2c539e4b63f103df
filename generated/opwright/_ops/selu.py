# Generated from activation/selu.yaml by templates/op.py.j2. Do not edit.
"""Selu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Selu",
    function="selu",
    family="activation",
    doc="Elu times `scale`. The defaults keep zero mean and unit variance from layer to layer.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="alpha", type="float", default=1.6732632423543772, doc="As in Elu."),
        Attr(name="scale", type="float", default=1.0507009873554805, doc="Multiplies the result."),
    ),
    formula="y = scale * (x if x > 0 else alpha * expm1(x))",
    examples=(
        {"x": [-1, 0, 1], "y": [-1.11133074, 0, 1.05070099]},
        {"x": [float("-inf"), 1], "alpha": 2.0, "scale": 3.0, "y": [-6, 3]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="selu",
        name="selu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("scale", "real"), Scalar("alpha", "real")),
        cost=22,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("multiply", (
                    Local("scale"),
                    Call("select", (
                        Call("greater", (Local("x"), Number(0.0, "real"))),
                        Local("x"),
                        Call("multiply", (Local("alpha"), Call("expm1", (Local("x"),)))),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, alpha: Any, scale: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = scale * (x if x > 0 else alpha * expm1(x))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], scalars=[scale, alpha],
    )
    return scope.result("y")


def reference(x: Any, alpha: Any, scale: Any) -> Any:
    import numpy as np

    return scale * (np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0)))
