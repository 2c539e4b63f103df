# Generated from quantize/ascend_quant.yaml by templates/op.py.j2. Do not edit.
"""AscendQuant: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AscendQuant",
    function="ascend_quant",
    family="quantize",
    doc=(
        "Round `x * scale + offset` to int8, saturating, with NaN as 0. Every step is rounded to float32, so "
        "the result is the same on every device."
    ),
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "int8"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="scale", type="float", doc="It multiplies, where a QTensor's scale divides."),
        Attr(name="offset", type="float", doc="Added before rounding."),
        Attr(name="sqrt_mode", type="bool", default=False, doc="Multiply by `scale` twice."),
        Attr(
            name="round_mode",
            type="string",
            default="Round",
            choices=("Round", "Floor", "Ceil", "Trunc"),
            doc="Round sends halves to even.",
        ),
    ),
    formula=(
        'once = x * scale\n'
        'v = (once * scale if sqrt_mode else once) + offset\n'
        'y = round(v) if round_mode == "Round" else floor(v) if round_mode == "Floor" else ceil(v) if '
        'round_mode == "Ceil" else v'
    ),
    examples=(
        {"x": [0.25, 0.75, -100, 100, float("nan")], "scale": 2.0, "offset": 2.0, "y": [2, 4, -128, 127, 0]},
        {
            "x": [-0.3, 0.3], "scale": 2.0, "offset": 0.0, "sqrt_mode": True, "round_mode": "Floor",
            "y": [-2, 1],
        },
        {"x": [-1.5, 1.5], "scale": 1.0, "offset": 0.0, "round_mode": "Trunc", "y": [-1, 1]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="ascend_quant",
        name="ascend_quant_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("scale", "real"), Scalar("offset", "real")),
        cost=6,
        exact=True,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("once", Call("multiply", (Local("x"), Local("scale"))), "real"),
                Let(
                    "v",
                    Call("add", (
                        Choose("sqrt_mode", Call("multiply", (Local("once"), Local("scale"))), Local("once")),
                        Local("offset"),
                    )),
                    "real",
                ),
            ),
            (
                Choose(
                    "round_mode_is_Round",
                    Call("rint", (Local("v"),)),
                    Choose(
                        "round_mode_is_Floor",
                        Call("floor", (Local("v"),)),
                        Choose("round_mode_is_Ceil", Call("ceil", (Local("v"),)), Local("v")),
                    ),
                ),
            ),
            flags=("sqrt_mode", "round_mode_is_Ceil", "round_mode_is_Floor", "round_mode_is_Round"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, scale: Any, offset: Any, sqrt_mode: Any, round_mode: Any, out_quant: Any,
) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # once = x * scale
    # v = (once * scale if sqrt_mode else once) + offset
    # y = round(v) if round_mode == "Round" else floor(v) if round_mode == "Floor" else ceil(v) if round_mode
    #     == "Ceil" else v
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
        scalars=[scale, offset],
        flags=[
            sqrt_mode,
            round_mode == "Ceil" if round_mode != "Round" and round_mode != "Floor" else False,
            round_mode == "Floor" if round_mode != "Round" else False,
            round_mode == "Round",
        ],
    )
    return scope.result("y")


def reference(x: Any, scale: Any, offset: Any, sqrt_mode: Any, round_mode: Any) -> Any:
    import numpy as np

    from .._references.conversions import cast_to

    factor = np.float32(scale)
    value = np.float32(x) * factor * (factor if sqrt_mode else np.float32(1)) + np.float32(offset)
    return cast_to(
        {"Round": np.rint, "Floor": np.floor, "Ceil": np.ceil, "Trunc": np.trunc}[round_mode](value), "int8",
    )
