# Generated from quantize/ascend_dequant.yaml by templates/op.py.j2. Do not edit.
"""AscendDequant: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AscendDequant",
    function="ascend_dequant",
    family="quantize",
    doc="Multiply int32 values by `scale`, which has one element or one for each position along axis 1.",
    inputs=(
        Tensor("x", "int32", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "T", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(Tensor("y", "dtype", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="sqrt_mode", type="bool", default=False, doc="Multiply by `scale` twice."),
        Attr(name="relu_flag", type="bool", default=False, doc="Replace negative results by zero."),
        Attr(
            name="dtype", type="dtype", default="float32", choices=("float16", "float32"),
            doc="The result's.",
        ),
    ),
    formula=(
        "once[b, k] = x[b, k] * scale[k]\n"
        "v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]\n"
        "y[b, k] = max(v[b, k], 0) if relu_flag else v[b, k]"
    ),
    has_plan=True,
    examples=(
        {"x": [[4, -4], [8, 2]], "scale": [0.5, 2], "y": [[2, -8], [4, 4]]},
        {"x": [4, -4], "scale": [0.5], "sqrt_mode": True, "relu_flag": True, "y": [1, 0]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="ascend_dequant",
        name="ascend_dequant_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (
                Let("x", Load(0), "int32"),
                Let("scale", Load(1), "real"),
                Let("once", Call("multiply", (Convert(Local("x"), "real"), Local("scale"))), "real"),
                Let(
                    "v",
                    Choose("sqrt_mode", Call("multiply", (Local("once"), Local("scale"))), Local("once")),
                    "real",
                ),
            ),
            (Choose("relu_flag", Call("maximum", (Local("v"), Number(0.0, "real"))), Local("v")),),
            types=("real", "int32"),
            flags=("sqrt_mode", "relu_flag"),
        ),
    ),
]


def plan(scope: Scope, x: Any, scale: Any, sqrt_mode: Any, relu_flag: Any, dtype: Any, out_quant: Any) -> Any:
    planner = scope.planner
    if not scale.ndim <= 1:
        helpers.fail(f"scale has shape {scale.shape}, but may have one axis at most")
    axes, scale = helpers.line_up(planner, x, 1, scale=scale)
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    scope.output("y", out_quant, dtype)

    # once[b, k] = x[b, k] * scale[k]
    # v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
    # y[b, k] = max(v[b, k], 0) if relu_flag else v[b, k]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["int32"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("scale", _k)],
        stores=[scope.at("y", _b, _k)],
        flags=[sqrt_mode, relu_flag],
    )
    return scope.result("y")


def reference(x: Any, scale: Any, sqrt_mode: Any, relu_flag: Any, dtype: Any) -> Any:
    import numpy as np

    from .._references.conversions import against_axis

    value = x * against_axis(scale, x, 1) ** (2 if sqrt_mode else 1)
    return np.where(relu_flag & (value < 0), 0, value)
