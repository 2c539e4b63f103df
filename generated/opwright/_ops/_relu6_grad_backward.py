# Generated from activation/relu6_grad.yaml by templates/op.py.j2. Do not edit.
"""Relu6GradBackward: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Relu6GradBackward",
    function="_relu6_grad_backward",
    family="activation",
    doc="The gradients of Relu6Grad's inputs, derived from its equations.",
    inputs=(Tensor("g", "T"), Tensor("x", "T"), Tensor("dx_grad", "Grad0")),
    outputs=(Tensor("g_grad", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    types={"Grad0": ("float16", "float32", "float64")},
    traits={"gradients": {"dx_grad": "dx", "g_grad": "g"}},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_relu6_grad_backward",
        name="relu6_grad_backward_g_grad",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=4,
        formula={
            "value": (
                "select",
                ("both", ("less", 0.0, ("load", 0)), ("less", ("load", 0), 6.0)),
                ("load", 1),
                0.0,
            ),
        },
    ),
]


def plan(scope: Scope, g: Any, x: Any, dx_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x, dx_grad=dx_grad)
    scope.output("g_grad", out_quant)

    # the gradient of g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("dx_grad", _each)],
        stores=[scope.at("g_grad", _each)],
    )
    return scope.result("g_grad")
