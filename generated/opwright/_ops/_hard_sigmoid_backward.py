# Generated from activation/hard_sigmoid.yaml by templates/op.py.j2. Do not edit.
"""HardSigmoidBackward: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Attr, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="HardSigmoidBackward",
    function="_hard_sigmoid_backward",
    family="activation",
    doc="The gradients of HardSigmoid's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64", "qint8", "quint8"), "cuda": ("float16", "float32")},
    attrs=(
        Attr(
            name="alpha",
            type="float",
            default=0.16666666666666666,
            doc="The slope. ONNX's default is 0.2.",
        ),
        Attr(name="beta", type="float", default=0.5, doc="The value at 0."),
    ),
    types={"Grad0": ("float16", "float32", "float64")},
    traits={"gradients": {"y_grad": "y", "x_grad": "x"}},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_hard_sigmoid_backward",
        name="hard_sigmoid_backward_x_grad",
        schedules={
            "cpu": {"table": {}, "nest": {"real_scalars": (True, True)}},
            "cuda": {"nest": {"real_scalars": (True, True)}},
        },
        cost=18,
        formula={
            "value": (
                "select",
                (
                    "either",
                    (
                        "greater",
                        1.0,
                        ("maximum", ("add", ("multiply", ("scalar", 0), ("load", 0)), ("scalar", 1)), 0.0),
                    ),
                    (
                        "both",
                        (
                            "equal",
                            1.0,
                            (
                                "maximum",
                                ("add", ("multiply", ("scalar", 0), ("load", 0)), ("scalar", 1)),
                                0.0,
                            ),
                        ),
                        ("less", ("negative", ("scalar", 0)), 0.0),
                    ),
                ),
                (
                    "select",
                    (
                        "either",
                        ("greater", ("add", ("multiply", ("scalar", 0), ("load", 0)), ("scalar", 1)), 0.0),
                        (
                            "both",
                            ("equal", ("add", ("multiply", ("scalar", 0), ("load", 0)), ("scalar", 1)), 0.0),
                            ("less", ("scalar", 0), 0.0),
                        ),
                    ),
                    ("multiply", ("load", 1), ("scalar", 0)),
                    0.0,
                ),
                0.0,
            ),
        },
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, alpha: Any, beta: Any, out_quant: Any) -> Any:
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
        scalars=[alpha, beta],
    )
    return scope.result("x_grad")
