# Generated from movement/reshape.yaml by templates/op.py.j2. Do not edit.
"""Reshape: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Reshape",
    function="reshape",
    family="movement",
    doc=(
        "The same elements under another shape, of which one size may be -1. A view, where the strides allow."
    ),
    inputs=(Tensor("x", "T"), Tensor("shape", "index", dims="any")),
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
            name="copy_zeros",
            type="bool",
            default=False,
            doc="A 0 in `shape` keeps the size that `x` has there.",
        ),
    ),
    out_quant="x",
    kind="reshape",
    formula="y = x",
    has_plan=True,
    examples=(
        {"x": [[1, 2, 3], [4, 5, 6]], "shape": [-1, 2], "y": [[1, 2], [3, 4], [5, 6]]},
        {
            "x": [[1, 2, 3], [4, 5, 6]], "shape": [0, 1, -1], "copy_zeros": True,
            "y": [[[1, 2, 3]], [[4, 5, 6]]],
        },
    ),
)


def plan(scope: Scope, x: Any, shape: Any, copy_zeros: Any, out_quant: Any) -> Any:
    planner = scope.planner
    sizes = helpers.ints(helpers.read(planner, shape))
    if copy_zeros and 0 in sizes[x.ndim:]:
        helpers.fail(f"shape is {sizes}, but x has only {x.ndim} sizes to copy")
    _y_shape = [x.shape[axis] if copy_zeros and size == 0 else size for axis, size in enumerate(sizes)]
    return planner.reshaped(x, _y_shape)


def reference(x: Any, shape: Any, copy_zeros: Any) -> Any:
    return x.reshape([n or (x.shape[axis] if copy_zeros else 0) for axis, n in enumerate(shape.ravel())])
