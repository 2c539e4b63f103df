# Generated from random/random_uniform.yaml by templates/op.py.j2. Do not edit.
"""RandomUniform: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RandomUniform",
    function="random_uniform",
    family="random",
    doc="Numbers that are spread evenly from `low` to `high`. A seed always gives the same ones.",
    inputs=(
        Tensor("dims", "index", dims="any"), Tensor("seed", "int64", dims=()), Tensor("low", "T", dims=()),
        Tensor("high", "T", dims=()),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("S",), group=True),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="y[s] = low + uniform(seed, s) * (high - low)",
    has_plan=True,
    examples=({"dims": [2, 1], "seed": 7, "low": 3, "high": 3, "y": [[3], [3]]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="random_uniform",
        name="random_uniform_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=83,
        body=Body(
            (
                Let("low", Load(0), "real"), Let("seed", Load(1), "int64"), Let("s", Load(2), "int64"),
                Let("high", Load(3), "real"),
            ),
            (
                Call("add", (
                    Local("low"),
                    Call("multiply", (
                        Convert(Call("uniform", (Local("seed"), Local("s"))), "real"),
                        Call("subtract", (Local("high"), Local("low"))),
                    )),
                )),
            ),
            types=("real", "float32"),
        ),
    ),
]


def plan(scope: Scope, dims: Any, seed: Any, low: Any, high: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("seed", seed)
    scope.bind("low", low)
    scope.bind("high", high)
    sizes = helpers.ints(helpers.read(planner, dims))
    if not (dims.ndim == 1 and min([0, *sizes]) >= 0):
        helpers.fail(f"dims is {helpers.read(planner, dims)}, but must be a list of sizes, none negative")
    S = scope.define_group("S", sizes)
    scope.output("y", out_quant)

    # y[s] = low + uniform(seed, s) * (high - low)
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["float32"]],
        outer=[_s],
        loads=[scope.at("low"), scope.at("seed"), scope.position(_s), scope.at("high")],
        stores=[scope.at("y", _s)],
    )
    return scope.result("y")


def reference(dims: Any, seed: Any, low: Any, high: Any) -> Any:
    import numpy as np

    from opwright_runtime._ir.random import uniform

    return (
        low.item() + uniform(seed.item(), np.arange(dims.prod()).reshape(dims)) * (high.item() - low.item())
    )
