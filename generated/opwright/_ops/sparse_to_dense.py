# Generated from indexing/sparse_to_dense.yaml by templates/op.py.j2. Do not edit.
"""SparseToDense: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SparseToDense",
    function="sparse_to_dense",
    family="indexing",
    doc=(
        "A tensor of `shape` that holds `values` at `indices` and `default` elsewhere. The indices are one "
        "number, a list of numbers for a 1-D result, or a list of coordinates. The last duplicate wins."
    ),
    inputs=(
        Tensor("indices", "index", dims="any"),
        Tensor("shape", "index", dims="any"),
        Tensor("values", "T", dims="any"),
        Tensor("default", "T", dims=()),
    ),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="values",
    kind="same_as",
    formula="ScatterNdUpdate(Fill(shape, default), places, Broadcast(values, places.shape[:1]), wraps=False)",
    has_plan=True,
    examples=(
        {"indices": [[0, 1], [1, 0]], "shape": [2, 2], "values": [1, 2], "default": 7, "y": [[7, 1], [2, 7]]},
        {"indices": [1, 3], "shape": [4], "values": 5, "default": 0, "y": [0, 5, 0, 5]},
    ),
)


def plan(scope: Scope, indices: Any, shape: Any, values: Any, default: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("default", default)
    places = indices if indices.ndim == 2 else planner.call("Reshape", indices, [indices.size, 1])
    if not (indices.ndim <= 2 and places.shape[1] == shape.size):
        helpers.fail(f"indices has shape {indices.shape}, but must hold coordinates in {shape.size} axes")
    if not (values.ndim <= 1 and values.size in [1, places.shape[0]]):
        helpers.fail(
            f"values has shape {values.shape}, but must be one value, or one for each of the "
            f"{places.shape[0]} indices",
        )
    return planner.call(
        "ScatterNdUpdate",
        planner.call("Fill", shape, default),
        places,
        planner.call("Broadcast", values, places.shape[:1]),
        wraps=False,
        out_quant=out_quant,
    )


def reference(indices: Any, shape: Any, values: Any, default: Any) -> Any:
    import numpy as np

    from .._references.places import scattered

    places = indices.reshape(-1, shape.size)
    return scattered(
        np.full(shape.ravel(), default.ravel()[0]),
        places,
        np.broadcast_to(values, len(places)),
        lambda old, new: new,
    )
