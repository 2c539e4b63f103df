# Generated from reduction/cum_sum.yaml by templates/op.py.j2. Do not edit.
"""CumSum: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CumSum",
    function="cumsum",
    family="reduction",
    doc="The running sums along an axis.",
    inputs=(Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis to sum along."),
        Attr(name="exclusive", type="bool", default=False, doc="Leave each element out of its own sum."),
        Attr(name="reverse", type="bool", default=False, doc="Start from the end."),
    ),
    formula=(
        "y[a, k, b] = (padded(y[a, k + 1, b], 0) if reverse else padded(y[a, k - 1, b], 0)) + padded(x[a, k "
        "- skipped, b], 0)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [1, 2, 3, 4, 5], "y": [1, 3, 6, 10, 15]},
        {"x": [[1, 2, 3]], "axis": -1, "exclusive": True, "reverse": True, "y": [[5, 3, 0]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="cumsum",
        name="cumsum_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, states=1, only_sums=True)},
            "cuda": {"nest": CudaNestHints(reductions=(0,), only_sums=True)},
        },
    ),
]


def plan(scope: Scope, x: Any, axis: Any, exclusive: Any, reverse: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    skipped = (-1 if reverse else 1) if exclusive else 0
    scope.output("y", out_quant)

    # y[a, k, b] = (padded(y[a, k + 1, b], 0) if reverse else padded(y[a, k - 1, b], 0)) + padded(x[a, k -
    #     skipped, b], 0)
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[scope.at_copy("x", _a, _k - skipped, _b, outside=0)],
        stores=[scope.at("y", _a, _k, _b)],
        lags=[-1 if bool(reverse) else 1],
    )
    return scope.result("y")


def reference(x: Any, axis: Any, exclusive: Any, reverse: Any) -> Any:
    import numpy as np

    ordered = np.flip(x, axis) if reverse else x
    sums = np.cumsum(np.insert(ordered, 0, 0, axis), axis, x.dtype)
    kept = np.delete(sums, -1 if exclusive else 0, axis)
    return np.flip(kept, axis) if reverse else kept
