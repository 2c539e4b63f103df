# Generated from logic/bit_shift.yaml by templates/op.py.j2. Do not edit.
"""BitShift: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BitShift",
    function="bit_shift",
    family="logic",
    doc="Shift the bits of `x`. A count that is negative, or not below the type's bits, shifts them all out.",
    inputs=(Tensor("x", "T"), Tensor("count", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"),
        "cuda": ("int32", "int64"),
    },
    attrs=(
        Attr(
            name="direction",
            type="string",
            default="LEFT",
            choices=("LEFT", "RIGHT"),
            doc="To the right, a signed integer keeps its sign.",
        ),
    ),
    formula='y = x << count if direction == "LEFT" else x >> count',
    examples=(
        {"T": "uint8", "x": [1, 129, 1], "count": [3, 1, 8], "y": [8, 2, 0]},
        {"T": "int8", "x": [-8, -8, 8], "count": [2, -1, 9], "direction": "RIGHT", "y": [-2, -1, 0]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="bit_shift",
        name="bit_shift_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=8,
        body=Body(
            (
                Let("x", Load(0), "T"),
                Let("count", Load(1), "T"),
                Let("count_as_int64", Convert(Local("count"), "int64"), "int64"),
                Let(
                    "part",
                    Convert(
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("count_as_int64"), Number(0, "int64"))),
                                Call("less", (Local("count_as_int64"), Number(127, "int64"))),
                            )),
                            Local("count_as_int64"),
                            Number(127, "int64"),
                        )),
                        "T",
                    ),
                    "T",
                ),
            ),
            (
                Choose(
                    "direction_is_LEFT",
                    Call("shift_left", (Local("x"), Local("part"))),
                    Call("shift_right", (Local("x"), Local("part"))),
                ),
            ),
            types=("real", "T"),
            flags=("direction_is_LEFT",),
        ),
    ),
]


def plan(scope: Scope, x: Any, count: Any, direction: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, count=count)
    scope.output("y", out_quant)

    # y = x << count if direction == "LEFT" else x >> count
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("count", _each)],
        stores=[scope.at("y", _each)],
        flags=[direction == "LEFT"],
    )
    return scope.result("y")


def reference(x: Any, count: Any, direction: Any) -> Any:
    import numpy as np

    fits = (count >= 0) & (count < 8 * x.itemsize)
    steps = np.where(fits, count, 0).astype(x.dtype)
    return (
        np.where(fits, x << steps, 0)
        if direction == "LEFT"
        else np.where(fits, x >> steps, -(x < 0).astype(x.dtype))
    )
