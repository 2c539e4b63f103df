# Generated from pad/diag.yaml by templates/op.py.j2. Do not edit.
"""DiagBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DiagBackward",
    function="_diag_backward",
    family="pad",
    doc="The gradients of Diag's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("S",), group=True),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",), group=True), Dim(("R",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("S",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_diag_backward",
        name="diag_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        sums_in_parts=True,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, out_quant: Any) -> Any:
    [S] = scope.bind("x", x)
    if not x.ndim > 0:
        helpers.fail("x has shape (), but must have at least one axis")
    R = scope.define_group("R", S)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _s, _r = scope.indices("S"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["position"]],
        outer=[_s],
        inner=[_r],
        loads=[scope.position(_s), scope.position(_r), scope.at("y_grad", _s, _r)],
        stores=[scope.at("x_grad", _s)],
    )
    return scope.result("x_grad")
