# Generated from pooling/max_unpool.yaml by templates/op.py.j2. Do not edit.
"""MaxUnpoolBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxUnpoolBackwardBackward",
    function="_max_unpool_backward_backward",
    family="pooling",
    doc="The gradients of MaxUnpoolBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),
        Tensor("taps", "index", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("H", "I")), Dim(("W", "J")), Dim(("C",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),
    ),
    outputs=(
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("H", "I")), Dim(("W", "J")), Dim(("C",)))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="height", type="int", default=2, min=1, doc="The window's."),
        Attr(name="width", type="int", default=2, min=1, doc="The window's."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_max_unpool_backward_backward",
        name="max_unpool_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("I", "int64"), Scalar("J", "int64")),
        cost=5,
        checks=("an axis (indexed by taps)",),
        body=Body(
            (
                Let("taps", Load(0), "int64"), Let("i", Load(1), "int64"), Let("j", Load(2), "int64"),
                Let("x_grad_grad", Load(3), "real"),
            ),
            (
                Call("select", (
                    Call("equal", (
                        Inside(0, Local("taps"), Call("multiply", (Local("I"), Local("J")))),
                        Call("add", (Call("multiply", (Local("i"), Local("J"))), Local("j"))),
                    )),
                    Local("x_grad_grad"),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, taps: Any, y_grad: Any, x_grad_grad: Any, height: Any, width: Any, out_quant: Any,
) -> Any:
    [N, H, W, C] = scope.bind("x", x)
    [N, H, W, C] = scope.bind("taps", taps)
    I = scope.define_axis("I", height)
    J = scope.define_axis("J", width)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _n, _h, _i, _w, _j, _c = (
        scope.index("N"), scope.index("H"), scope.index("I"), scope.index("W"), scope.index("J"),
        scope.index("C"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _h, _i, _w, _j, _c],
        loads=[
            scope.at("taps", _n, _h, _w, _c),
            scope.position(_i),
            scope.position(_j),
            scope.at("x_grad_grad", _n, _h, _w, _c),
        ],
        stores=[scope.at("y_grad_grad", _n, _h, _i, _w, _j, _c)],
        scalars=[I, J],
    )
    return scope.result("y_grad_grad")
