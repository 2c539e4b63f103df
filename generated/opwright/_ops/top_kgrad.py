# Generated from selection/top_k_grad.yaml by templates/op.py.j2. Do not edit.
"""TopKGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import NestHints, ScatterHints
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="TopKGrad",
    function="top_kgrad",
    family="selection",
    doc="The gradient of TopK's values. Each goes to the place in `x` that its value came from.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64")},
    attrs=(Attr(name="axis", type="int", default=-1, doc="The axis that was searched."),),
    formula="dx[a, k, b] = sum(g[a, i, b] for i in I if indices[a, i, b] == k)",
    has_plan=True,
    sums=True,
    examples=({"g": [5, 6], "indices": [2, 0], "x": [7, 1, 9], "dx": [6, 0, 5]},),
    gradient=Gradient("TopK", ("grad(values)", "indices", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="top_kgrad",
        name="top_kgrad_dx_start",
        schedules={"cpu": {"nest": NestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="top_kgrad",
        name="top_kgrad_dx",
        schedules={
            "cpu": {
                "scatter": ScatterHints(places=0, values=1, length=0, stride=1), "nest": NestHints(passes=1),
            },
        },
        scalars=(Scalar("dx_length", "int64"), Scalar("dx_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("dx (indexed by indices)",),
    ),
]


def plan(scope: Scope, g: Any, indices: Any, x: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    I = scope.pick("I", "g", g, axis, "axis")
    [A, I, B] = scope.bind("g", g)
    [A, I, B] = scope.bind("indices", indices)
    scope.output("dx", out_quant)

    # dx[a, k, b] = sum(g[a, i, b] for i in I if indices[a, i, b] == k)
    scope.accumulator("dx", ["T"], folds=True)
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_a, _k, _b], stores=[scope.at("dx", _a, _k, _b)])

    # dx[a, k, b] = sum(g[a, i, b] for i in I if indices[a, i, b] == k)
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[scope.at("indices", _a, _i, _b), scope.at("g", _a, _i, _b)],
        stores=[scope.at("dx", _a, None, _b, depends=(0,))],
        scalars=[scope.extent("dx", 1), scope.stride("dx", 1)],
    )
    scope.settle("dx")
    return scope.result("dx")


def reference(g: Any, indices: Any, x: Any, axis: Any) -> Any:
    import numpy as np

    from .._references.places import reduced_into, whole_coordinates

    return reduced_into(np.zeros(x.shape), whole_coordinates(indices, axis), g, "add")
