# Generated from random/random_normal.yaml by templates/op.py.j2. Do not edit.
"""RandomNormal: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RandomNormal",
    function="random_normal",
    family="random",
    doc="Normally distributed numbers, by the method of Box and Muller. A seed always gives the same ones.",
    inputs=(
        Tensor("dims", "index", dims="any"), Tensor("seed", "int64", dims=()), Tensor("centre", "T", dims=()),
        Tensor("scale", "T", dims=()),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("S",), group=True),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))\n"
        "y[s] = centre + scale * sqrt(-2 * log(1 - uniform(seed, 2 * s))) * cosine[s]"
    ),
    has_plan=True,
    examples=({"dims": [2, 1], "seed": 7, "centre": 3, "scale": 0, "y": [[3], [3]]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="random_normal",
        name="random_normal_y",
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
                Let("centre", Load(2), "real"),
                Let("scale", Load(3), "real"),
            ),
            (
                Call("add", (
                    Local("centre"),
                    Call("multiply", (
                        Call("multiply", (
                            Local("scale"),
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
                )),
            ),
            types=("real", "float32"),
        ),
    ),
]


def plan(scope: Scope, dims: Any, seed: Any, centre: Any, scale: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("seed", seed)
    scope.bind("centre", centre)
    scope.bind("scale", scale)
    sizes = helpers.ints(helpers.read(planner, dims))
    if not (dims.ndim == 1 and min([0, *sizes]) >= 0):
        helpers.fail(f"dims is {helpers.read(planner, dims)}, but must be a list of sizes, none negative")
    S = scope.define_group("S", sizes)
    scope.output("y", out_quant)

    # cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
    # y[s] = centre + scale * sqrt(-2 * log(1 - uniform(seed, 2 * s))) * cosine[s]
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["float32"]],
        outer=[_s],
        loads=[scope.at("seed"), scope.position(_s), scope.at("centre"), scope.at("scale")],
        stores=[scope.at("y", _s)],
    )
    return scope.result("y")


def reference(dims: Any, seed: Any, centre: Any, scale: Any) -> Any:
    import numpy as np

    from opwright_runtime._ir.random import uniform

    first, second = uniform(seed.item(), np.arange(2 * dims.prod()).reshape(-1, 2).T)
    return (
        centre.item()
        + scale.item() * (np.sqrt(-2 * np.log1p(-first)) * np.cos(2 * np.pi * second)).reshape(dims)
    )
