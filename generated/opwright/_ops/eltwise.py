# Generated from arithmetic/eltwise.yaml by templates/op.py.j2. Do not edit.
"""Eltwise: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Eltwise",
    function="eltwise",
    family="arithmetic",
    doc="Combine any number of tensors, which broadcast, element by element.",
    inputs=(Tensor("xs", "T", is_list=True),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="mode",
            type="string",
            default="sum",
            choices=("sum", "prod", "max", "min", "mean"),
            ignore_case=True,
            doc="How the tensors are combined.",
        ),
        Attr(name="weights", type="float_list", default=None, doc="A factor for each tensor of a sum."),
    ),
    kind="same_as",
    formula="Cast(result, to=xs[0].dtype) if widens else result",
    has_plan=True,
    examples=(
        {"xs": [[1, 2], [3, 4], [5, 6]], "y": [9, 12]},
        {"xs": [[1, 2], [3, 5]], "weights": (2.0, -1.0), "y": [-1, -1]},
        {"xs": [[1, 2], [3, 4]], "mode": "prod", "y": [3, 8]},
        {"xs": [[1, 7], [3]], "mode": "max", "y": [3, 7]},
        {"xs": [[1, 2], [3, 5]], "mode": "mean", "y": [2, 3.5]},
    ),
)


def plan(scope: Scope, xs: Any, mode: Any, weights: Any, out_quant: Any) -> Any:
    planner = scope.planner
    if weights and mode != "sum":
        helpers.fail(f"weights are given, but only a sum takes them, and mode is {mode}")
    factors = weights or [1] * len(xs)
    if len(factors) != len(xs):
        helpers.fail(f"weights has {len(factors)} elements, but there are {len(xs)} tensors")
    widens = xs[0].dtype in ["float16", "bfloat16"] and (len(xs) > 2 or bool(weights) or mode == "mean")
    wide = [planner.call("Cast", x, to="float32") if widens else x for x in xs]
    terms = [x if factor == 1 else planner.call("Mul", x, factor) for x, factor in zip(wide, factors)]
    folded = (
        helpers.reduce(planner, "Mul", terms)
        if mode == "prod"
        else helpers.reduce(planner, "Maximum", terms)
        if mode == "max"
        else helpers.reduce(planner, "Minimum", terms)
        if mode == "min"
        else helpers.reduce(planner, "Add", terms)
    )
    result = planner.call("Div", folded, len(xs)) if mode == "mean" else folded
    return planner.call("Cast", result, to=xs[0].dtype, out_quant=out_quant) if widens else result


def reference(xs: Any, mode: Any, weights: Any) -> Any:
    import numpy as np

    stack = np.stack(np.broadcast_arrays(*xs))
    fold = {"sum": np.sum, "prod": np.prod, "max": np.max, "min": np.min, "mean": np.mean}[mode]
    return np.tensordot(weights, stack, 1) if weights else fold(stack, 0)
