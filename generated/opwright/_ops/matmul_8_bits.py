# Generated from contraction/matmul_8_bits.yaml by templates/op.py.j2. Do not edit.
"""MatMul8Bits: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Reduced
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMul8Bits",
    function="matmul_8_bits",
    family="contraction",
    doc=(
        "`x` times the transpose of weights that are bytes. Each block of `J` weights has a scale and a zero "
        "point."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("M",), group=True), Dim(("G", "J")))),
        Tensor("w", "uint8", dims=(Dim(("N",)), Dim(("G",)), Dim(("J",)))),
        Tensor("scale", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point", "T", dims=(Dim(("N",)), Dim(("G",))), optional=True, fill=128),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("M",), group=True), Dim(("N",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]\n"
        "y[m, n] = sum(x[m, g, j] * weight[n, g, j] for g in G for j in J)"
    ),
    sums=True,
    examples=(
        {"x": [[1, 2]], "w": [[[129, 135]]], "scale": [[2]], "y": [[30]]},
        {"x": [1, 2, 3, 4], "w": [[[1, 2], [0, 0]]], "scale": [[1, 10]], "zero_point": [[0, 1]], "y": [-65]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="matmul_8_bits",
        name="matmul_8_bits_weight",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("w", Load(0), "uint8"),
                Let("zero_point", Load(1), "real"),
                Let("scale", Load(2), "real"),
                Let(
                    "weight",
                    Call("multiply", (
                        Call("subtract", (Convert(Local("w"), "real"), Local("zero_point"))), Local("scale"),
                    )),
                    "real",
                ),
            ),
            (Local("weight"),),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="matmul_8_bits",
        name="matmul_8_bits_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("weight", Load(1), "real"),
                Let("y_sum", Reduced("sum", Call("multiply", (Local("x"), Local("weight")))), "real"),
            ),
            (Local("y_sum"),),
        ),
    ),
]


def plan(scope: Scope, x: Any, w: Any, scale: Any, zero_point: Any, out_quant: Any) -> Any:
    [N, G, J] = scope.bind("w", w)
    [M, G, J] = scope.bind("x", x)
    [N, G] = scope.bind("scale", scale)
    [N, G] = scope.bind("zero_point", zero_point)
    scope.output("y", out_quant)

    # weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
    scope.temporary("weight", ["real"], "N", "G", "J")
    _n, _g, _j = scope.index("N"), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["uint8"]],
        outer=[_n, _g, _j],
        loads=[scope.at("w", _n, _g, _j), scope.at("zero_point", _n, _g), scope.at("scale", _n, _g)],
        stores=[scope.at("weight", _n, _g, _j)],
    )

    # y[m, n] = sum(x[m, g, j] * weight[n, g, j] for g in G for j in J)
    _m, _n, _g, _j = scope.indices("M"), scope.index("N"), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_m, _n],
        inner=[_g, _j],
        loads=[scope.at("x", _m, _g, _j), scope.at("weight", _n, _g, _j)],
        stores=[scope.at("y", _m, _n)],
    )
    return scope.result("y")


def reference(x: Any, w: Any, scale: Any, zero_point: Any) -> Any:
    steps = w - (128.0 if zero_point is None else zero_point[..., None])
    return x @ (steps * scale[..., None]).reshape(len(w), x.shape[-1]).T
