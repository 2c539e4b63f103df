# Generated from indexing/gather_elements.yaml by templates/op.py.j2. Do not edit.
"""GatherElementsBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GatherElementsBackwardBackward",
    function="_gather_elements_backward_backward",
    family="indexing",
    doc="The gradients of GatherElementsBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=0, doc="The axis of `x` that `indices` count along."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gather_elements_backward_backward",
        name="gather_elements_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("K", "int64"), Scalar("x_length", "int64"), Scalar("x_grad_grad_stride", "int64")),
        cost=7,
        checks=("x (indexed by indices)", "x_grad (indexed by indices)"),
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let(
                    "x_grad_grad",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(
                                1,
                                Inside(
                                    0,
                                    Call("select", (
                                        Call("both", (
                                            Call("less", (Local("indices"), Number(0, "int64"))),
                                            Call("greater_equal", (
                                                Local("indices"), Call("negative", (Local("K"),)),
                                            )),
                                        )),
                                        Call("add", (Local("indices"), Local("K"))),
                                        Local("indices"),
                                    )),
                                    Local("x_length"),
                                ),
                                Local("K"),
                            ),
                            Local("x_grad_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("x_grad_grad"),),
        ),
    ),
]


def plan(scope: Scope, x: Any, indices: Any, y_grad: Any, x_grad_grad: Any, axis: Any, out_quant: Any) -> Any:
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
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _a, _i, _b = scope.indices("A"), scope.index("I"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_a, _i, _b],
        loads=[scope.at("indices", _a, _i, _b), scope.at("x_grad_grad", _a, None, _b, depends=(0,))],
        stores=[scope.at("y_grad_grad", _a, _i, _b)],
        scalars=[K, scope.extent("x", 1), scope.stride("x_grad_grad", 1)],
    )
    return scope.result("y_grad_grad")
