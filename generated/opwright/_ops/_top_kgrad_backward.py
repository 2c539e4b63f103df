# Generated from selection/top_k_grad.yaml by templates/op.py.j2. Do not edit.
"""TopKGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import NestHints, TakeHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="TopKGradBackward",
    function="_top_kgrad_backward",
    family="selection",
    doc="The gradients of TopKGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("dx_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("g_grad", "T", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64")},
    attrs=(Attr(name="axis", type="int", default=-1, doc="The axis that was searched."),),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"dx_grad": "dx", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_top_kgrad_backward",
        name="top_kgrad_backward_g_grad",
        schedules={"cpu": {"take": TakeHints(length=0, stride=1), "nest": NestHints()}},
        scalars=(Scalar("K", "int64"), Scalar("dx_grad_stride", "int64")),
        checks=("dx (indexed by indices)",),
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let(
                    "dx_grad",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(0, Local("indices"), Local("K")), Local("dx_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("dx_grad"),),
        ),
    ),
]


def plan(scope: Scope, g: Any, indices: Any, x: Any, dx_grad: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    I = scope.pick("I", "g", g, axis, "axis")
    [A, I, B] = scope.bind("g", g)
    [A, I, B] = scope.bind("indices", indices)
    scope.bind("dx_grad", dx_grad)
    scope.output("g_grad", out_quant)

    # the gradient of g
    _a, _i, _b = scope.indices("A"), scope.index("I"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_a, _i, _b],
        loads=[scope.at("indices", _a, _i, _b), scope.at("dx_grad", _a, None, _b, depends=(0,))],
        stores=[scope.at("g_grad", _a, _i, _b)],
        scalars=[K, scope.stride("dx_grad", 1)],
    )
    return scope.result("g_grad")
