# Generated from random/random_uniform.yaml by templates/op.py.j2. Do not edit.
"""RandomUniformBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RandomUniformBackward",
    function="_random_uniform_backward",
    family="random",
    doc="The gradients of RandomUniform's inputs, derived from its equations.",
    inputs=(
        Tensor("dims", "index", dims="any"),
        Tensor("seed", "int64", dims=()),
        Tensor("low", "T", dims=()),
        Tensor("high", "T", dims=()),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",), group=True),)),
    ),
    outputs=(Tensor("low_grad", "T", dims=()), Tensor("high_grad", "T", dims=())),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "low_grad": "low", "high_grad": "high"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_random_uniform_backward",
        name="random_uniform_backward_high_grad",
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
        cost=84,
    ),
]


def plan(scope: Scope, dims: Any, seed: Any, low: Any, high: Any, y_grad: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("seed", seed)
    scope.bind("low", low)
    scope.bind("high", high)
    sizes = helpers.ints(helpers.read(planner, dims))
    if not (dims.ndim == 1 and min([0, *sizes]) >= 0):
        helpers.fail(f"dims is {helpers.read(planner, dims)}, but must be a list of sizes, none negative")
    S = scope.define_group("S", sizes)
    scope.bind("y_grad", y_grad)
    scope.output("low_grad", out_quant)
    scope.output("high_grad", out_quant)

    # the gradient of low
    # the gradient of high
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["float32"]],
        outer=[],
        inner=[_s],
        loads=[scope.at("y_grad", _s), scope.at("seed"), scope.position(_s)],
        stores=[scope.at("low_grad"), scope.at("high_grad")],
    )
    return scope.result("low_grad"), scope.result("high_grad")
