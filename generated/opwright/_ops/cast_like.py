# Generated from quantize/cast_like.yaml by templates/op.py.j2. Do not edit.
"""CastLike: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CastLike",
    function="cast_like",
    family="quantize",
    doc="Cast `x` to the dtype of `like`, whose shape and values are not used.",
    inputs=(Tensor("x", "T"), Tensor("like", "U", dims="any")),
    outputs=(Tensor("y", "U"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={
        "U": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool",
        ),
    },
    kind="same_as",
    formula="Cast(x, to=like.dtype)",
    examples=({"T": "int32", "x": [-1, 3], "like": [0.5], "y": [-1, 3]},),
)


def plan(scope: Scope, x: Any, like: Any, out_quant: Any) -> Any:
    planner = scope.planner
    return planner.call("Cast", x, to=like.dtype, out_quant=out_quant)


def reference(x: Any, like: Any) -> Any:
    from .._references.conversions import cast_to

    return cast_to(x, like.dtype.name)
