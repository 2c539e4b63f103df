# Generated from indexing/gather_elements.yaml by templates/op.py.j2. Do not edit.
"""GatherElementsBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GatherElementsBackward",
    function="_gather_elements_backward",
    family="indexing",
    doc="The gradients of GatherElements's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=0, doc="The axis of `x` that `indices` count along."),),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gather_elements_backward",
        name="gather_elements_backward_x_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_gather_elements_backward",
        name="gather_elements_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"), Scalar("x_length", "int64"), Scalar("x_grad_length", "int64"),
            Scalar("x_grad_stride", "int64"),
        ),
        cost=7,
        scatters=True,
        target_strides=(3,),
        checks=("x (indexed by indices)", "x_grad (indexed by indices)"),
    ),
]


def plan(scope: Scope, x: Any, indices: Any, y_grad: Any, axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    if x.ndim != indices.ndim:
        helpers.fail(f"x has shape {x.shape} and indices {indices.shape}, but they need one rank")
    along = helpers.checked_axis(x, axis)
    used = [x.shape[a] if a == along else min(x.shape[a], indices.shape[a]) for a in range(x.ndim)]
    x = x if used == list(x.shape) else planner.call("Slice", x, [0 for size in used], used)
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    I = scope.pick("I", "indices", indices, axis, "axis")
    [A, I, B] = scope.bind("indices", indices)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    scope.accumulator("x_grad", ["real"], folds=True)
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_a, _k, _b], stores=[scope.at("x_grad", _a, _k, _b)],
    )

    # the gradient of x
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[scope.at("indices", _a, _i, _b), scope.at("y_grad", _a, _i, _b)],
        stores=[scope.at("x_grad", _a, None, _b, depends=(0,))],
        scalars=[K, scope.extent("x", 1), scope.extent("x_grad", 1), scope.stride("x_grad", 1)],
    )
    scope.settle("x_grad")
    return scope.result("x_grad")
