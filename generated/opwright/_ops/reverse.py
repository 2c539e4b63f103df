# Generated from movement/reverse.yaml by templates/op.py.j2. Do not edit.
"""Reverse: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Reverse",
    function="reverse",
    family="movement",
    doc="Reverse the order of the elements along some axes.",
    inputs=(Tensor("x", "T", dims=(Dim(("S",), group=True),)),),
    outputs=(Tensor("y", "T", dims=(Dim(("S",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axes", type="int_list", default=None, doc="None is every axis."),),
    aliases=("ReverseV2",),
    out_quant="x",
    formula="y[s] = x[start + step * s]",
    has_plan=True,
    examples=(
        {"x": [[1, 2], [3, 4]], "axes": (1,), "y": [[2, 1], [4, 3]]},
        {"x": [[1, 2], [3, 4]], "y": [[4, 3], [2, 1]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="reverse",
        name="reverse_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, axes: Any, out_quant: Any) -> Any:
    [S] = scope.bind("x", x)
    chosen = helpers.checked_axes(x, axes)
    flipped = helpers.ints([axis in chosen for axis in range(x.ndim)])
    start = flipped * (S - 1)
    step = 1 - 2 * flipped
    scope.output("y", out_quant)

    # y[s] = x[start + step * s]
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_s],
        loads=[scope.at("x", start + step * _s)],
        stores=[scope.at("y", _s)],
    )
    return scope.result("y")


def reference(x: Any, axes: Any) -> Any:
    import numpy as np

    return np.flip(x, axes)
