# Generated from logic/where.yaml by templates/op.py.j2. Do not edit.
"""Where: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Where",
    function="where",
    family="logic",
    doc=(
        "With `a` and `b`, Select. With a condition alone, NonZero, which gives the coordinates of its true "
        "elements."
    ),
    inputs=(Tensor("condition", "C"), Tensor("a", "T", optional=True), Tensor("b", "T", optional=True)),
    outputs=(Tensor("y", "result_type"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
    },
    types={
        "C": (
            "bool", "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8",
            "uint16", "uint32", "uint64",
        ),
    },
    out_quant="a",
    kind="same_as",
    formula="NonZero(condition) if a is None else Select(condition, a, b)",
    has_plan=True,
    examples=(
        {"condition": [True, False], "a": [1, 2], "b": [3, 4], "y": [1, 4]},
        {"condition": [[False, True], [True, False]], "y": [[0, 1], [1, 0]]},
    ),
)


def plan(scope: Scope, condition: Any, a: Any, b: Any, out_quant: Any) -> Any:
    planner = scope.planner
    if (a is None) != (b is None):
        helpers.fail("a and b go together: give both, or neither")
    result_type = "int64" if a is None else a.dtype
    return (
        planner.call("NonZero", condition, out_quant=out_quant)
        if a is None
        else planner.call("Select", condition, a, b, out_quant=out_quant)
    )


def reference(condition: Any, a: Any, b: Any) -> Any:
    import numpy as np

    return np.argwhere(condition) if a is None else np.where(condition, a, b)
