# Generated from quantize/quantize_linear.yaml by templates/op.py.j2. Do not edit.
"""QuantizeLinear: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="QuantizeLinear",
    function="quantize_linear",
    family="quantize",
    doc=(
        "Plain integers `round(x / scale) + zero_point`, with halves to even, saturated. `scale` and "
        "`zero_point` have one element, one for each position along `axis`, or the shape of `x` with one for "
        "each block along `axis`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "S", dims=(Dim(("K",), group=True),)),
        Tensor("zero_point", "Q", dims=(Dim(("K",), group=True),), optional=True),
    ),
    outputs=(Tensor("y", "result_type", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "int32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axis", type="int", default=1, doc="The axis that a 1-D `scale`, or the blocks, lie along.",
        ),
        Attr(name="block_size", type="int", default=0, min=0, doc="0 means no blocks."),
        Attr(
            name="dtype",
            type="dtype",
            default=None,
            choices=("int8", "uint8", "int16", "uint16"),
            doc="The result's; by default that of `zero_point`, or else uint8.",
        ),
    ),
    types={"S": ("float32", "float16", "bfloat16", "int32"), "Q": ("uint8", "int8", "uint16", "int16")},
    formula="y[b, k] = round(x[b, k] / scale[k]) + zero_point[k]",
    has_plan=True,
    examples=(
        {"T": "float16", "x": [2.5, 2.6, 5.5, 5.9], "scale": 1, "y": [2, 3, 6, 6]},
        {"x": [[-9, 3], [1, 900]], "scale": [2, 0.5], "zero_point": [3, 10], "y": [[0, 16], [3, 255]]},
        {"x": [[2, 4, 8]], "scale": [[2, -4]], "block_size": 2, "dtype": "int8", "y": [[1, 2, -2]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="quantize_linear",
        name="quantize_linear_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=8,
        exact=True,
        body=Body(
            (Let("x", Load(0), "T"), Let("scale", Load(1), "S"), Let("zero_point", Load(2), "Q")),
            (
                Call("add", (
                    Call("rint", (
                        Call("divide", (Convert(Local("x"), "real"), Convert(Local("scale"), "real"))),
                    )),
                    Convert(Local("zero_point"), "real"),
                )),
            ),
            types=("real", "T", "S", "Q"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, scale: Any, zero_point: Any, axis: Any, block_size: Any, dtype: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    result_type = dtype or "uint8" if zero_point is None else zero_point.dtype
    if dtype not in [None, result_type]:
        helpers.fail(f"dtype is {dtype}, but zero_point is {result_type}")
    axes, scale, zero_point = helpers.line_up(
        planner, x, axis, block_size, scale=scale, zero_point=zero_point,
    )
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    [K] = scope.bind("zero_point", zero_point)
    scope.output("y", out_quant, result_type)

    # y[b, k] = round(x[b, k] / scale[k]) + zero_point[k]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["S"], ["Q"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("scale", _k), scope.at("zero_point", _k)],
        stores=[scope.at("y", _b, _k)],
    )
    return scope.result("y")


def reference(x: Any, scale: Any, zero_point: Any, axis: Any, block_size: Any, dtype: Any) -> Any:
    import numpy as np

    from .._references.conversions import against_axis, cast_to

    point = np.zeros((), dtype or "uint8") if zero_point is None else zero_point
    steps = np.float32(x) / np.float32(against_axis(scale, x, axis, block_size))
    return cast_to(np.rint(steps) + against_axis(point, x, axis, block_size), point.dtype.name)
