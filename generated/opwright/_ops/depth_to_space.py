# Generated from movement/depth_to_space.yaml by templates/op.py.j2. Do not edit.
"""DepthToSpace: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DepthToSpace",
    function="depth_to_space",
    family="movement",
    doc="Spread channels over blocks of pixels.",
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("D",)), Dim(("H",)), Dim(("W",)))),),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H", "I")), Dim(("W", "J")))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="block_size", type="int", min=1, doc="The block's height and width."),
        Attr(
            name="mode",
            type="string",
            default="DCR",
            choices=("DCR", "CRD"),
            doc="The channel unpacks as (row, column, channel) in DCR, and as (channel, row, column) in CRD.",
        ),
        Attr(
            name="data_format", type="string", default="NCHW", choices=("NCHW", "NHWC"),
            doc="Channels first or last.",
        ),
    ),
    layout={"x": "data_format", "y": "data_format"},
    out_quant="x",
    formula="y[n, c, h, i, w, j] = x[n, c * channel_step + (i * J + j) * cell_step, h, w]",
    has_plan=True,
    examples=(
        {
            "x": [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]],
            "block_size": 2,
            "y": [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]],
        },
        {
            "x": [[[[1, 2, 3, 4, 5, 6, 7, 8]]]],
            "block_size": 2,
            "mode": "CRD",
            "data_format": "NHWC",
            "y": [[[[1, 5], [2, 6]], [[3, 7], [4, 8]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="depth_to_space",
        name="depth_to_space_y",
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
    [N, D, H, W] = scope.bind("x", x, layout=data_format)
    I = scope.define_axis("I", block_size)
    J = scope.define_axis("J", block_size)
    if D % (I * J) != 0:
        helpers.fail(f"x has {D} channels, but block_size {I} needs a multiple of {I * J}")
    C = scope.define_axis("C", D // (I * J))
    channel_step, cell_step = [1, C] if mode == "DCR" else [I * J, 1]
    scope.output("y", out_quant, layout=data_format)

    # y[n, c, h, i, w, j] = x[n, c * channel_step + (i * J + j) * cell_step, h, w]
    _n, _c, _h, _i, _w, _j = (
        scope.index("N"), scope.index("C"), scope.index("H"), scope.index("I"), scope.index("W"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_n, _c, _h, _i, _w, _j],
        loads=[scope.at("x", _n, _c * channel_step + (_i * J + _j) * cell_step, _h, _w)],
        stores=[scope.at("y", _n, _c, _h, _i, _w, _j)],
    )
    return scope.result("y")


def reference(x: Any, block_size: Any, mode: Any, data_format: Any) -> Any:
    from .._references.blocks import spread_channels

    return spread_channels(x, block_size, mode, data_format)
