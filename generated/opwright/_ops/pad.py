# Generated from pad/pad.yaml by templates/op.py.j2. Do not edit.
"""Pad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Pad",
    function="pad",
    family="pad",
    doc=(
        "Extend each axis by a row (before, after) of `paddings`. A negative amount crops, after the other "
        "side has been padded. `reflect` mirrors without repeating the edge and `symmetric` with it, both as "
        "often as needed."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("S",), group=True),)),
        Tensor("paddings", "index", dims="any"),
        Tensor("value", "T", dims=(), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("P",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="mode",
            type="string",
            default="constant",
            choices=("constant", "reflect", "symmetric", "edge", "wrap"),
            ignore_case=True,
            doc="What fills the new cells: `value` (0 if absent), or cells of `x`.",
        ),
    ),
    aliases=("MirrorPad",),
    out_quant="x",
    formula="y[p] = padded(x[border(p - before, S, mode)], value)",
    has_plan=True,
    examples=(
        {"x": [[1, 2]], "paddings": [[1, 0], [0, 1]], "value": 9, "y": [[9, 9, 9], [1, 2, 9]]},
        {"x": [0, 1, 2], "paddings": [[4, 4]], "mode": "reflect", "y": [0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2]},
        {"x": [0, 1, 2, 3], "paddings": [[-3, 3]], "mode": "reflect", "y": [3, 2, 1, 0]},
        {"x": [1, 2, 3], "paddings": [[2, 1]], "mode": "symmetric", "y": [2, 1, 1, 2, 3, 3]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="pad",
        name="pad_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, paddings: Any, value: Any, mode: Any, out_quant: Any) -> Any:
    planner = scope.planner
    [S] = scope.bind("x", x)
    before, after = helpers.pad_amounts(x, helpers.read(planner, paddings))
    P = scope.define_group("P", before + S + after)
    scope.bind("value", value)
    scope.output("y", out_quant)

    # y[p] = padded(x[border(p - before, S, mode)], value)
    _p = scope.indices("P")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_p],
        loads=[scope.at("x", scope.border(_p - before, S, mode), outside=scope.scalar("value"))],
        stores=[scope.at("y", _p)],
    )
    return scope.result("y")


def reference(x: Any, paddings: Any, value: Any, mode: Any) -> Any:
    from .._references.edges import extended

    return extended(x, paddings, mode, value)
