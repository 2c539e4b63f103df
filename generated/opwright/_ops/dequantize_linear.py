# Generated from quantize/dequantize_linear.yaml by templates/op.py.j2. Do not edit.
"""DequantizeLinear: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DequantizeLinear",
    function="dequantize_linear",
    family="quantize",
    doc=(
        "`(x - zero_point) * scale` for plain integers. `scale` and `zero_point` have one element, one for "
        "each position along `axis`, or the shape of `x` with one for each block along `axis`."
    ),
    inputs=(
        Tensor("x", "Q", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "T", dims=(Dim(("K",), group=True),)),
        Tensor("zero_point", "Q", dims=(Dim(("K",), group=True),), optional=True),
    ),
    outputs=(Tensor("y", "result_type", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axis", type="int", default=1, doc="The axis that a 1-D `scale`, or the blocks, lie along.",
        ),
        Attr(name="block_size", type="int", default=0, min=0, doc="0 means no blocks."),
        Attr(
            name="dtype",
            type="dtype",
            default=None,
            choices=("float16", "bfloat16", "float32"),
            doc="The result's; by default that of `scale`.",
        ),
    ),
    types={"Q": ("uint8", "int8", "uint16", "int16", "int32")},
    formula="y[b, k] = (float(x[b, k]) - zero_point[k]) * scale[k]",
    has_plan=True,
    examples=(
        {"x": [0, 3, 255], "scale": 2, "zero_point": 128, "y": [-256, -250, 254]},
        {"x": [[0, 16], [3, 20]], "scale": [2, 0.5], "zero_point": [3, 10], "y": [[-6, 3], [0, 5]]},
        {"x": [[1, 2, 3]], "scale": [[2, 4]], "block_size": 2, "y": [[2, 4, 12]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="dequantize_linear",
        name="dequantize_linear_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "Q"), Let("zero_point", Load(1), "Q"), Let("scale", Load(2), "real")),
            (
                Call("multiply", (
                    Call("subtract", (Convert(Local("x"), "real"), Convert(Local("zero_point"), "real"))),
                    Local("scale"),
                )),
            ),
            types=("real", "Q"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, scale: Any, zero_point: Any, axis: Any, block_size: Any, dtype: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    result_type = dtype or scale.dtype
    axes, scale, zero_point = helpers.line_up(
        planner, x, axis, block_size, scale=scale, zero_point=zero_point,
    )
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    [K] = scope.bind("zero_point", zero_point)
    scope.output("y", out_quant, result_type)

    # y[b, k] = (float(x[b, k]) - zero_point[k]) * scale[k]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["Q"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("zero_point", _k), scope.at("scale", _k)],
        stores=[scope.at("y", _b, _k)],
    )
    return scope.result("y")


def reference(x: Any, scale: Any, zero_point: Any, axis: Any, block_size: Any, dtype: Any) -> Any:
    import numpy as np

    from .._references.conversions import against_axis

    point = 0 if zero_point is None else against_axis(zero_point, x, axis, block_size)
    return (x.astype(np.int64) - point) * against_axis(scale, x, axis, block_size)
