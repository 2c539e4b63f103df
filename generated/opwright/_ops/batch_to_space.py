# Generated from movement/batch_to_space.yaml by templates/op.py.j2. Do not edit.
"""BatchToSpace: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchToSpace",
    function="batch_to_space",
    family="movement",
    doc="Interleave batches into blocks on the axes after the first, then crop. The inverse of SpaceToBatch.",
    inputs=(Tensor("x", "T"),),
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
            name="block_shape",
            type="int_list",
            min=1,
            doc="The block's size along each axis, from axis 1 on.",
        ),
        Attr(
            name="crops",
            type="int_list_list",
            default=None,
            min=0,
            doc="Before and after for each axis of the block.",
        ),
    ),
    aliases=("BatchToSpaceND",),
    out_quant="x",
    kind="same_as",
    formula="Slice(whole, before, shape - before - after) if any(before + after) else whole",
    has_plan=True,
    examples=(
        {"x": [[[1]], [[2]], [[3]], [[4]]], "block_shape": (2, 2), "y": [[[1, 2], [3, 4]]]},
        {"x": [[[0], [2]], [[1], [3]]], "block_shape": (2,), "crops": ((1, 0),), "y": [[[1], [2], [3]]]},
    ),
)


def plan(scope: Scope, x: Any, block_shape: Any, crops: Any, out_quant: Any) -> Any:
    planner = scope.planner
    before, after = helpers.block_margins(x, block_shape, crops=crops)
    count = len(block_shape)
    cells = helpers.prod(block_shape)
    if x.shape[0] % cells != 0:
        helpers.fail(f"x has a batch of {x.shape[0]}, but block_shape needs a multiple of {cells}")
    apart = planner.call("Reshape", x, [*block_shape, x.shape[0] // cells, *x.shape[1:]])
    order = helpers.ints([
        count, [[count + 1 + axis, axis] for axis in range(count)], range(2 * count + 1, apart.ndim),
    ])
    shape = [x.shape[0] // cells, *block_shape * x.shape[1:count + 1], *x.shape[count + 1:]]
    if not min(shape - before - after) >= 0:
        helpers.fail(f"crops is {crops}, but there is only {shape} to crop")
    whole = planner.call("Reshape", planner.call("Transpose", apart, perm=order), shape)
    return (
        planner.call("Slice", whole, before, shape - before - after, out_quant=out_quant)
        if any(before + after)
        else whole
    )


def reference(x: Any, block_shape: Any, crops: Any) -> Any:
    from .._references.blocks import interleaved_batches

    return interleaved_batches(x, block_shape, crops)
