# Generated from pad/broadcast_to_d.yaml by templates/op.py.j2. Do not edit.
"""BroadcastToD: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BroadcastToD",
    function="broadcast_to_d",
    family="pad",
    doc="Broadcast `x` to a shape, as in NumPy.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="shape", type="int_list", min=-1, doc="A size of -1 keeps that of `x`."),),
    out_quant="x",
    kind="same_as",
    formula="Broadcast(x, shape)",
    examples=({"x": [[1], [2]], "shape": (1, -1, 2), "y": [[[1, 1], [2, 2]]]},),
)


def plan(scope: Scope, x: Any, shape: Any, out_quant: Any) -> Any:
    planner = scope.planner
    return planner.call("Broadcast", x, shape, out_quant=out_quant)


def reference(x: Any, shape: Any) -> Any:
    import numpy as np

    return np.broadcast_to(x, [x.shape[axis - len(shape)] if n == -1 else n for axis, n in enumerate(shape)])
