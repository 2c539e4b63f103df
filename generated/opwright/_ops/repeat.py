# Generated from movement/repeat.yaml by templates/op.py.j2. Do not edit.
"""Repeat: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Repeat",
    function="repeat",
    family="movement",
    doc="Repeat each element in place, so many times along each axis.",
    inputs=(Tensor("x", "T", dims=(Dim(("S",), group=True),)), Tensor("repeats", "index", dims="any")),
    outputs=(Tensor("y", "T", dims=(Dim(("S", "R"), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="x",
    formula="y[s, r] = x[s]",
    has_plan=True,
    examples=({"x": [[1, 2]], "repeats": [2, 2], "y": [[1, 1, 2, 2], [1, 1, 2, 2]]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="repeat",
        name="repeat_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, repeats: Any, out_quant: Any) -> Any:
    planner = scope.planner
    [S] = scope.bind("x", x)
    R = scope.define_group("R", helpers.counts_for_axes(x, repeats=helpers.read(planner, repeats)))
    scope.output("y", out_quant)

    # y[s, r] = x[s]
    _s, _r = scope.indices("S"), scope.indices("R")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_s, _r], loads=[scope.at("x", _s)],
        stores=[scope.at("y", _s, _r)],
    )
    return scope.result("y")


def reference(x: Any, repeats: Any) -> Any:
    import numpy as np

    return x[np.ix_(*(np.arange(n).repeat(times) for n, times in zip(x.shape, repeats.flat)))]
