# Generated from indexing/gather_v2.yaml by templates/op.py.j2. Do not edit.
"""GatherV2BackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GatherV2BackwardBackward",
    function="_gather_v2_backward_backward",
    family="indexing",
    doc="The gradients of GatherV2Backward's inputs, derived from its equations.",
    inputs=(
        Tensor(
            "x",
            "T",
            dims=(Dim(("D",), group=True), Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True)),
        ),
        Tensor("indices", "index", dims=(Dim(("D",), group=True), Dim(("I",), group=True))),
        Tensor(
            "y_grad",
            "Grad0",
            dims=(
                Dim(("D",), group=True), Dim(("A",), group=True), Dim(("I",), group=True),
                Dim(("B",), group=True),
            ),
        ),
        Tensor(
            "x_grad_grad",
            "Grad0_",
            dims=(Dim(("D",), group=True), Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True)),
        ),
    ),
    outputs=(
        Tensor(
            "y_grad_grad",
            "Grad0",
            dims=(
                Dim(("D",), group=True), Dim(("A",), group=True), Dim(("I",), group=True),
                Dim(("B",), group=True),
            ),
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
        Attr(name="axis", type="int", default=0, doc="The axis of `x` that `indices` count along."),
        Attr(
            name="batch_dims", type="int", default=0, min=0, doc="Leading axes that `x` and `indices` share.",
        ),
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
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
        module="_gather_v2_backward_backward",
        name="gather_v2_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("K", "int64"), Scalar("x_length", "int64"), Scalar("x_grad_grad_stride", "int64")),
        cost=7,
        checks=("x (indexed by indices)", "x_grad (indexed by indices)"),
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let(
                    "x_grad_grad",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(
                                1,
                                Inside(
                                    0,
                                    Choose(
                                        "wraps",
                                        Call("select", (
                                            Call("both", (
                                                Call("less", (Local("indices"), Number(0, "int64"))),
                                                Call("greater_equal", (
                                                    Local("indices"), Call("negative", (Local("K"),)),
                                                )),
                                            )),
                                            Call("add", (Local("indices"), Local("K"))),
                                            Local("indices"),
                                        )),
                                        Local("indices"),
                                    ),
                                    Local("x_length"),
                                ),
                                Local("K"),
                            ),
                            Local("x_grad_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("x_grad_grad"),),
            flags=("wraps",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, indices: Any, y_grad: Any, x_grad_grad: Any, axis: Any, batch_dims: Any, wraps: Any,
    out_quant: Any,
) -> Any:
    if not batch_dims <= helpers.checked_axis(x, axis):
        helpers.fail(f"batch_dims is {batch_dims}, but cannot pass axis, which is {axis}")
    D = scope.pick("D", "x", x, range(batch_dims), "axes")
    [D, I] = scope.bind("indices", indices)
    K = scope.pick("K", "x", x, axis, "axis")
    [D, A, K, B] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _d, _a, _i, _b = scope.indices("D"), scope.indices("A"), scope.indices("I"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_d, _a, _i, _b],
        loads=[scope.at("indices", _d, _i), scope.at("x_grad_grad", _d, _a, None, _b, depends=(0,))],
        stores=[scope.at("y_grad_grad", _d, _a, _i, _b)],
        scalars=[K, scope.extent("x", 2), scope.stride("x_grad_grad", 2)],
        flags=[wraps],
    )
    return scope.result("y_grad_grad")
