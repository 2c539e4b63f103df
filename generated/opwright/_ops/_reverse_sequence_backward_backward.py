# Generated from movement/reverse_sequence.yaml by templates/op.py.j2. Do not edit.
"""ReverseSequenceBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReverseSequenceBackwardBackward",
    function="_reverse_sequence_backward_backward",
    family="movement",
    doc="The gradients of ReverseSequenceBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("L",)))),
        Tensor("lengths", "index", dims=(Dim(("N",)),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("L",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("L",)))),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("L",)))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="batch_axis", type="int", default=0, doc="The axis that `lengths` lies along."),
        Attr(name="time_axis", type="int", default=1, doc="The axis that is reversed."),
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
        module="_reverse_sequence_backward_backward",
        name="reverse_sequence_backward_backward_count",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        checks=("an axis (indexed by lengths)",),
        body=Body(
            (
                Let("lengths", Load(0), "int64"),
                Let(
                    "count",
                    Inside(0, Local("lengths"), Call("add", (Local("L"), Number(1, "int64")))),
                    "int64",
                ),
            ),
            (Local("count"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_reverse_sequence_backward_backward",
        name="reverse_sequence_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("x_length", "int64"), Scalar("L", "int64"), Scalar("x_grad_grad_stride", "int64")),
        cost=5,
        checks=("x (indexed by count)", "x_grad (indexed by count)"),
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("count", Load(1), "int64"),
                Let(
                    "x_grad_grad",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(
                                1,
                                Inside(
                                    0,
                                    Call("select", (
                                        Call("less", (Local("l"), Local("count"))),
                                        Call("subtract", (
                                            Call("subtract", (Local("count"), Number(1, "int64"))),
                                            Local("l"),
                                        )),
                                        Local("l"),
                                    )),
                                    Local("x_length"),
                                ),
                                Local("L"),
                            ),
                            Local("x_grad_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("x_grad_grad"),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, lengths: Any, y_grad: Any, x_grad_grad: Any, batch_axis: Any, time_axis: Any,
    out_quant: Any,
) -> Any:
    batch = helpers.checked_axis(x, batch_axis, "batch_axis")
    time = helpers.checked_axis(x, time_axis, "time_axis")
    if batch == time:
        helpers.fail(f"batch_axis is {batch_axis} and time_axis is {time_axis}, but they must be two axes")
    N = scope.pick("N", "x", x, batch, "batch")
    [N] = scope.bind("lengths", lengths)
    L = scope.pick("L", "x", x, time, "time")
    [B, N, L] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # count[n] = inside(lengths[n], L + 1)
    scope.temporary("count", ["int64"], "N")
    _n = scope.index("N")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_n], loads=[scope.at("lengths", _n)],
        stores=[scope.at("count", _n)], scalars=[L],
    )

    # the gradient of y_grad
    _b, _n, _l = scope.indices("B"), scope.index("N"), scope.index("L")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _n, _l],
        loads=[
            scope.position(_l), scope.at("count", _n), scope.at("x_grad_grad", _b, _n, None, depends=(0, 1)),
        ],
        stores=[scope.at("y_grad_grad", _b, _n, _l)],
        scalars=[scope.extent("x", 2), L, scope.stride("x_grad_grad", 2)],
    )
    return scope.result("y_grad_grad")
