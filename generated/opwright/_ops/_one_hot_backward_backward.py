# Generated from indexing/one_hot.yaml by templates/op.py.j2. Do not edit.
"""OneHotBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="OneHotBackwardBackward",
    function="_one_hot_backward_backward",
    family="indexing",
    doc="The gradients of OneHotBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("B",), group=True))),
        Tensor("depth", "index", dims=()),
        Tensor("on", "T", dims=()),
        Tensor("off", "T", dims=()),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("D",)), Dim(("B",), group=True))),
        Tensor("on_grad_grad", "Grad0_", dims=()),
        Tensor("off_grad_grad", "Grad1", dims=()),
    ),
    outputs=(
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("D",)), Dim(("B",), group=True))),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The new axis's place in the result."),
        Attr(name="wraps", type="bool", default=False, doc="Whether a negative index counts from the end."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "on_grad": "on", "off_grad": "off", "on_grad_grad": "on_grad",
        "off_grad_grad": "off_grad", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_one_hot_backward_backward",
        name="one_hot_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("D", "int64"),),
        cost=10,
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let("d", Load(1), "int64"),
                Let(
                    "part",
                    Call("equal", (
                        Choose(
                            "wraps",
                            Call("select", (
                                Call("both", (
                                    Call("less", (Local("indices"), Number(0, "int64"))),
                                    Call("greater_equal", (
                                        Local("indices"), Call("negative", (Local("D"),)),
                                    )),
                                )),
                                Call("add", (Local("indices"), Local("D"))),
                                Local("indices"),
                            )),
                            Local("indices"),
                        ),
                        Local("d"),
                    )),
                    "mask",
                ),
                Let("off_grad_grad", Load(2), "real"),
                Let("on_grad_grad", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("select", (Local("part"), Number(0.0, "real"), Local("off_grad_grad"))),
                    Call("select", (Local("part"), Local("on_grad_grad"), Number(0.0, "real"))),
                )),
            ),
            flags=("wraps",),
        ),
    ),
]


def plan(
    scope: Scope, indices: Any, depth: Any, on: Any, off: Any, y_grad: Any, on_grad_grad: Any,
    off_grad_grad: Any, axis: Any, wraps: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    scope.bind("depth", depth)
    scope.bind("on", on)
    scope.bind("off", off)
    A = scope.pick("A", "indices", indices, range(helpers.checked_axis(indices.ndim + 1, axis)), "axes")
    [A, B] = scope.bind("indices", indices)
    count = helpers.ints(helpers.read(planner, depth))[0]
    if not count >= 0:
        helpers.fail(f"depth is {count}, but cannot be negative")
    D = scope.define_axis("D", count)
    scope.bind("y_grad", y_grad)
    scope.bind("on_grad_grad", on_grad_grad)
    scope.bind("off_grad_grad", off_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _a, _d, _b = scope.indices("A"), scope.index("D"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_a, _d, _b],
        loads=[
            scope.at("indices", _a, _b), scope.position(_d), scope.at("off_grad_grad"),
            scope.at("on_grad_grad"),
        ],
        stores=[scope.at("y_grad_grad", _a, _d, _b)],
        scalars=[D if wraps else 0],
        flags=[wraps],
    )
    return scope.result("y_grad_grad")
