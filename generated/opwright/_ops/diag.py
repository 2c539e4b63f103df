# Generated from pad/diag.yaml by templates/op.py.j2. Do not edit.
"""Diag: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Diag",
    function="diag",
    family="pad",
    doc="A tensor of twice the rank with `x` on its diagonal, and zeros elsewhere.",
    inputs=(Tensor("x", "T", dims=(Dim(("S",), group=True),)),),
    outputs=(Tensor("y", "T", dims=(Dim(("S",), group=True), Dim(("R",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="x",
    formula="y[s, r] = x[s] if s == r else 0",
    has_plan=True,
    examples=({"x": [1, 2], "y": [[1, 0], [0, 2]]}, {"x": [[1, 2]], "y": [[[[1, 0]], [[0, 2]]]]}),
)

_STAGES = [
    Stage(
        package="opwright",
        module="diag",
        name="diag_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("s", Load(0), "int64"), Let("r", Load(1), "int64"), Let("x", Load(2), "T")),
            (
                Call("select", (
                    Call("equal", (Convert(Local("s"), "position"), Convert(Local("r"), "position"))),
                    Local("x"),
                    Number(0, "T"),
                )),
            ),
            types=("real", "position", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    [S] = scope.bind("x", x)
    if not x.ndim > 0:
        helpers.fail("x has shape (), but must have at least one axis")
    R = scope.define_group("R", S)
    scope.output("y", out_quant)

    # y[s, r] = x[s] if s == r else 0
    _s, _r = scope.indices("S"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["position"], ["T"]],
        outer=[_s, _r],
        loads=[scope.position(_s), scope.position(_r), scope.at("x", _s)],
        stores=[scope.at("y", _s, _r)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.diagflat(x).reshape(x.shape * 2)
