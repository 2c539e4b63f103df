# Generated from random/random_normal.yaml by templates/op.py.j2. Do not edit.
"""RandomNormalBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RandomNormalBackwardBackward",
    function="_random_normal_backward_backward",
    family="random",
    doc="The gradients of RandomNormalBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("dims", "index", dims="any"),
        Tensor("seed", "int64", dims=()),
        Tensor("centre", "T", dims=()),
        Tensor("scale", "T", dims=()),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",), group=True),)),
        Tensor("centre_grad_grad", "Grad0_", dims=()),
        Tensor("scale_grad_grad", "Grad1", dims=()),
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
        "y_grad": "y", "centre_grad": "centre", "scale_grad": "scale", "centre_grad_grad": "centre_grad",
        "scale_grad_grad": "scale_grad", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_random_normal_backward_backward",
        name="random_normal_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=224,
        body=Body(
            (
                Let("seed", Load(0), "int64"),
                Let("s", Load(1), "int64"),
                Let("part", Call("multiply", (Number(2, "int64"), Local("s"))), "int64"),
                Let(
                    "cosine",
                    Call("sin", (
                        Call("multiply", (
                            Call("multiply", (Number(2.0, "real"), Number(3.141592653589793, "real"))),
                            Call("subtract", (
                                Call("absolute", (
                                    Call("subtract", (
                                        Convert(
                                            Call("uniform", (
                                                Local("seed"),
                                                Call("add", (Local("part"), Number(1, "int64"))),
                                            )),
                                            "real",
                                        ),
                                        Number(0.5, "real"),
                                    )),
                                )),
                                Number(0.25, "real"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("scale_grad_grad", Load(2), "real"),
                Let("centre_grad_grad", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("multiply", (
                        Call("multiply", (
                            Local("scale_grad_grad"),
                            Call("sqrt", (
                                Call("multiply", (
                                    Number(-2.0, "real"),
                                    Call("log", (
                                        Call("subtract", (
                                            Number(1.0, "real"),
                                            Convert(Call("uniform", (Local("seed"), Local("part"))), "real"),
                                        )),
                                    )),
                                )),
                            )),
                        )),
                        Local("cosine"),
                    )),
                    Local("centre_grad_grad"),
                )),
            ),
            types=("real", "float32"),
        ),
    ),
]


def plan(
    scope: Scope, dims: Any, seed: Any, centre: Any, scale: Any, y_grad: Any, centre_grad_grad: Any,
    scale_grad_grad: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    scope.bind("seed", seed)
    scope.bind("centre", centre)
    scope.bind("scale", scale)
    sizes = helpers.ints(helpers.read(planner, dims))
    if not (dims.ndim == 1 and min([0, *sizes]) >= 0):
        helpers.fail(f"dims is {helpers.read(planner, dims)}, but must be a list of sizes, none negative")
    S = scope.define_group("S", sizes)
    scope.bind("y_grad", y_grad)
    scope.bind("centre_grad_grad", centre_grad_grad)
    scope.bind("scale_grad_grad", scale_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
    # the gradient of y_grad
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["float32"]],
        outer=[_s],
        loads=[
            scope.at("seed"), scope.position(_s), scope.at("scale_grad_grad"), scope.at("centre_grad_grad"),
        ],
        stores=[scope.at("y_grad_grad", _s)],
    )
    return scope.result("y_grad_grad")
