# Generated from arithmetic/add_n.yaml by templates/op.py.j2. Do not edit.
"""AddN: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AddN",
    function="add_n",
    family="arithmetic",
    doc="The sum of any number of tensors, which broadcast.",
    inputs=(Tensor("xs", "T", is_list=True),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    kind="same_as",
    formula='Eltwise(xs) if xs[0].dtype in ["float16", "bfloat16"] else reduce(Add, xs)',
    examples=({"xs": [[1, 2], [3, 4], [5]], "y": [9, 11]},),
)


def plan(scope: Scope, xs: Any, out_quant: Any) -> Any:
    planner = scope.planner
    return (
        planner.call("Eltwise", xs, out_quant=out_quant)
        if xs[0].dtype in ["float16", "bfloat16"]
        else helpers.reduce(planner, "Add", xs, out_quant=out_quant)
    )


def reference(xs: Any) -> Any:
    import numpy as np

    return np.sum(np.broadcast_arrays(*xs), 0, xs[0].dtype)
