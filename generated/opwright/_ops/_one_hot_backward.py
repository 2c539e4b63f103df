# Generated from indexing/one_hot.yaml by templates/op.py.j2. Do not edit.
"""OneHotBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="OneHotBackward",
    function="_one_hot_backward",
    family="indexing",
    doc="The gradients of OneHot's inputs, derived from its equations.",
    inputs=(
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("B",), group=True))),
        Tensor("depth", "index", dims=()),
        Tensor("on", "T", dims=()),
        Tensor("off", "T", dims=()),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("D",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("on_grad", "T", dims=()), Tensor("off_grad", "T", dims=())),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "on_grad": "on", "off_grad": "off"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_one_hot_backward",
        name="one_hot_backward_off_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("D", "int64"),),
        cost=11,
    ),
]


def plan(
    scope: Scope, indices: Any, depth: Any, on: Any, off: Any, y_grad: Any, axis: Any, wraps: Any,
    out_quant: Any,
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
    scope.output("on_grad", out_quant)
    scope.output("off_grad", out_quant)

    # the gradient of on
    # the gradient of off
    _a, _d, _b = scope.indices("A"), scope.index("D"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[],
        inner=[_a, _d, _b],
        loads=[scope.at("indices", _a, _b), scope.position(_d), scope.at("y_grad", _a, _d, _b)],
        stores=[scope.at("on_grad"), scope.at("off_grad")],
        scalars=[D if wraps else 0],
        flags=[wraps],
    )
    return scope.result("on_grad"), scope.result("off_grad")
