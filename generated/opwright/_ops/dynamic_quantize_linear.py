# Generated from quantize/dynamic_quantize_linear.yaml by templates/op.py.j2. Do not edit.
"""DynamicQuantizeLinear: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DynamicQuantizeLinear",
    function="dynamic_quantize_linear",
    family="quantize",
    doc=(
        "Quantise to plain uint8, with the scale and zero point that span the values and 0. All zeros get "
        "the scale 1."
    ),
    inputs=(Tensor("x", "T", dims=(Dim(("K",), group=True),)),),
    outputs=(
        Tensor("y", "uint8", dims=(Dim(("K",), group=True),)),
        Tensor("scale", "T", dims=()),
        Tensor("zero_point", "uint8", dims=()),
    ),
    dtypes={"cpu": ("float32",)},
    formula=(
        "low = min(min(x[k] for k in K), 0)\n"
        "high = max(max(x[k] for k in K), 0)\n"
        "step = (high - low) / 255 if high > low else 1\n"
        "point = round(-low / step)\n"
        "scale = step\n"
        "zero_point = point\n"
        "y[k] = round(x[k] / step) + point"
    ),
    examples=({"x": [-10, 5, 500], "y": [0, 7, 255], "scale": 2, "zero_point": 5},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="dynamic_quantize_linear",
        name="dynamic_quantize_linear_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("min", type=0), ReductionHints("max", type=0)),
                ),
            },
        },
        cost=31,
        exact=True,
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    [K] = scope.bind("x", x)
    scope.output("y", out_quant)
    scope.output("scale", out_quant)
    scope.output("zero_point", out_quant)

    # low = min(min(x[k] for k in K), 0)
    # high = max(max(x[k] for k in K), 0)
    # scale = step
    # zero_point = point
    # y[k] = round(x[k] / step) + point
    _k = scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[],
        inner=[_k],
        loads=[scope.at("x", _k)],
        stores=[scope.at("scale"), scope.at("zero_point"), scope.at("y", _k)],
    )
    return scope.result("y"), scope.result("scale"), scope.result("zero_point")


def reference(x: Any) -> Any:
    import numpy as np

    from .._references.conversions import cast_to

    values = np.float32(x)
    low, high = values.min(initial=0), values.max(initial=0)
    step = (high - low) / np.float32(255) if high > low else np.float32(1)
    point = np.rint(-low / step)
    return cast_to(np.rint(values / step) + point, "uint8"), np.float64(step), cast_to(point, "uint8")
