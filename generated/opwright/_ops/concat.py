# Generated from movement/concat.yaml by templates/op.py.j2. Do not edit.
"""Concat: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Concat",
    function="concat",
    family="movement",
    doc="Join tensors end to end along an axis.",
    inputs=(
        Tensor("xs", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True)), is_list=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=0, doc="The axis to join along."),),
    out_quant="xs",
    formula="y[a, k, b] = xs[a, k, b]",
    has_plan=True,
    examples=(
        {"xs": [[[1], [2]], [[3, 4], [5, 6]]], "axis": -1, "y": [[1, 3, 4], [2, 5, 6]]},
        {"xs": [[1], [2, 3], [4]], "y": [1, 2, 3, 4]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="concat",
        name="concat_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("xs", Load(0), "T"),), (Local("xs"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, xs: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "xs", xs, axis, "axis")
    [A, K, B] = scope.bind("xs", xs)
    scope.output("y", out_quant)

    # y[a, k, b] = xs[a, k, b]
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_a, _k, _b], loads=[scope.at("xs", _a, _k, _b)],
        stores=[scope.at("y", _a, _k, _b)],
    )
    return scope.result("y")


def reference(xs: Any, axis: Any) -> Any:
    import numpy as np

    return np.concatenate(xs, axis)
