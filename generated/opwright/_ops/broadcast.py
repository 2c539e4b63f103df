# Generated from movement/broadcast.yaml by templates/op.py.j2. Do not edit.
"""Broadcast: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Broadcast",
    function="broadcast",
    family="movement",
    doc="Broadcast `x` to a shape, as in NumPy. A size of -1 keeps that of `x`.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("S",), group=True, broadcasts=True),)),
        Tensor("shape", "index", dims="any"),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("S",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="both_ways",
            type="bool",
            default=False,
            doc="`shape` broadcasts too, so the result can exceed it.",
        ),
    ),
    aliases=("BroadcastTo", "Expand"),
    out_quant="x",
    formula="y[s] = x[s]",
    has_plan=True,
    examples=(
        {"x": [[1], [2]], "shape": [1, -1, 2], "y": [[[1, 1], [2, 2]]]},
        {"x": [[1], [2]], "shape": [2], "both_ways": True, "y": [[1, 1], [2, 2]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="broadcast",
        name="broadcast_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, shape: Any, both_ways: Any, out_quant: Any) -> Any:
    planner = scope.planner
    S = scope.define_group("S", helpers.broadcast_target(x, helpers.read(planner, shape), both_ways))
    [S] = scope.bind("x", x)
    scope.output("y", out_quant)

    # y[s] = x[s]
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_s], loads=[scope.at("x", _s)],
        stores=[scope.at("y", _s)],
    )
    return scope.result("y")


def reference(x: Any, shape: Any, both_ways: Any) -> Any:
    import numpy as np

    sizes = [x.shape[axis - shape.size] if n == -1 else n for axis, n in enumerate(shape.flat)]
    return np.broadcast_to(x, np.broadcast_shapes(x.shape, sizes) if both_ways else sizes)
