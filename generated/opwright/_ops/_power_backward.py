# Generated from arithmetic/power.yaml by templates/op.py.j2. Do not edit.
"""PowerBackward: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Attr, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PowerBackward",
    function="_power_backward",
    family="arithmetic",
    doc="The gradients of Power's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64", "qint8", "quint8"), "cuda": ("float16", "float32")},
    attrs=(
        Attr(name="power", type="float", default=1.0, doc="The exponent."),
        Attr(name="scale", type="float", default=1.0, doc="Multiplies `x`."),
        Attr(name="shift", type="float", default=0.0, doc="Added to `scale * x`."),
    ),
    types={"Grad0": ("float16", "float32", "float64")},
    traits={"gradients": {"y_grad": "y", "x_grad": "x"}},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_power_backward",
        name="power_backward_x_grad",
        schedules={
            "cpu": {"table": {}, "nest": {"real_scalars": (True, True, True)}},
            "cuda": {"nest": {"real_scalars": (True, True, True)}},
        },
        cost=71,
        formula={
            "value": (
                "select",
                (
                    "not_equal",
                    (
                        "add",
                        ("choose", 0, ("load", 1), 0.0),
                        (
                            "choose",
                            0,
                            0.0,
                            (
                                "multiply",
                                ("load", 1),
                                (
                                    "select",
                                    ("not_equal", ("scalar", 2), 0.0),
                                    (
                                        "multiply",
                                        ("scalar", 2),
                                        (
                                            "power",
                                            ("add", ("multiply", ("scalar", 0), ("load", 0)), ("scalar", 1)),
                                            ("subtract", ("scalar", 2), 1.0),
                                        ),
                                    ),
                                    0.0,
                                ),
                            ),
                        ),
                    ),
                    0.0,
                ),
                (
                    "multiply",
                    (
                        "add",
                        ("choose", 0, ("load", 1), 0.0),
                        (
                            "choose",
                            0,
                            0.0,
                            (
                                "multiply",
                                ("load", 1),
                                (
                                    "select",
                                    ("not_equal", ("scalar", 2), 0.0),
                                    (
                                        "multiply",
                                        ("scalar", 2),
                                        (
                                            "power",
                                            ("add", ("multiply", ("scalar", 0), ("load", 0)), ("scalar", 1)),
                                            ("subtract", ("scalar", 2), 1.0),
                                        ),
                                    ),
                                    0.0,
                                ),
                            ),
                        ),
                    ),
                    ("scalar", 0),
                ),
                0.0,
            ),
        },
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, power: Any, scale: Any, shift: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # line = scale * x + shift
    # the gradient through line = scale * x + shift
    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("x", _each) if power != 1 else scope.unused("x"),
            scope.at("y_grad", _each),
        ],
        stores=[scope.at("x_grad", _each)],
        scalars=[scale, shift if power != 1 else 0, power if power != 1 else 0],
        flags=[power == 1],
    )
    return scope.result("x_grad")
