# Generated from pad/diag.yaml by templates/op.py.j2. Do not edit.
"""DiagBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DiagBackwardBackward",
    function="_diag_backward_backward",
    family="pad",
    doc="The gradients of DiagBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("S",), group=True),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",), group=True), Dim(("R",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("S",), group=True),)),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("S",), group=True), Dim(("R",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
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
        module="_diag_backward_backward",
        name="diag_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("s", Load(0), "int64"), Let("r", Load(1), "int64"), Let("x_grad_grad", Load(2), "real")),
            (
                Call("select", (
                    Call("equal", (Convert(Local("s"), "position"), Convert(Local("r"), "position"))),
                    Local("x_grad_grad"),
                    Number(0.0, "real"),
                )),
            ),
            types=("real", "position"),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, out_quant: Any) -> Any:
    [S] = scope.bind("x", x)
    if not x.ndim > 0:
        helpers.fail("x has shape (), but must have at least one axis")
    R = scope.define_group("R", S)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _s, _r = scope.indices("S"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["position"]],
        outer=[_s, _r],
        loads=[scope.position(_s), scope.position(_r), scope.at("x_grad_grad", _s)],
        stores=[scope.at("y_grad_grad", _s, _r)],
    )
    return scope.result("y_grad_grad")
