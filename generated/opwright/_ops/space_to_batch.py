# Generated from movement/space_to_batch.yaml by templates/op.py.j2. Do not edit.
"""SpaceToBatch: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SpaceToBatch",
    function="space_to_batch",
    family="movement",
    doc="Pad the axes after the first with zeros, and move each place in a block to a batch of its own.",
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("P", "K"), group=True), Dim(("C",), group=True))),),
    outputs=(
        Tensor(
            "y",
            "T",
            dims=(Dim(("K",), group=True), Dim(("N",)), Dim(("P",), group=True), Dim(("C",), group=True)),
        ),
    ),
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
            name="paddings",
            type="int_list_list",
            default=None,
            min=0,
            doc="Before and after for each axis of the block.",
        ),
    ),
    aliases=("SpaceToBatchND",),
    out_quant="x",
    formula="y[k, n, p, c] = x[n, p, k, c]",
    has_plan=True,
    examples=(
        {"x": [[[1, 2], [3, 4]]], "block_shape": (2, 2), "y": [[[1]], [[2]], [[3]], [[4]]]},
        {"x": [[[1], [2], [3]]], "block_shape": (2,), "paddings": ((1, 0),), "y": [[[0], [2]], [[1], [3]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="space_to_batch",
        name="space_to_batch_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, block_shape: Any, paddings: Any, out_quant: Any) -> Any:
    planner = scope.planner
    K = scope.define_group("K", block_shape)
    before, after = helpers.block_margins(x, K, paddings=paddings)
    covered = (before + x.shape + after)[1:len(block_shape) + 1]
    if any(size % step for size, step in zip(covered, block_shape)):
        helpers.fail(
            f"block_shape is {block_shape}, but must divide {list(covered)}, the sizes of x's axes with "
            f"paddings",
        )
    x = planner.call("Pad", x, list(zip(before, after))) if any(before + after) else x
    [N, P, K, C] = scope.bind("x", x)
    _y_shape = [helpers.prod(K) * N, *P, *C]
    scope.output("y", out_quant, dense=True)

    # y[k, n, p, c] = x[n, p, k, c]
    _k, _n, _p, _c = scope.indices("K"), scope.index("N"), scope.indices("P"), scope.indices("C")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_k, _n, _p, _c],
        loads=[scope.at("x", _n, _p, _k, _c)],
        stores=[scope.at("y", _k, _n, _p, _c)],
    )
    return scope.result("y", _y_shape)


def reference(x: Any, block_shape: Any, paddings: Any) -> Any:
    import numpy as np

    from .._references.blocks import every_block

    edges = [(0, 0), *(paddings or [(0, 0)] * len(block_shape))]
    whole = np.pad(x, edges + [(0, 0)] * (x.ndim - len(edges)))
    return np.concatenate([whole[every_block(place, block_shape)] for place in np.ndindex(block_shape)])
