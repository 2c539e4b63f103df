# Generated from resize/resample.yaml by templates/op.py.j2. Do not edit.
"""Resample: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Resample",
    function="resample",
    family="resize",
    doc="Along one axis, make each result a weighted sum of a few of the input's slices.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("P",)), Dim(("I",)))),
        Tensor("weights", "W", dims=(Dim(("P",)), Dim(("I",)))),
    ),
    outputs=(
        Tensor("y", "result_type", dims=(Dim(("A",), group=True), Dim(("P",)), Dim(("B",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The axis of `x` that `indices` count along."),
        Attr(
            name="dtype",
            type="dtype",
            default=None,
            choices=("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
            doc="The result's; that of `x` if None.",
        ),
    ),
    types={"W": ("float32", "float64")},
    out_quant="x",
    formula="y[a, p, b] = sum(weights[p, i] * x[a, indices[p, i], b] for i in I)",
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1, 3, 7]], "indices": [[0, 1], [1, 2]], "weights": [[0.5, 0.5], [0.75, 0.25]], "y": [[2, 4]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="resample",
        name="resample_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=3,
        checks=("x (indexed by indices)",),
        body=Body(
            (
                Let("weights", Load(0), "real"),
                Let("indices", Load(1), "int64"),
                Let(
                    "x",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(0, Local("indices"), Local("x_length")), Local("x_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("y_sum", Reduced("sum", Call("multiply", (Local("weights"), Local("x")))), "real"),
            ),
            (Local("y_sum"),),
        ),
    ),
]


def plan(scope: Scope, x: Any, indices: Any, weights: Any, axis: Any, dtype: Any, out_quant: Any) -> Any:
    [P, I] = scope.bind("indices", indices)
    [P, I] = scope.bind("weights", weights)
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    result_type = dtype or x.dtype
    scope.output("y", out_quant, result_type)

    # y[a, p, b] = sum(weights[p, i] * x[a, indices[p, i], b] for i in I)
    _a, _p, _b, _i = scope.indices("A"), scope.index("P"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_a, _p, _b],
        inner=[_i],
        loads=[
            scope.at("weights", _p, _i),
            scope.at("indices", _p, _i),
            scope.at("x", _a, None, _b, depends=(1,)),
        ],
        stores=[scope.at("y", _a, _p, _b)],
        scalars=[scope.extent("x", 1), scope.stride("x", 1)],
    )
    return scope.result("y")


def reference(x: Any, indices: Any, weights: Any, axis: Any, dtype: Any) -> Any:
    import numpy as np

    return np.moveaxis((np.moveaxis(x, axis, -1)[..., indices] * weights).sum(-1), -1, axis)
