# Generated from arithmetic/clip.yaml by templates/op.py.j2. Do not edit.
"""Clip: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Clip",
    function="clip",
    family="arithmetic",
    doc=(
        "Limit values to the range from `low` to `high`. Either may be absent, and `high` wins if they cross."
    ),
    inputs=(Tensor("x", "T"), Tensor("low", "T", optional=True), Tensor("high", "T", optional=True)),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="x",
    formula="raised = max(x, low) if has_low else x\ny = min(raised, high) if has_high else raised",
    has_plan=True,
    examples=(
        {"x": [-2, 0.5, 3, float("nan")], "low": 0, "high": 1, "y": [0, 0.5, 1, float("nan")]},
        {"x": [-2, 3], "high": 1, "y": [-2, 1]},
        {"T": "int8", "x": [-2, 3], "low": 2, "high": 1, "y": [1, 1]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="clip",
        name="clip_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        selects=True,
        carried=1,
        body=Body(
            (
                Let("x", Load(0), "T"),
                Let("low", Load(1), "T"),
                Let(
                    "raised", Choose("has_low", Call("maximum", (Local("x"), Local("low"))), Local("x")), "T",
                ),
                Let("high", Load(2), "T"),
            ),
            (Choose("has_high", Call("minimum", (Local("raised"), Local("high"))), Local("raised")),),
            types=("real", "T"),
            flags=("has_low", "has_high"),
        ),
    ),
]


def plan(scope: Scope, x: Any, low: Any, high: Any, out_quant: Any) -> Any:
    has_low = low is not None
    has_high = high is not None
    scope.broadcast(x=x, low=low, high=high)
    scope.output("y", out_quant)

    # raised = max(x, low) if has_low else x
    # y = min(raised, high) if has_high else raised
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[
            scope.at("x", _each),
            scope.at("low", _each) if has_low else scope.unused("low"),
            scope.at("high", _each) if has_high else scope.unused("high"),
        ],
        stores=[scope.at("y", _each)],
        flags=[has_low, has_high],
    )
    return scope.result("y")


def reference(x: Any, low: Any, high: Any) -> Any:
    import numpy as np

    raised = x if low is None else np.maximum(x, low)
    return raised if high is None else np.minimum(raised, high)
