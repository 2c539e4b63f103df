# Generated from activation/celu.yaml by templates/op.py.j2. Do not edit.
"""CeluBackward: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Attr, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CeluBackward",
    function="_celu_backward",
    family="activation",
    doc="The gradients of Celu's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    attrs=(Attr(name="alpha", type="float", default=1.0, above=0, doc="The result tends to `-alpha`."),),
    types={"Grad0": ("float16", "float32", "float64")},
    traits={"gradients": {"y_grad": "y", "x_grad": "x"}},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_celu_backward",
        name="celu_backward_x_grad",
        schedules={
            "cpu": {"table": {}, "nest": {"real_scalars": (True,)}},
            "cuda": {"nest": {"real_scalars": (True,)}},
        },
        cost=34,
        formula={
            "value": (
                "add",
                ("select", ("greater", ("load", 0), 0.0), ("load", 1), 0.0),
                (
                    "select",
                    ("greater", ("load", 0), 0.0),
                    0.0,
                    (
                        "divide",
                        (
                            "multiply",
                            ("multiply", ("load", 1), ("scalar", 0)),
                            ("exp", ("divide", ("load", 0), ("scalar", 0))),
                        ),
                        ("scalar", 0),
                    ),
                ),
            ),
        },
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, alpha: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("y_grad", _each)],
        stores=[scope.at("x_grad", _each)],
        scalars=[alpha],
    )
    return scope.result("x_grad")
