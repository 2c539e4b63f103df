# Generated from indexing/scatter_nd.yaml by templates/op.py.j2. Do not edit.
"""ScatterNdBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterNdBackwardBackward",
    function="_scatter_nd_backward_backward",
    family="indexing",
    doc="The gradients of ScatterNdBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor("updates", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("shape", "index", dims="any"),
        Tensor("y_grad", "Grad0", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("updates_grad_grad", "Grad0_", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "updates_grad": "updates", "updates_grad_grad": "updates_grad",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_scatter_nd_backward_backward",
        name="scatter_nd_backward_backward_y_grad_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_backward_backward",
        name="scatter_nd_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("y_grad_grad_length", "int64"),
            Scalar("y_grad_grad_stride", "int64"),
        ),
        scatters=True,
        target_strides=(2,),
        checks=("y (indexed by indices)", "y_grad_grad (indexed by indices)"),
    ),
]


def plan(
    scope: Scope, indices: Any, updates: Any, shape: Any, y_grad: Any, updates_grad_grad: Any, wraps: Any,
    out_quant: Any,
) -> Any:
    planner = scope.planner
    sizes = helpers.ints(helpers.read(planner, shape))
    indexed, merged = helpers.indexed_axes(sizes, indices, 0, updates)
    K = scope.define_axis("K", merged[0])
    B = scope.define_group("B", merged[1:])
    [I, B] = scope.bind("updates", updates)
    indices = planner.call("RavelIndex", indices, shape=indexed, wraps=wraps)
    [I] = scope.bind("indices", indices)
    scope.bind("y_grad", y_grad)
    scope.bind("updates_grad_grad", updates_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    scope.accumulator("y_grad_grad", ["real"], folds=True)
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_k, _b], stores=[scope.at("y_grad_grad", _k, _b)])

    # the gradient of y_grad
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates_grad_grad", _i, _b)],
        stores=[scope.at("y_grad_grad", None, _b, depends=(0,))],
        scalars=[K, scope.extent("y_grad_grad", 0), scope.stride("y_grad_grad", 0)],
    )
    scope.settle("y_grad_grad")
    return scope.result("y_grad_grad")
