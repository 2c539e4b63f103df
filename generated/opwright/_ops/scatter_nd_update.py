# Generated from indexing/scatter_nd_update.yaml by templates/op.py.j2. Do not edit.
"""ScatterNdUpdate: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterNdUpdate",
    function="scatter_nd_update",
    family="indexing",
    doc=(
        "A copy of `x` with `updates` at the coordinates along the last axis of `indices`. The last "
        "duplicate wins."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor("updates", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    aliases=("TensorScatterUpdate",),
    out_quant="x",
    formula="y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])",
    has_plan=True,
    examples=(
        {"x": [1, 2, 3], "indices": [[2], [0], [2]], "updates": [7, 8, 9], "y": [8, 2, 9]},
        {"x": [[1, 2], [3, 4]], "indices": [[-1]], "updates": [[5, 6]], "y": [[1, 2], [5, 6]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="scatter_nd_update",
        name="scatter_nd_update_y_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_update",
        name="scatter_nd_update_y",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("y_length", "int64"), Scalar("y_stride", "int64")),
        selects=True,
        scatters=True,
        target_strides=(1,),
        checks=("y (indexed by indices)",),
        carried=1,
    ),
]


def plan(scope: Scope, x: Any, indices: Any, updates: Any, wraps: Any, out_quant: Any) -> Any:
    planner = scope.planner
    _y_shape = x.shape
    indexed, merged = helpers.indexed_axes(x.shape, indices, 0, updates)
    x = x and planner.reshaped(x, merged)
    [K, B] = scope.bind("x", x)
    [I, B] = scope.bind("updates", updates)
    indices = planner.call("RavelIndex", indices, shape=indexed, wraps=wraps)
    [I] = scope.bind("indices", indices)
    scope.output("y", out_quant, dense=True)

    # y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.accumulator("y", ["T"], folds=False)
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_k, _b], loads=[scope.at("x", _k, _b)],
        stores=[scope.at("y", _k, _b)],
    )

    # y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
        stores=[scope.at("y", None, _b, depends=(0,))],
        scalars=[scope.extent("y", 0), scope.stride("y", 0)],
    )
    scope.settle("y")
    return scope.result("y", _y_shape)


def reference(x: Any, indices: Any, updates: Any, wraps: Any) -> Any:
    from .._references.places import scattered

    return scattered(x, indices, updates, lambda old, new: new)
