# Generated from dequantize.yaml by templates/op.py.j2. Do not edit.
"""Dequantize: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Dequantize",
    function="_dequantize",
    family="ops",
    doc="Real values from stored integers, with a scale for each.",
    inputs=(Tensor("x", "T"), Tensor("scale", "float32"), Tensor("zero_point", "float32")),
    outputs=(Tensor("y", "float32"),),
    dtypes={"cpu": ("int8", "uint8", "int32"), "cuda": ("int8", "uint8", "int32")},
    formula="y = (x - zero_point) * scale",
)

_STAGES = [
    Stage(
        package="opwright",
        module="_dequantize",
        name="dequantize_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"), Let("zero_point", Load(1), "real"), Let("scale", Load(2), "real")),
            (
                Call("multiply", (
                    Call("subtract", (Convert(Local("x"), "real"), Local("zero_point"))), Local("scale"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, scale: Any, zero_point: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, scale=scale, zero_point=zero_point)
    scope.output("y", out_quant)

    # y = (x - zero_point) * scale
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("zero_point", _each), scope.at("scale", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any, scale: Any, zero_point: Any) -> Any:
    return scale * x - scale * zero_point
