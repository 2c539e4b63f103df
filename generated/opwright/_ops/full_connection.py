# Generated from contraction/full_connection.yaml by templates/op.py.j2. Do not edit.
"""FullConnection: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Reduced
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FullConnection",
    function="full_connection",
    family="contraction",
    doc=(
        "A dense layer on the last axis. `w` has a row for each output, and has the dtype of `x` or is "
        "quantised. A plain int32 `bias` counts steps of the scale of `x` times that of `w`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",)))),
        Tensor("w", "W", dims=(Dim(("N",)), Dim(("K",)))),
        Tensor("bias", "wide", dims=(Dim(("N",)),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("N",)))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={"W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8")},
    formula="y[b, n] = bias[n] + sum(x[b, k] * w[n, k] for k in K)",
    has_plan=True,
    sums=True,
    examples=({"x": [[1, 2]], "w": [[3, 4], [5, 6], [0, -1]], "bias": [1, 0, 2], "y": [[12, 17, 0]]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="full_connection",
        name="full_connection_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), tail=NestHints(), tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        body=Body(
            (
                Let("bias", Load(2), "real"),
                Let("x", Load(0), "real"),
                Let("w", Load(1), "real"),
                Let("y_sum", Reduced("sum", Call("multiply", (Local("x"), Local("w")))), "real"),
            ),
            (Call("add", (Local("bias"), Local("y_sum"))),),
        ),
    ),
]


def plan(scope: Scope, x: Any, w: Any, bias: Any, out_quant: Any) -> Any:
    [B, K] = scope.bind("x", x)
    [N, K] = scope.bind("w", w)
    helpers.check_weights(x=x, w=w)
    bias = helpers.product_bias(bias, x, w)
    [N] = scope.bind("bias", bias)
    scope.output("y", out_quant)

    # y[b, n] = bias[n] + sum(x[b, k] * w[n, k] for k in K)
    _b, _n, _k = scope.indices("B"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _n],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("w", _n, _k), scope.at("bias", _n)],
        stores=[scope.at("y", _b, _n)],
    )
    return scope.result("y")


def reference(x: Any, w: Any, bias: Any) -> Any:
    from .._references.products import added

    return x @ w.T + added(bias)
