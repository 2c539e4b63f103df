# Generated from movement/slice.yaml by templates/op.py.j2. Do not edit.
"""Slice: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Slice",
    function="slice",
    family="movement",
    doc="A box of `x`, from `begin` and of the sizes `size`, where -1 means up to the end.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("S",), group=True),)),
        Tensor("begin", "index", dims="any"),
        Tensor("size", "index", dims="any"),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("P",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="x",
    formula="y[p] = x[start + p]",
    has_plan=True,
    examples=(
        {"x": [[1, 2, 3], [4, 5, 6]], "begin": [1, 1], "size": [1, -1], "y": [[5, 6]]},
        {"x": [[1, 2, 3], [4, 5, 6]], "begin": [0, 0], "size": [2, 2], "y": [[1, 2], [4, 5]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="slice",
        name="slice_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, begin: Any, size: Any, out_quant: Any) -> Any:
    planner = scope.planner
    [S] = scope.bind("x", x)
    start = helpers.ints(helpers.read(planner, begin))
    sizes = helpers.ints(helpers.read(planner, size))
    if not len(start) == len(sizes) == len(S):
        helpers.fail(f"begin is {start} and size is {sizes}, but x has shape {x.shape}")
    ends = [whole if count == -1 else first + count for first, count, whole in zip(start, sizes, S)]
    if not all(0 <= first <= end <= whole for first, end, whole in zip(start, ends, S)):
        helpers.fail(f"begin is {start} and size is {sizes}, but the box must lie within x's shape {x.shape}")
    P = scope.define_group("P", ends - start)
    scope.output("y", out_quant)

    # y[p] = x[start + p]
    _p = scope.indices("P")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_p], loads=[scope.at("x", start + _p)],
        stores=[scope.at("y", _p)],
    )
    return scope.result("y")


def reference(x: Any, begin: Any, size: Any) -> Any:
    return x[tuple(slice(first, None if n == -1 else first + n) for first, n in zip(begin.flat, size.flat))]
