# Generated from movement/crop.yaml by templates/op.py.j2. Do not edit.
"""Crop: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Crop",
    function="crop",
    family="movement",
    doc="Cut the axes from `axis` on down to the sizes of `like`.",
    inputs=(Tensor("x", "T", dims=(Dim(("S",), group=True),)), Tensor("like", "T", dims="any")),
    outputs=(Tensor("y", "T", dims=(Dim(("P",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=2, doc="The first axis that is cut."),
        Attr(
            name="offsets",
            type="int_list",
            default=(0,),
            min=0,
            doc="Where the cut starts: one for all those axes, or one for each.",
        ),
    ),
    out_quant="x",
    formula="y[p] = x[start + p]",
    has_plan=True,
    examples=(
        {"x": [[1, 2, 3], [4, 5, 6]], "like": [[0, 0]], "axis": 1, "offsets": (1,), "y": [[2, 3], [5, 6]]},
        {"x": [[1, 2, 3], [4, 5, 6]], "like": [[0, 0]], "axis": 0, "offsets": (1, 0), "y": [[4, 5]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="crop",
        name="crop_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, like: Any, axis: Any, offsets: Any, out_quant: Any) -> Any:
    [S] = scope.bind("x", x)
    first = helpers.checked_axis(x, axis)
    count = x.ndim - first
    if like.ndim != x.ndim:
        helpers.fail(f"like has shape {like.shape}, but must have the rank of x, with shape {x.shape}")
    if len(offsets) not in [1, count]:
        helpers.fail(f"offsets is {offsets}, but must have 1 element or {count}")
    start = helpers.ints([[0] * first, [offsets] * (count // len(offsets))])
    P = scope.define_group("P", [*S[:first], *like.shape[first:]])
    if not min(S - start - P) >= 0:
        helpers.fail(f"sizes {P} from offsets {start} do not fit in x's shape {x.shape}")
    scope.output("y", out_quant)

    # y[p] = x[start + p]
    _p = scope.indices("P")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_p], loads=[scope.at("x", start + _p)],
        stores=[scope.at("y", _p)],
    )
    return scope.result("y")


def reference(x: Any, like: Any, axis: Any, offsets: Any) -> Any:
    import numpy as np

    sizes = like.shape[axis:]
    return x[Ellipsis, *(slice(at, at + n) for at, n in zip(np.broadcast_to(offsets, len(sizes)), sizes))]
