# Generated from shape/rank.yaml by templates/op.py.j2. Do not edit.
"""Rank: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Rank",
    function="rank",
    family="shape",
    doc="The number of axes of `x`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "int32"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
    },
    kind="same_as",
    formula='tensor(x.ndim, "int32")',
    examples=({"x": [[1, 2, 3]], "y": 2},),
)


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    return helpers.tensor(x.ndim, "int32")


def reference(x: Any) -> Any:
    import numpy as np

    return np.int32(len(np.shape(x)))
