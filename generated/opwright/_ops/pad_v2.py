# Generated from pad/pad_v2.yaml by templates/op.py.j2. Do not edit.
"""PadV2: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PadV2",
    function="pad_v2",
    family="pad",
    doc="Extend each axis with a value, by a row (before, after) of `paddings`.",
    inputs=(
        Tensor("x", "T"),
        Tensor("paddings", "index", dims=(Dim(("Rank",)), Dim((2,)))),
        Tensor("value", "T", dims=()),
    ),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="x",
    kind="same_as",
    formula="Pad(x, paddings, value)",
    has_plan=True,
    examples=({"x": [[1, 2]], "paddings": [[1, 0], [0, 1]], "value": 9, "y": [[9, 9, 9], [1, 2, 9]]},),
)


def plan(scope: Scope, x: Any, paddings: Any, value: Any, out_quant: Any) -> Any:
    planner = scope.planner
    [Rank] = scope.bind("paddings", paddings)
    scope.bind("value", value)
    if not min(helpers.ints([0, helpers.read(planner, paddings)])) >= 0:
        helpers.fail(f"paddings is {helpers.read(planner, paddings)}, but none may be negative")
    return planner.call("Pad", x, paddings, value, out_quant=out_quant)


def reference(x: Any, paddings: Any, value: Any) -> Any:
    from .._references.edges import extended

    return extended(x, paddings, "constant", value)
