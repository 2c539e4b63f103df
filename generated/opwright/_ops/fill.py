# Generated from pad/fill.yaml by templates/op.py.j2. Do not edit.
"""Fill: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Fill",
    function="fill",
    family="pad",
    doc="A tensor of the shape `dims` that holds one value.",
    inputs=(Tensor("dims", "index", dims="any"), Tensor("value", "T", dims=())),
    outputs=(Tensor("y", "T", dims=(Dim(("S",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="value",
    formula="y[s] = value",
    has_plan=True,
    examples=({"dims": [2, 1], "value": 3, "y": [[3], [3]]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="fill",
        name="fill_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("value", Load(0), "T"),), (Local("value"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, dims: Any, value: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("value", value)
    sizes = helpers.ints(helpers.read(planner, dims))
    if not (dims.ndim <= 1 and min([0, *sizes]) >= 0):
        helpers.fail(f"dims is {helpers.read(planner, dims)}, but must be a list of sizes, none negative")
    S = scope.define_group("S", sizes)
    scope.output("y", out_quant)

    # y[s] = value
    _s = scope.indices("S")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_s], loads=[scope.at("value")],
        stores=[scope.at("y", _s)],
    )
    return scope.result("y")


def reference(dims: Any, value: Any) -> Any:
    import numpy as np

    return np.full(dims.ravel(), value.ravel()[0])
