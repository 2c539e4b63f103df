# Generated from selection/non_zero.yaml by templates/op.py.j2. Do not edit.
"""NonZero: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="NonZero",
    function="nonzero",
    family="selection",
    doc="The coordinates of the elements that are not zero, in row-major order, as [count, rank].",
    inputs=(Tensor("x", "T", dims="any"),),
    outputs=(Tensor("y", "int64"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
    },
    attrs=(Attr(name="by_axis", type="bool", default=False, doc="Give [rank, count] instead."),),
    kind="algorithm",
    formula="non_zero",
    examples=(
        {"x": [[0, 2, 0], [3, 0, float("nan")]], "y": [[0, 1], [1, 0], [1, 2]]},
        {"x": [[0, 2, 0], [3, 0, 4]], "by_axis": True, "y": [[0, 1, 1], [1, 0, 2]]},
    ),
)


def plan(scope: Scope, x: Any, by_axis: Any, out_quant: Any) -> Any:
    # The work is done by shared kernels: see opwright/_cpu/_non_zero.py.
    return scope.algorithm("non_zero", by_axis=by_axis, out_quant=out_quant, x=x)


def reference(x: Any, by_axis: Any) -> Any:
    import numpy as np

    return np.argwhere(x).T if by_axis else np.argwhere(x)
