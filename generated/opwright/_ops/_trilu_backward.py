# Generated from indexing/trilu.yaml by templates/op.py.j2. Do not edit.
"""TriluBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="TriluBackward",
    function="_trilu_backward",
    family="indexing",
    doc="The gradients of Trilu's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="upper", type="bool", default=True, doc="False keeps the lower triangle."),
        Attr(
            name="diagonal",
            type="int",
            default=0,
            doc="The last diagonal that is kept; those above the main one count upwards.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_trilu_backward",
        name="trilu_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("diagonal", "int64"),),
        cost=5,
        body=Body(
            (
                Let("n", Load(0), "int64"),
                Let("m", Load(1), "int64"),
                Let(
                    "part",
                    Call("subtract", (Convert(Local("n"), "position"), Convert(Local("m"), "position"))),
                    "position",
                ),
                Let("diagonal_as_position", Convert(Local("diagonal"), "position"), "position"),
                Let("y_grad", Load(2), "real"),
            ),
            (
                Call("select", (
                    Call("not_equal", (
                        Choose(
                            "upper",
                            Convert(
                                Call("greater_equal", (Local("part"), Local("diagonal_as_position"))),
                                "int64",
                            ),
                            Convert(
                                Call("less_equal", (Local("part"), Local("diagonal_as_position"))), "int64",
                            ),
                        ),
                        Number(0, "int64"),
                    )),
                    Local("y_grad"),
                    Number(0.0, "real"),
                )),
            ),
            types=("real", "position"),
            flags=("upper",),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, upper: Any, diagonal: Any, out_quant: Any) -> Any:
    [B, M, N] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _b, _m, _n = scope.indices("B"), scope.index("M"), scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["position"]],
        outer=[_b, _m, _n],
        loads=[scope.position(_n), scope.position(_m), scope.at("y_grad", _b, _m, _n)],
        stores=[scope.at("x_grad", _b, _m, _n)],
        scalars=[diagonal],
        flags=[upper],
    )
    return scope.result("x_grad")
