# Generated from activation/hard_sigmoid.yaml by templates/op.py.j2. Do not edit.
"""HardSigmoid: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="HardSigmoid",
    function="hard_sigmoid",
    family="activation",
    doc="The line `alpha * x + beta`, limited to the range from 0 to 1.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="alpha", type="float", default=0.16666666666666666, doc="The slope. ONNX's default is 0.2.",
        ),
        Attr(name="beta", type="float", default=0.5, doc="The value at 0."),
    ),
    formula="y = clip(alpha * x + beta, 0, 1)",
    examples=(
        {"x": [-4, 0, 1.5, 4], "y": [0, 0.5, 0.75, 1]},
        {"x": [-1, 1], "alpha": 0.25, "beta": 0.125, "y": [0, 0.375]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="hard_sigmoid",
        name="hard_sigmoid_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("alpha", "real"), Scalar("beta", "real")),
        cost=6,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("minimum", (
                    Call("maximum", (
                        Call("add", (Call("multiply", (Local("alpha"), Local("x"))), Local("beta"))),
                        Number(0.0, "real"),
                    )),
                    Number(1.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, alpha: Any, beta: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = clip(alpha * x + beta, 0, 1)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], scalars=[alpha, beta],
    )
    return scope.result("y")


def reference(x: Any, alpha: Any, beta: Any) -> Any:
    import numpy as np

    return np.maximum(0, np.minimum(1, beta + alpha * x))
