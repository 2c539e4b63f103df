# Generated from arithmetic/round.yaml by templates/op.py.j2. Do not edit.
"""Round: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Round",
    function="round",
    family="arithmetic",
    doc="Round to the nearest whole number.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="halves",
            type="string",
            default="even",
            choices=("even", "away"),
            doc="To the even neighbour or away from zero.",
        ),
    ),
    formula=(
        'whole = trunc(x)\n'
        'away = whole + (1 if x > 0 else -1) if abs(x - whole) >= 0.5 else whole\n'
        'y = round(x) if halves == "even" else away'
    ),
    examples=(
        {"x": [-2.5, 0.5, 1.5, 1.75], "y": [-2, 0, 2, 2]},
        {"x": [-2.5, 0.25, 0.5, 1.5, float("inf")], "halves": "away", "y": [-3, 0, 1, 2, float("inf")]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="round",
        name="round_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=9,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("whole", Call("trunc", (Local("x"),)), "real"),
                Let(
                    "away",
                    Call("select", (
                        Call("greater_equal", (
                            Call("absolute", (Call("subtract", (Local("x"), Local("whole"))),)),
                            Number(0.5, "real"),
                        )),
                        Call("add", (
                            Local("whole"),
                            Convert(
                                Call("select", (
                                    Call("greater", (Local("x"), Number(0.0, "real"))),
                                    Number(1, "int64"),
                                    Number(-1, "int64"),
                                )),
                                "real",
                            ),
                        )),
                        Local("whole"),
                    )),
                    "real",
                ),
            ),
            (Choose("halves_is_even", Call("rint", (Local("x"),)), Local("away")),),
            flags=("halves_is_even",),
        ),
    ),
]


def plan(scope: Scope, x: Any, halves: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # whole = trunc(x)
    # away = whole + (1 if x > 0 else -1) if abs(x - whole) >= 0.5 else whole
    # y = round(x) if halves == "even" else away
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], flags=[halves == "even"],
    )
    return scope.result("y")


def reference(x: Any, halves: Any) -> Any:
    import numpy as np

    tie = np.abs(np.modf(x)[0]) == 0.5
    return np.where(tie & (halves == "away"), x + np.copysign(0.5, x), np.rint(x))
