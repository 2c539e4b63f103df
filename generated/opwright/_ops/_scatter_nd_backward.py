# Generated from indexing/scatter_nd.yaml by templates/op.py.j2. Do not edit.
"""ScatterNdBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TakeHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterNdBackward",
    function="_scatter_nd_backward",
    family="indexing",
    doc="The gradients of ScatterNd's inputs, derived from its equations.",
    inputs=(
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor("updates", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("shape", "index", dims="any"),
        Tensor("y_grad", "Grad0", dims=(Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("updates_grad", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "updates_grad": "updates"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_scatter_nd_backward",
        name="scatter_nd_backward_updates_grad",
        schedules={
            "cpu": {"take": TakeHints(length=0, stride=1), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        scalars=(Scalar("K", "int64"), Scalar("y_grad_stride", "int64")),
        checks=("y (indexed by indices)",),
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let(
                    "y_grad",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(0, Local("indices"), Local("K")), Local("y_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("y_grad"),),
        ),
    ),
]


def plan(
    scope: Scope, indices: Any, updates: Any, shape: Any, y_grad: Any, wraps: Any, out_quant: Any,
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
    scope.output("updates_grad", out_quant)

    # the gradient of updates
    _i, _b = scope.indices("I"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_i, _b],
        loads=[scope.at("indices", _i), scope.at("y_grad", None, _b, depends=(0,))],
        stores=[scope.at("updates_grad", _i, _b)],
        scalars=[K, scope.stride("y_grad", 0)],
    )
    return scope.result("updates_grad")
