# Generated from indexing/scatter_nd_update.yaml by templates/op.py.j2. Do not edit.
"""ScatterNdUpdateBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterNdUpdateBackwardBackward",
    function="_scatter_nd_update_backward_backward",
    family="indexing",
    doc="The gradients of ScatterNdUpdateBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor("updates", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("updates_grad_grad", "Grad1", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "updates_grad": "updates", "x_grad_grad": "x_grad",
        "updates_grad_grad": "updates_grad", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_scatter_nd_update_backward_backward",
        name="scatter_nd_update_backward_backward_y_winner_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(-1, "int64"),)),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_update_backward_backward",
        name="scatter_nd_update_backward_backward_y_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("y_winner_length", "int64"), Scalar("y_winner_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("y_winner (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_update_backward_backward",
        name="scatter_nd_update_backward_backward_y_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_update_backward_backward",
        name="scatter_nd_update_backward_backward_y_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("y_grad_grad_part_length", "int64"),
            Scalar("y_grad_grad_part_stride", "int64"),
            Scalar("y_winner_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(2,),
        checks=("y (indexed by indices)", "y_grad_grad_part (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_update_backward_backward",
        name="scatter_nd_update_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("y_grad_grad_part", Load(0), "real"),
                Let("y_winner", Load(1), "int64"),
                Let("x_grad_grad", Load(2), "real"),
            ),
            (
                Call("add", (
                    Local("y_grad_grad_part"),
                    Call("select", (
                        Call("equal", (Local("y_winner"), Number(-1, "int64"))),
                        Local("x_grad_grad"),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, indices: Any, updates: Any, y_grad: Any, x_grad_grad: Any, updates_grad_grad: Any,
    wraps: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    indexed, merged = helpers.indexed_axes(x.shape, indices, 0, updates)
    x = x and planner.reshaped(x, merged)
    [K, B] = scope.bind("x", x)
    [I, B] = scope.bind("updates", updates)
    indices = planner.call("RavelIndex", indices, shape=indexed, wraps=wraps)
    [I] = scope.bind("indices", indices)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("updates_grad_grad", updates_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("y_winner", ["int64"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_k, _b], stores=[scope.at("y_winner", _k, _b)])

    # the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.position(_i)],
        stores=[scope.at("y_winner", None, _b, depends=(0,))],
        scalars=[scope.extent("y_winner", 0), scope.stride("y_winner", 0)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_part", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["uint8"]],
        outer=[_k, _b],
        stores=[scope.at("y_grad_grad_part", _k, _b)],
    )

    # the gradient of y_grad
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("indices", _i),
            scope.at("y_winner", None, _b, depends=(0,)),
            scope.position(_i),
            scope.at("updates_grad_grad", _i, _b),
        ],
        stores=[scope.at("y_grad_grad_part", None, _b, depends=(0,))],
        scalars=[
            K, scope.extent("y_grad_grad_part", 0), scope.stride("y_grad_grad_part", 0),
            scope.stride("y_winner", 0),
        ],
    )

    # the gradient of y_grad
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_k, _b],
        loads=[
            scope.at("y_grad_grad_part", _k, _b), scope.at("y_winner", _k, _b),
            scope.at("x_grad_grad", _k, _b),
        ],
        stores=[scope.at("y_grad_grad", _k, _b)],
    )
    return scope.result("y_grad_grad")
