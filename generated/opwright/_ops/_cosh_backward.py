# Generated from arithmetic/cosh.yaml by templates/op.py.j2. Do not edit.
"""CoshBackward: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CoshBackward",
    function="_cosh_backward",
    family="arithmetic",
    doc="The gradients of Cosh's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    types={"Grad0": ("float16", "float32", "float64")},
    traits={"gradients": {"y_grad": "y", "x_grad": "x"}},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_cosh_backward",
        name="cosh_backward_x_grad",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=84,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # half = exp(abs(x) / 2)
    # the gradient through half = exp(abs(x) / 2)
    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("y_grad", _each)],
        stores=[scope.at("x_grad", _each)],
    )
    return scope.result("x_grad")
