# Generated from contraction/matmul_4_bits.yaml by templates/op.py.j2. Do not edit.
"""MatMul4Bits: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Reduced
from opwright_runtime._ir.hints import (
    ContractionHints, CopyHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
    TableHints,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMul4Bits",
    function="matmul_4_bits",
    family="contraction",
    doc=(
        "`x` times the transpose of weights that are packed two to a byte, the lower bits first. Each block "
        "of `2*J` weights has a scale and a zero point."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("M",), group=True), Dim(("G", "J", 2)))),
        Tensor("w", "uint8", dims=(Dim(("N",)), Dim(("G",)), Dim(("J",)))),
        Tensor("scale", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point", "T", dims=(Dim(("N",)), Dim(("G",))), optional=True, fill=8),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("M",), group=True), Dim(("N",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) * scale[n, g]\n"
        "y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))"
    ),
    sums=True,
    examples=(
        {"x": [[1, 2]], "w": [[[249]]], "scale": [[2]], "y": [[30]]},
        {"x": [1, 2, 3, 4], "w": [[[33], [0]]], "scale": [[1, 10]], "zero_point": [[0, 1]], "y": [-65]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="matmul_4_bits",
        name="matmul_4_bits_y_sum_rows",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "real"),), (Local("x"),)),
    ),
    Stage(
        package="opwright",
        module="matmul_4_bits",
        name="matmul_4_bits_y_sum_columns",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=10,
        body=Body(
            (
                Let("w", Load(0), "uint8"),
                Let("of2", Load(1), "int64"),
                Let("part", Call("multiply", (Number(4, "int64"), Local("of2"))), "int64"),
                Let("zero_point", Load(2), "real"),
                Let("scale", Load(3), "real"),
                Let(
                    "y_sum_columns",
                    Call("multiply", (
                        Call("subtract", (
                            Convert(
                                Call("bit_and", (
                                    Call("shift_right", (
                                        Local("w"),
                                        Convert(
                                            Call("select", (
                                                Call("both", (
                                                    Call("greater_equal", (
                                                        Local("part"), Number(0, "int64"),
                                                    )),
                                                    Call("less", (Local("part"), Number(127, "int64"))),
                                                )),
                                                Local("part"),
                                                Number(127, "int64"),
                                            )),
                                            "uint8",
                                        ),
                                    )),
                                    Number(15, "uint8"),
                                )),
                                "real",
                            ),
                            Local("zero_point"),
                        )),
                        Local("scale"),
                    )),
                    "real",
                ),
            ),
            (Local("y_sum_columns"),),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="matmul_4_bits",
        name="matmul_4_bits_y_sum_tiled",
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
                Let("y_sum_rows", Load(0), "real"),
                Let("y_sum_columns", Load(1), "real"),
                Let(
                    "y_sum_tiled",
                    Reduced("sum", Call("multiply", (Local("y_sum_rows"), Local("y_sum_columns")))),
                    "real",
                ),
            ),
            (Local("y_sum_tiled"),),
        ),
    ),
    Stage(
        package="opwright",
        module="matmul_4_bits",
        name="matmul_4_bits_y_sum_plain",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=23,
        body=Body(
            (
                Let("part", Call("multiply", (Number(4, "int64"), Number(0, "int64"))), "int64"),
                Let(
                    "part_2",
                    Convert(
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                Call("less", (Local("part"), Number(127, "int64"))),
                            )),
                            Local("part"),
                            Number(127, "int64"),
                        )),
                        "uint8",
                    ),
                    "uint8",
                ),
                Let("part_3", Call("multiply", (Number(4, "int64"), Number(1, "int64"))), "int64"),
                Let(
                    "part_4",
                    Convert(
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part_3"), Number(0, "int64"))),
                                Call("less", (Local("part_3"), Number(127, "int64"))),
                            )),
                            Local("part_3"),
                            Number(127, "int64"),
                        )),
                        "uint8",
                    ),
                    "uint8",
                ),
                Let("y_sum_rows", Load(0), "real"),
                Let("w", Load(1), "uint8"),
                Let("zero_point", Load(2), "real"),
                Let("y_sum_rows_2", Load(3), "real"),
                Let("scale", Load(4), "real"),
                Let(
                    "y_sum_plain",
                    Reduced(
                        "sum",
                        Call("multiply", (
                            Call("add", (
                                Call("multiply", (
                                    Local("y_sum_rows"),
                                    Call("subtract", (
                                        Convert(
                                            Call("bit_and", (
                                                Call("shift_right", (Local("w"), Local("part_2"))),
                                                Number(15, "uint8"),
                                            )),
                                            "real",
                                        ),
                                        Local("zero_point"),
                                    )),
                                )),
                                Call("multiply", (
                                    Local("y_sum_rows_2"),
                                    Call("subtract", (
                                        Convert(
                                            Call("bit_and", (
                                                Call("shift_right", (Local("w"), Local("part_4"))),
                                                Number(15, "uint8"),
                                            )),
                                            "real",
                                        ),
                                        Local("zero_point"),
                                    )),
                                )),
                            )),
                            Local("scale"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("y_sum_plain"),),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="matmul_4_bits",
        name="matmul_4_bits_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_sum_tiled", Load(0), "real"),
                Let("y_sum_plain", Load(1), "real"),
                Let("y_sum", Choose("is_tiled", Local("y_sum_tiled"), Local("y_sum_plain")), "real"),
            ),
            (Local("y_sum"),),
            flags=("is_tiled",),
        ),
    ),
]


def plan(scope: Scope, x: Any, w: Any, scale: Any, zero_point: Any, out_quant: Any) -> Any:
    [N, G, J] = scope.bind("w", w)
    [M, G, J] = scope.bind("x", x)
    [N, G] = scope.bind("scale", scale)
    [N, G] = scope.bind("zero_point", zero_point)
    scope.output("y", out_quant)

    # y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
    scope.temporary("y_sum_rows", ["real"], "M", 2, "G", "J", in_order=True)
    _m, _of2, _g, _j = scope.indices("M"), scope.index(2), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_m, _of2, _g, _j],
        loads=[scope.at("x", _m, _g, _j, _of2)],
        stores=[scope.at("y_sum_rows", _m, _of2, _g, _j)],
    )

    # y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
    scope.temporary("y_sum_columns", ["real"], "N", 2, "G", "J", in_order=True)
    if scope.is_many(4, "N") and scope.is_many(4, "M"):
        _n, _of2, _g, _j = scope.index("N"), scope.index(2), scope.index("G"), scope.index("J")
        scope.compute(
            _STAGES[1],
            types=[["real"], ["uint8"]],
            outer=[_n, _of2, _g, _j],
            loads=[
                scope.at("w", _n, _g, _j), scope.position(_of2), scope.at("zero_point", _n, _g),
                scope.at("scale", _n, _g),
            ],
            stores=[scope.at("y_sum_columns", _n, _of2, _g, _j)],
        )

    # y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
    scope.temporary("y_sum_tiled", ["real"], "M", "N")
    if scope.is_many(4, "N") and scope.is_many(4, "M"):
        _m, _n, _of2, _g, _j = (
            scope.indices("M"), scope.index("N"), scope.index(2), scope.index("G"), scope.index("J"),
        )
        scope.compute(
            _STAGES[2],
            types=[["real"]],
            outer=[_m, _n],
            inner=[_of2, _g, _j],
            loads=[scope.at("y_sum_rows", _m, _of2, _g, _j), scope.at("y_sum_columns", _n, _of2, _g, _j)],
            stores=[scope.at("y_sum_tiled", _m, _n)],
        )

    # y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
    scope.temporary("y_sum_plain", ["real"], "M", "N")
    if not (scope.is_many(4, "N") and scope.is_many(4, "M")):
        _m, _n, _g, _j = scope.indices("M"), scope.index("N"), scope.index("G"), scope.index("J")
        scope.compute(
            _STAGES[3],
            types=[["real"], ["uint8"]],
            outer=[_m, _n],
            inner=[_g, _j],
            loads=[
                scope.at("y_sum_rows", _m, 0, _g, _j),
                scope.at("w", _n, _g, _j),
                scope.at("zero_point", _n, _g),
                scope.at("y_sum_rows", _m, 1, _g, _j),
                scope.at("scale", _n, _g),
            ],
            stores=[scope.at("y_sum_plain", _m, _n)],
        )

    # y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
    _m, _n = scope.indices("M"), scope.index("N")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_m, _n],
        loads=[
            scope.at("y_sum_tiled", _m, _n)
            if scope.is_many(4, "N") and scope.is_many(4, "M")
            else scope.unused("y_sum_tiled"),
            scope.at("y_sum_plain", _m, _n)
            if not (scope.is_many(4, "N") and scope.is_many(4, "M"))
            else scope.unused("y_sum_plain"),
        ],
        stores=[scope.at("y", _m, _n)],
        flags=[scope.is_many(4, "N") and scope.is_many(4, "M")],
    )
    return scope.result("y")


def reference(x: Any, w: Any, scale: Any, zero_point: Any) -> Any:
    import numpy as np

    steps = np.stack([w & 15, w >> 4], -1) - (8.0 if zero_point is None else zero_point[..., None, None])
    return x @ (steps * scale[..., None, None]).reshape(len(w), x.shape[-1]).T
