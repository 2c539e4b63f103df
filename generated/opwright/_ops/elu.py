# Generated from activation/elu.yaml by templates/op.py.j2. Do not edit.
"""Elu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Attr, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Elu",
    function="elu",
    family="activation",
    doc="Keep positive values, and bend the rest towards `-alpha`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64", "qint8", "quint8"), "cuda": ("float16", "float32")},
    attrs=(Attr(name="alpha", type="float", default=1.0, doc="The result tends to `-alpha`."),),
    formula="y = x if x > 0 else alpha * expm1(x)",
    examples=(
        {"x": [-1, 0, 2], "y": [-0.63212056, 0, 2]},
        {"x": [float("-inf"), float("inf")], "alpha": 2.0, "y": [-2, float("inf")]},
    ),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="elu",
        name="elu_y",
        schedules={
            "cpu": {"table": {}, "nest": {"real_scalars": (True,)}},
            "cuda": {"nest": {"real_scalars": (True,)}},
        },
        cost=21,
        formula={
            "value": (
                "select",
                ("greater", ("load", 0), 0.0),
                ("load", 0),
                ("multiply", ("scalar", 0), ("expm1", ("load", 0))),
            ),
        },
    ),
]


def plan(scope: Scope, x: Any, alpha: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = x if x > 0 else alpha * expm1(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
        scalars=[alpha],
    )
    return scope.result("y")


def reference(x: Any, alpha: Any) -> Any:
    import numpy as np

    return np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0))
