# Generated from movement/strided_slice.yaml by templates/op.py.j2. Do not edit.
"""StridedSlice: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="StridedSlice",
    function="strided_slice",
    family="movement",
    doc=(
        "`x[begin[0]:end[0]:strides[0], ...]`, as in Python. Bit `i` of a mask changes entry `i`, not axis "
        "`i`: to `...`, to a new axis, to the single index `begin[i]`, or to a slice with that bound left "
        "out."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("S",), group=True),)),
        Tensor("begin", "index", dims="any"),
        Tensor("end", "index", dims="any"),
        Tensor("strides", "index", dims="any", optional=True),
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
        Attr(name="begin_mask", type="int", default=0, doc="These entries ignore `begin`."),
        Attr(name="end_mask", type="int", default=0, doc="These entries ignore `end`."),
        Attr(name="ellipsis_mask", type="int", default=0, doc="This entry is `...`."),
        Attr(name="new_axis_mask", type="int", default=0, doc="These entries add an axis of length 1."),
        Attr(
            name="shrink_axis_mask",
            type="int",
            default=0,
            doc="These entries take one index, and drop the axis.",
        ),
    ),
    out_quant="x",
    formula="y[p] = x[start + step * p]",
    has_plan=True,
    examples=(
        {
            "x": [[1, 2, 3], [4, 5, 6]], "begin": [0, -1], "end": [9, -9], "strides": [1, -2],
            "y": [[3, 1], [6, 4]],
        },
        {"x": [10, 20, 30, 40], "begin": [-1], "end": [0], "shrink_axis_mask": 1, "y": 40},
        {
            "x": [[1, 2], [3, 4]], "begin": [0, 0, 1], "end": [0, 0, 0], "new_axis_mask": 1,
            "ellipsis_mask": 2, "end_mask": 4, "y": [[[2], [4]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="strided_slice",
        name="strided_slice_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(
    scope: Scope, x: Any, begin: Any, end: Any, strides: Any, begin_mask: Any, end_mask: Any,
    ellipsis_mask: Any, new_axis_mask: Any, shrink_axis_mask: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    [S] = scope.bind("x", x)
    masks = [ellipsis_mask, new_axis_mask, shrink_axis_mask, begin_mask, end_mask]
    start, step, counts, shape = helpers.slices(
        S, helpers.read(planner, begin), helpers.read(planner, end), helpers.read(planner, strides), *masks,
    )
    P = scope.define_group("P", counts)
    _y_shape = shape
    scope.output("y", out_quant, dense=True)

    # y[p] = x[start + step * p]
    _p = scope.indices("P")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_p],
        loads=[scope.at("x", start + step * _p)],
        stores=[scope.at("y", _p)],
    )
    return scope.result("y", _y_shape)


def reference(
    x: Any, begin: Any, end: Any, strides: Any, begin_mask: Any, end_mask: Any, ellipsis_mask: Any,
    new_axis_mask: Any, shrink_axis_mask: Any,
) -> Any:
    import numpy as np

    steps = np.ones(begin.size, int) if strides is None else strides
    entries = enumerate(zip(begin.flat, end.flat, steps.flat))
    return x[
        tuple(
            Ellipsis
            if ellipsis_mask >> i & 1
            else None
            if new_axis_mask >> i & 1
            else first
            if shrink_axis_mask >> i & 1
            else slice(None if begin_mask >> i & 1 else first, None if end_mask >> i & 1 else last, step)
            for i, (first, last, step) in entries
        )
    ]
