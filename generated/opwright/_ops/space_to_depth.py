# Generated from movement/space_to_depth.yaml by templates/op.py.j2. Do not edit.
"""SpaceToDepth: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SpaceToDepth",
    function="space_to_depth",
    family="movement",
    doc="Gather blocks of pixels into channels. The inverse of DepthToSpace.",
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H", "I")), Dim(("W", "J")))),),
    outputs=(
        Tensor("y", "T", dims=(Dim(("N",)), Dim(("Slow", "I", "J", "Fast")), Dim(("H",)), Dim(("W",)))),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="block_size", type="int", min=1, doc="The block's height and width."),
        Attr(name="mode", type="string", default="DCR", choices=("DCR", "CRD"), doc="As in DepthToSpace."),
        Attr(
            name="data_format", type="string", default="NCHW", choices=("NCHW", "NHWC"),
            doc="Channels first or last.",
        ),
    ),
    layout={"x": "data_format", "y": "data_format"},
    out_quant="x",
    formula="y[n, slow, i, j, fast, h, w] = x[n, slow + fast, h, i, w, j]",
    has_plan=True,
    examples=(
        {
            "x": [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]],
            "block_size": 2,
            "y": [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]],
        },
        {
            "x": [[[[1, 5], [2, 6]], [[3, 7], [4, 8]]]],
            "block_size": 2,
            "mode": "CRD",
            "data_format": "NHWC",
            "y": [[[[1, 2, 3, 4, 5, 6, 7, 8]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="space_to_depth",
        name="space_to_depth_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, block_size: Any, mode: Any, data_format: Any, out_quant: Any) -> Any:
    image = x.shape[2:] if data_format == "NCHW" else x.shape[1:-1]
    if any(size % block_size for size in image):
        helpers.fail(f"block_size is {block_size}, but must divide the image's sizes {image}")
    I = scope.define_axis("I", block_size)
    J = scope.define_axis("J", block_size)
    [N, C, H, I, W, J] = scope.bind("x", x, layout=data_format)
    Slow, Fast = [1, C] if mode == "DCR" else [C, 1]
    Slow = scope.define_axis("Slow", Slow)
    Fast = scope.define_axis("Fast", Fast)
    scope.output("y", out_quant, layout=data_format)

    # y[n, slow, i, j, fast, h, w] = x[n, slow + fast, h, i, w, j]
    _n, _slow, _i, _j, _fast, _h, _w = (
        scope.index("N"), scope.index("Slow"), scope.index("I"), scope.index("J"), scope.index("Fast"),
        scope.index("H"), scope.index("W"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_n, _slow, _i, _j, _fast, _h, _w],
        loads=[scope.at("x", _n, _slow + _fast, _h, _i, _w, _j)],
        stores=[scope.at("y", _n, _slow, _i, _j, _fast, _h, _w)],
    )
    return scope.result("y")


def reference(x: Any, block_size: Any, mode: Any, data_format: Any) -> Any:
    from .._references.blocks import gathered_blocks

    return gathered_blocks(x, block_size, mode, data_format)
