# Generated from add.yaml by templates/op.py.j2. Do not edit.
"""Add: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Add",
    function="_add",
    family="ops",
    doc="Adds a share of a gradient to the others.",
    inputs=(Tensor("total", "T"), Tensor("share", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64"),
        "cuda": ("float16", "bfloat16", "float32", "float64"),
    },
    formula="y = total + share",
)

_STAGES = [
    Stage(
        package="opwright",
        module="_add",
        name="add_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("total", Load(0), "real"), Let("share", Load(1), "real")),
            (Call("add", (Local("total"), Local("share"))),),
        ),
    ),
]


def plan(scope: Scope, total: Any, share: Any, out_quant: Any) -> Any:
    scope.broadcast(total=total, share=share)
    scope.output("y", out_quant)

    # y = total + share
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("total", _each), scope.at("share", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(total: Any, share: Any) -> Any:
    import numpy as np

    return np.add(total, share)
