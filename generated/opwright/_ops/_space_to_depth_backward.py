# Generated from movement/space_to_depth.yaml by templates/op.py.j2. Do not edit.
"""SpaceToDepthBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SpaceToDepthBackward",
    function="_space_to_depth_backward",
    family="movement",
    doc="The gradients of SpaceToDepth's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H", "I")), Dim(("W", "J")))),
        Tensor(
            "y_grad", "Grad0", dims=(Dim(("N",)), Dim(("Slow", "I", "J", "Fast")), Dim(("H",)), Dim(("W",))),
        ),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H", "I")), Dim(("W", "J")))),),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    layout={"x_grad": "data_format", "y_grad": "data_format", "x": "data_format"},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_space_to_depth_backward",
        name="space_to_depth_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, block_size: Any, mode: Any, data_format: Any, out_quant: Any,
) -> Any:
    image = x.shape[2:] if data_format == "NCHW" else x.shape[1:-1]
    if any(size % block_size for size in image):
        helpers.fail(f"block_size is {block_size}, but must divide the image's sizes {image}")
    I = scope.define_axis("I", block_size)
    J = scope.define_axis("J", block_size)
    [N, C, H, I, W, J] = scope.bind("x", x, layout=data_format)
    Slow, Fast = [1, C] if mode == "DCR" else [C, 1]
    Slow = scope.define_axis("Slow", Slow)
    Fast = scope.define_axis("Fast", Fast)
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.output("x_grad", out_quant, layout=data_format)

    # the gradient of x
    _n, _c, _h, _i, _w, _j, _fast = (
        scope.index("N"), scope.index("C"), scope.index("H"), scope.index("I"), scope.index("W"),
        scope.index("J"), scope.index("Fast"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _h, _i, _w, _j],
        inner=[_fast],
        loads=[scope.at_copy("y_grad", _n, _c - _fast, _i, _j, _fast, _h, _w, outside=0)],
        stores=[scope.at("x_grad", _n, _c, _h, _i, _w, _j)],
    )
    return scope.result("x_grad")
