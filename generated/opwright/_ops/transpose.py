# Generated from movement/transpose.yaml by templates/op.py.j2. Do not edit.
"""Transpose: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Transpose",
    function="transpose",
    family="movement",
    doc="Reorder the axes, so that axis `i` of the result is axis `perm[i]` of `x`.",
    inputs=(Tensor("x", "T", dims=(Dim(("S",), group=True),)),),
    outputs=(Tensor("y", "T", dims=(Dim(("P",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="perm", type="int_list", default=None, doc="None reverses the axes."),),
    aliases=("Permute",),
    out_quant="x",
    formula="y[p] = x[place(p, order)]",
    has_plan=True,
    examples=(
        {"x": [[1, 2, 3], [4, 5, 6]], "y": [[1, 4], [2, 5], [3, 6]]},
        {"x": [[[1, 2], [3, 4]]], "perm": (2, 0, 1), "y": [[[1, 3]], [[2, 4]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="transpose",
        name="transpose_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, perm: Any, out_quant: Any) -> Any:
    [S] = scope.bind("x", x)
    order = helpers.permutation(x, perm)
    P = scope.define_group("P", helpers.take(S, order))
    scope.output("y", out_quant)

    # y[p] = x[place(p, order)]
    _p = scope.indices("P")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_p],
        loads=[scope.at("x", scope.place(_p, order))],
        stores=[scope.at("y", _p)],
    )
    return scope.result("y")


def reference(x: Any, perm: Any) -> Any:
    import numpy as np

    return np.transpose(x, perm)
