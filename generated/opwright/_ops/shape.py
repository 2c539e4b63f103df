# Generated from shape/shape.yaml by templates/op.py.j2. Do not edit.
"""Shape: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Shape",
    function="shape",
    family="shape",
    doc="The sizes of the axes of `x`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "dtype"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
    },
    attrs=(
        Attr(name="dtype", type="dtype", default="int64", choices=("int32", "int64"), doc="The result's."),
    ),
    kind="same_as",
    formula="tensor(x.shape, dtype)",
    has_plan=True,
    examples=({"x": [[1, 2, 3]], "y": [1, 3]},),
)


def plan(scope: Scope, x: Any, dtype: Any, out_quant: Any) -> Any:
    if not (dtype == "int64" or max([0, *x.shape]) < 2 ** 31):
        helpers.fail(f"dtype is int32, but x has shape {x.shape}")
    return helpers.tensor(x.shape, dtype)


def reference(x: Any, dtype: Any) -> Any:
    import numpy as np

    return np.array(np.shape(x), dtype)
