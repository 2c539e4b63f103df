# Generated from movement/stack.yaml by templates/op.py.j2. Do not edit.
"""Stack: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Stack",
    function="stack",
    family="movement",
    doc="Join tensors of one shape along a new axis.",
    inputs=(Tensor("xs", "T", is_list=True),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=0, doc="The new axis's place in the result."),),
    aliases=("Pack",),
    out_quant="xs",
    kind="same_as",
    formula="Concat([ExpandDims(x, axis=axis) for x in xs], axis=axis)",
    has_plan=True,
    examples=({"xs": [[1, 2], [3, 4], [5, 6]], "axis": 1, "y": [[1, 3, 5], [2, 4, 6]]},),
)


def plan(scope: Scope, xs: Any, axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    if not all(x.shape == xs[0].shape for x in xs):
        helpers.fail(f"xs have shapes {[x.shape for x in xs]}, but must have one")
    return planner.call(
        "Concat", [planner.call("ExpandDims", x, axis=axis) for x in xs], axis=axis, out_quant=out_quant,
    )


def reference(xs: Any, axis: Any) -> Any:
    import numpy as np

    return np.stack(xs, axis)
