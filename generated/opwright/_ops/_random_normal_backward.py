# Generated from random/random_normal.yaml by templates/op.py.j2. Do not edit.
"""RandomNormalBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RandomNormalBackward",
    function="_random_normal_backward",
    family="random",
    doc="The gradients of RandomNormal's inputs, derived from its equations.",
    inputs=(
        Tensor("dims", "index", dims="any"),
        Tensor("seed", "int64", dims=()),
        Tensor("centre", "T", dims=()),
        Tensor("scale", "T", dims=()),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",), group=True),)),
    ),
    outputs=(Tensor("centre_grad", "T", dims=()), Tensor("scale_grad", "T", dims=())),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "centre_grad": "centre", "scale_grad": "scale"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_random_normal_backward",
        name="random_normal_backward_scale_grad",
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
        cost=225,
    ),
]


def plan(scope: Scope, dims: Any, seed: Any, centre: Any, scale: Any, y_grad: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("seed", seed)
    scope.bind("centre", centre)
    scope.bind("scale", scale)
    sizes = helpers.ints(helpers.read(planner, dims))
    if not (dims.ndim == 1 and min([0, *sizes]) >= 0):
        helpers.fail(f"dims is {helpers.read(planner, dims)}, but must be a list of sizes, none negative")
    S = scope.define_group("S", sizes)
    scope.bind("y_grad", y_grad)
    scope.output("centre_grad", out_quant)
    scope.output("scale_grad", out_quant)

    # cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
    # the gradient of centre
    # the gradient of scale
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["float32"]],
        outer=[],
        inner=[_s],
        loads=[scope.at("seed"), scope.position(_s), scope.at("y_grad", _s)],
        stores=[scope.at("centre_grad"), scope.at("scale_grad")],
    )
    return scope.result("centre_grad"), scope.result("scale_grad")
