# Generated from random/random_uniform.yaml by templates/op.py.j2. Do not edit.
"""RandomUniformBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RandomUniformBackwardBackward",
    function="_random_uniform_backward_backward",
    family="random",
    doc="The gradients of RandomUniformBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("dims", "index", dims="any"),
        Tensor("seed", "int64", dims=()),
        Tensor("low", "T", dims=()),
        Tensor("high", "T", dims=()),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",), group=True),)),
        Tensor("low_grad_grad", "Grad0_", dims=()),
        Tensor("high_grad_grad", "Grad1", dims=()),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("S",), group=True),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "low_grad": "low", "high_grad": "high", "low_grad_grad": "low_grad",
        "high_grad_grad": "high_grad", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_random_uniform_backward_backward",
        name="random_uniform_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=85,
        body=Body(
            (
                Let("high_grad_grad", Load(0), "real"),
                Let("seed", Load(1), "int64"),
                Let("s", Load(2), "int64"),
                Let("part", Convert(Call("uniform", (Local("seed"), Local("s"))), "real"), "real"),
                Let("low_grad_grad", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("multiply", (Local("high_grad_grad"), Local("part"))), Local("low_grad_grad"),
                    )),
                    Call("multiply", (Call("negative", (Local("low_grad_grad"),)), Local("part"))),
                )),
            ),
            types=("real", "float32"),
        ),
    ),
]


def plan(
    scope: Scope, dims: Any, seed: Any, low: Any, high: Any, y_grad: Any, low_grad_grad: Any,
    high_grad_grad: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    scope.bind("seed", seed)
    scope.bind("low", low)
    scope.bind("high", high)
    sizes = helpers.ints(helpers.read(planner, dims))
    if not (dims.ndim == 1 and min([0, *sizes]) >= 0):
        helpers.fail(f"dims is {helpers.read(planner, dims)}, but must be a list of sizes, none negative")
    S = scope.define_group("S", sizes)
    scope.bind("y_grad", y_grad)
    scope.bind("low_grad_grad", low_grad_grad)
    scope.bind("high_grad_grad", high_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["float32"]],
        outer=[_s],
        loads=[scope.at("high_grad_grad"), scope.at("seed"), scope.position(_s), scope.at("low_grad_grad")],
        stores=[scope.at("y_grad_grad", _s)],
    )
    return scope.result("y_grad_grad")
