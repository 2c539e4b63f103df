# Generated from quantize.yaml by templates/op.py.j2. Do not edit.
"""Quantize: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Quantize",
    function="_quantize",
    family="ops",
    doc="Stored integers from real values, with a scale for each.",
    inputs=(Tensor("x", "T"), Tensor("scale", "float32"), Tensor("zero_point", "float32")),
    outputs=(Tensor("y", "to"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="to", type="dtype"),),
    formula="y = (0 if isnan(x) else round(x / scale)) + zero_point",
)

_STAGES = [
    Stage(
        package="opwright",
        module="_quantize",
        name="quantize_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=10,
        exact=True,
        body=Body(
            (Let("x", Load(0), "real"), Let("scale", Load(1), "real"), Let("zero_point", Load(2), "real")),
            (
                Call("add", (
                    Call("select", (
                        Call("not_equal", (Local("x"), Local("x"))),
                        Number(0.0, "real"),
                        Call("rint", (Call("divide", (Local("x"), Local("scale"))),)),
                    )),
                    Local("zero_point"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, scale: Any, zero_point: Any, to: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, scale=scale, zero_point=zero_point)
    scope.output("y", out_quant, to)

    # y = (0 if isnan(x) else round(x / scale)) + zero_point
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("scale", _each), scope.at("zero_point", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any, scale: Any, zero_point: Any, to: Any) -> Any:
    import numpy as np

    return np.nan_to_num(np.rint(x / scale)) + zero_point
