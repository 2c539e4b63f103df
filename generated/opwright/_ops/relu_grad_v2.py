# Generated from activation/relu_grad_v2.yaml by templates/op.py.j2. Do not edit.
"""ReluGradV2: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReluGradV2",
    function="relu_grad_v2",
    family="activation",
    doc="The gradient of ReluV2. It passes `g` where the mask is not zero.",
    inputs=(Tensor("g", "T"), Tensor("mask", "M")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"M": ("uint8", "bool")},
    formula="dx = g if mask else 0",
    examples=({"g": [1, 2, 3], "mask": [0, 1, 7], "dx": [0, 2, 3]},),
    gradient=Gradient("ReluV2", ("grad(y)", "mask"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="relu_grad_v2",
        name="relu_grad_v2_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("mask_2", Load(0), "M"), Let("g", Load(1), "real")),
            (
                Call("select", (
                    Call("not_equal", (Local("mask_2"), Number(0, "M"))), Local("g"), Number(0.0, "real"),
                )),
            ),
            types=("real", "M"),
        ),
    ),
]


def plan(scope: Scope, g: Any, mask: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, mask=mask)
    scope.output("dx", out_quant)

    # dx = g if mask else 0
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["M"]],
        outer=[_each],
        loads=[scope.at("mask", _each), scope.at("g", _each)],
        stores=[scope.at("dx", _each)],
    )
    return scope.result("dx")


def reference(g: Any, mask: Any) -> Any:
    import numpy as np

    return np.where(mask, g, 0)
