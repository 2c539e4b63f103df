# Generated from indexing/gather_nd.yaml by templates/op.py.j2. Do not edit.
"""GatherNd: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GatherNd",
    function="gather_nd",
    family="indexing",
    doc="Take the slices whose coordinates lie along the last axis of `indices`.",
    inputs=(Tensor("x", "T"), Tensor("indices", "index", dims="any")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="batch_dims", type="int", default=0, min=0, doc="Leading axes that `x` and `indices` share.",
        ),
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    out_quant="x",
    kind="same_as",
    formula="GatherV2(Reshape(x, merged), positions, axis=batch_dims, batch_dims=batch_dims, wraps=False)",
    has_plan=True,
    examples=(
        {"x": [[1, 2], [3, 4]], "indices": [[1, 0], [0, -1]], "y": [3, 2]},
        {"x": [[1, 2], [3, 4]], "indices": [[1]], "y": [[3, 4]]},
        {"x": [[1, 2], [3, 4]], "indices": [[1], [0]], "batch_dims": 1, "y": [2, 3]},
    ),
)


def plan(scope: Scope, x: Any, indices: Any, batch_dims: Any, wraps: Any, out_quant: Any) -> Any:
    planner = scope.planner
    indexed, merged = helpers.indexed_axes(x.shape, indices, batch_dims)
    positions = planner.call("RavelIndex", indices, shape=indexed, wraps=wraps)
    return planner.call(
        "GatherV2", planner.call("Reshape", x, merged), positions, axis=batch_dims, batch_dims=batch_dims,
        wraps=False, out_quant=out_quant,
    )


def reference(x: Any, indices: Any, batch_dims: Any, wraps: Any) -> Any:
    import numpy as np

    from .._references.places import coordinates

    batches = np.indices(indices.shape[:-1])[:batch_dims]
    return np.broadcast_to(
        x[*batches, *coordinates(indices)], indices.shape[:-1] + x.shape[batch_dims + indices.shape[-1]:],
    )
