# Generated from indexing/trilu.yaml by templates/op.py.j2. Do not edit.
"""Trilu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Trilu",
    function="trilu",
    family="indexing",
    doc="The upper or lower triangle of each matrix in the last two axes, with zeros elsewhere.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="upper", type="bool", default=True, doc="False keeps the lower triangle."),
        Attr(
            name="diagonal",
            type="int",
            default=0,
            doc="The last diagonal that is kept; those above the main one count upwards.",
        ),
    ),
    out_quant="x",
    formula="y[b, m, n] = x[b, m, n] if (n - m >= diagonal if upper else n - m <= diagonal) else 0",
    examples=(
        {"x": [[1, 2, 3], [4, 5, 6]], "diagonal": 1, "y": [[0, 2, 3], [0, 0, 6]]},
        {"x": [[1, 2, 3], [4, 5, 6]], "upper": False, "y": [[1, 0, 0], [4, 5, 0]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="trilu",
        name="trilu_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("diagonal", "int64"),),
        cost=5,
        body=Body(
            (
                Let("n", Load(0), "int64"),
                Let("m", Load(1), "int64"),
                Let(
                    "part",
                    Call("subtract", (Convert(Local("n"), "position"), Convert(Local("m"), "position"))),
                    "position",
                ),
                Let("diagonal_as_position", Convert(Local("diagonal"), "position"), "position"),
                Let("x", Load(2), "T"),
            ),
            (
                Call("select", (
                    Call("not_equal", (
                        Choose(
                            "upper",
                            Convert(
                                Call("greater_equal", (Local("part"), Local("diagonal_as_position"))),
                                "int64",
                            ),
                            Convert(
                                Call("less_equal", (Local("part"), Local("diagonal_as_position"))), "int64",
                            ),
                        ),
                        Number(0, "int64"),
                    )),
                    Local("x"),
                    Number(0, "T"),
                )),
            ),
            types=("real", "position", "T"),
            flags=("upper",),
        ),
    ),
]


def plan(scope: Scope, x: Any, upper: Any, diagonal: Any, out_quant: Any) -> Any:
    [B, M, N] = scope.bind("x", x)
    scope.output("y", out_quant)

    # y[b, m, n] = x[b, m, n] if (n - m >= diagonal if upper else n - m <= diagonal) else 0
    _b, _m, _n = scope.indices("B"), scope.index("M"), scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["position"], ["T"]],
        outer=[_b, _m, _n],
        loads=[scope.position(_n), scope.position(_m), scope.at("x", _b, _m, _n)],
        stores=[scope.at("y", _b, _m, _n)],
        scalars=[diagonal],
        flags=[upper],
    )
    return scope.result("y")


def reference(x: Any, upper: Any, diagonal: Any) -> Any:
    import numpy as np

    return np.triu(x, diagonal) if upper else np.tril(x, diagonal)
