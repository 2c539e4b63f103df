# Generated from movement/space_to_depth.yaml by templates/op.py.j2. Do not edit.
"""SpaceToDepthBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SpaceToDepthBackwardBackward",
    function="_space_to_depth_backward_backward",
    family="movement",
    doc="The gradients of SpaceToDepthBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H", "I")), Dim(("W", "J")))),
        Tensor(
            "y_grad", "Grad0", dims=(Dim(("N",)), Dim(("Slow", "I", "J", "Fast")), Dim(("H",)), Dim(("W",))),
        ),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("H", "I")), Dim(("W", "J")))),
    ),
    outputs=(
        Tensor(
            "y_grad_grad",
            "Grad0",
            dims=(Dim(("N",)), Dim(("Slow", "I", "J", "Fast")), Dim(("H",)), Dim(("W",))),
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
        Attr(name="block_size", type="int", min=1, doc="The block's height and width."),
        Attr(name="mode", type="string", default="DCR", choices=("DCR", "CRD"), doc="As in DepthToSpace."),
        Attr(
            name="data_format", type="string", default="NCHW", choices=("NCHW", "NHWC"),
            doc="Channels first or last.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    layout={
        "x_grad_grad": "data_format", "y_grad_grad": "data_format", "x": "data_format",
        "y_grad": "data_format",
    },
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_space_to_depth_backward_backward",
        name="space_to_depth_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x_grad_grad", Load(0), "real"),), (Local("x_grad_grad"),)),
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, block_size: Any, mode: Any, data_format: Any,
    out_quant: Any,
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
    scope.bind("x_grad_grad", x_grad_grad, layout=data_format)
    scope.output("y_grad_grad", out_quant, layout=data_format)

    # the gradient of y_grad
    _n, _slow, _i, _j, _fast, _h, _w = (
        scope.index("N"), scope.index("Slow"), scope.index("I"), scope.index("J"), scope.index("Fast"),
        scope.index("H"), scope.index("W"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _slow, _i, _j, _fast, _h, _w],
        loads=[scope.at_copy("x_grad_grad", _n, _slow + _fast, _h, _i, _w, _j, outside=0)],
        stores=[scope.at("y_grad_grad", _n, _slow, _i, _j, _fast, _h, _w)],
    )
    return scope.result("y_grad_grad")
