# Generated from indexing/scatter_nd.yaml by templates/op.py.j2. Do not edit.
"""ScatterNd: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ScatterHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterNd",
    function="scatter_nd",
    family="indexing",
    doc="Zeros of a shape, with `updates` added at the coordinates along the last axis of `indices`.",
    inputs=(
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor("updates", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("shape", "index", dims="any"),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    out_quant="updates",
    formula="y[k, b] = sum(updates[i, b] for i in I if indices[i] == k)",
    has_plan=True,
    sums=True,
    examples=(
        {"indices": [[1], [3], [1]], "updates": [1, 2, 3], "shape": [4], "y": [0, 4, 0, 2]},
        {"indices": [[-1]], "updates": [[1, 2]], "shape": [2, 2], "y": [[0, 0], [1, 2]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="scatter_nd",
        name="scatter_nd_y_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_nd",
        name="scatter_nd_y",
        schedules={
            "cpu": {
                "scatter": ScatterHints(places=0, values=1, length=0, stride=1), "nest": NestHints(passes=1),
            },
            "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("y_length", "int64"), Scalar("y_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("y (indexed by indices)",),
    ),
]


def plan(scope: Scope, indices: Any, updates: Any, shape: Any, wraps: Any, out_quant: Any) -> Any:
    planner = scope.planner
    sizes = helpers.ints(helpers.read(planner, shape))
    indexed, merged = helpers.indexed_axes(sizes, indices, 0, updates)
    K = scope.define_axis("K", merged[0])
    B = scope.define_group("B", merged[1:])
    [I, B] = scope.bind("updates", updates)
    indices = planner.call("RavelIndex", indices, shape=indexed, wraps=wraps)
    [I] = scope.bind("indices", indices)
    _y_shape = sizes
    scope.output("y", out_quant, dense=True)

    # y[k, b] = sum(updates[i, b] for i in I if indices[i] == k)
    scope.accumulator("y", ["T"], folds=True)
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(_STAGES[0], types=[["real"], ["T"]], outer=[_k, _b], stores=[scope.at("y", _k, _b)])

    # y[k, b] = sum(updates[i, b] for i in I if indices[i] == k)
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


def reference(indices: Any, updates: Any, shape: Any, wraps: Any) -> Any:
    import numpy as np

    from .._references.places import scattered

    return scattered(np.zeros(shape.ravel(), updates.dtype), indices, updates, np.add)
