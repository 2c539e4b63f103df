# Generated from pooling/max_unpool.yaml by templates/op.py.j2. Do not edit.
"""MaxUnpoolBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxUnpoolBackward",
    function="_max_unpool_backward",
    family="pooling",
    doc="The gradients of MaxUnpool's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),
        Tensor("taps", "index", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("H", "I")), Dim(("W", "J")), Dim(("C",)))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="height", type="int", default=2, min=1, doc="The window's."),
        Attr(name="width", type="int", default=2, min=1, doc="The window's."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_max_unpool_backward",
        name="max_unpool_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("I", "int64"), Scalar("J", "int64")),
        cost=6,
        sums_in_parts=True,
        checks=("an axis (indexed by taps)",),
    ),
]


def plan(scope: Scope, x: Any, taps: Any, y_grad: Any, height: Any, width: Any, out_quant: Any) -> Any:
    [N, H, W, C] = scope.bind("x", x)
    [N, H, W, C] = scope.bind("taps", taps)
    I = scope.define_axis("I", height)
    J = scope.define_axis("J", width)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _n, _h, _w, _c, _i, _j = (
        scope.index("N"), scope.index("H"), scope.index("W"), scope.index("C"), scope.index("I"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _h, _w, _c],
        inner=[_i, _j],
        loads=[
            scope.at("taps", _n, _h, _w, _c),
            scope.position(_i),
            scope.position(_j),
            scope.at("y_grad", _n, _h, _i, _w, _j, _c),
        ],
        stores=[scope.at("x_grad", _n, _h, _w, _c)],
        scalars=[I, J],
    )
    return scope.result("x_grad")
