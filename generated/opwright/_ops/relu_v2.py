# Generated from activation/relu_v2.yaml by templates/op.py.j2. Do not edit.
"""ReluV2: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReluV2",
    function="relu_v2",
    family="activation",
    doc="Relu, and a mask that is 1 where `x` is positive and 0 elsewhere.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"), Tensor("mask", "uint8")),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="x",
    formula="y = max(x, 0)\nmask = x > 0",
    examples=({"x": [-2, 0, 3], "y": [0, 0, 3], "mask": [0, 0, 1]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="relu_v2",
        name="relu_v2_mask",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("maximum", (Local("x"), Number(0.0, "real"))),
                Convert(Call("greater", (Local("x"), Number(0.0, "real"))), "uint8"),
            ),
            types=("real", "uint8"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)
    scope.output("mask", out_quant)

    # y = max(x, 0)
    # mask = x > 0
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["uint8"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each), scope.at("mask", _each)],
    )
    return scope.result("y"), scope.result("mask")


def reference(x: Any) -> Any:
    import numpy as np

    return np.where(x < 0, 0, x), np.greater(x, 0).astype(np.uint8)
