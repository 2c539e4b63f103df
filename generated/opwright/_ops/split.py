# Generated from movement/split.yaml by templates/op.py.j2. Do not edit.
"""Split: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Split",
    function="split",
    family="movement",
    doc="Cut a tensor along an axis, into a number of equal `parts` or into pieces of the given `sizes`.",
    inputs=(Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    outputs=(
        Tensor("ys", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True)), is_list=True),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis to cut along."),
        Attr(
            name="parts",
            type="int",
            default=None,
            min=1,
            max=65536,
            doc="It must divide the axis. Give this or `sizes`.",
        ),
        Attr(
            name="sizes",
            type="int_list",
            default=None,
            min=-1,
            doc="One may be -1, for what the others leave.",
        ),
    ),
    out_quant="x",
    formula="ys[a, k, b] = x[a, k, b]",
    has_plan=True,
    examples=(
        {"x": [[1, 2, 3, 4]], "axis": 1, "parts": 2, "ys": [[[1, 2]], [[3, 4]]]},
        {"x": [1, 2, 3, 4], "sizes": (1, -1, 1), "ys": [[1], [2, 3], [4]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="split",
        name="split_ys",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, axis: Any, parts: Any, sizes: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    if (parts is None) == (sizes is None):
        helpers.fail("the call needs either parts= or sizes=")
    if K % (parts or 1) != 0:
        helpers.fail(f"parts is {parts}, which does not divide the axis's length {K}")
    if not sum(size == -1 for size in sizes or []) <= 1:
        helpers.fail(f"sizes is {sizes}, but only one may be -1")
    _ys_shape = (
        [K // parts] * parts if parts else [K - sum(sizes) - 1 if size == -1 else size for size in sizes]
    )
    scope.output("ys", out_quant)
    ys = scope.cut("ys", _ys_shape)

    # ys[a, k, b] = x[a, k, b]
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_a, _k, _b], loads=[scope.at("x", _a, _k, _b)],
        stores=[scope.at("ys", _a, _k, _b)],
    )
    return ys


def reference(x: Any, axis: Any, parts: Any, sizes: Any) -> Any:
    import numpy as np

    lengths = [x.shape[axis] - sum(n for n in sizes if n >= 0) if n < 0 else n for n in sizes or ()]
    return np.split(x, parts or np.cumsum(lengths)[:-1], axis)
