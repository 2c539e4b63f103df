# Generated from reduction/cum_sum.yaml by templates/op.py.j2. Do not edit.
"""CumSum: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CumSum",
    function="cumsum",
    family="reduction",
    doc="The running sums along an axis.",
    inputs=(Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={"cpu": ("float16", "float32", "float64", "int32", "int64"), "cuda": ("float16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis to sum along."),
        Attr(name="exclusive", type="bool", default=False, doc="Leave each element out of its own sum."),
        Attr(name="reverse", type="bool", default=False, doc="Start from the end."),
    ),
    formula=(
        "block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)\n"
        "run[a, m, b] = sum(block[a, m * W + w, b] for w in W)\n"
        "before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)\n"
        "before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for w in W if w "
        "< q % W)\n"
        "count[k] = (k - first) * step + own\n"
        "whole[k] = count[k] // W\n"
        "y[a, k, b] = before_block[a, whole[k], b] + sum(x[a, first + step * (whole[k] * W + w), b] for w in "
        "W if whole[k] * W + w < count[k])"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [1, 2, 3, 4, 5], "y": [1, 3, 6, 10, 15]},
        {"x": [[1, 2, 3]], "axis": -1, "exclusive": True, "reverse": True, "y": [[5, 3, 0]]},
    ),
    keeps_shapes=True,
)

_STAGES = [
    Stage(
        package="opwright",
        module="cumsum",
        name="cumsum_block",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="cumsum",
        name="cumsum_run",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="cumsum",
        name="cumsum_before_run",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
    Stage(
        package="opwright",
        module="cumsum",
        name="cumsum_before_block",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("W", "int64"), Scalar("block_length", "int64"), Scalar("block_stride", "int64"),
            Scalar("before_run_length", "int64"), Scalar("before_run_stride", "int64"),
        ),
        cost=48,
        checks=("block", "before_run"),
    ),
    Stage(
        package="opwright",
        module="cumsum",
        name="cumsum_whole",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("first", "int64"), Scalar("step_2", "int64"), Scalar("own", "int64"), Scalar("W", "int64"),
        ),
        cost=23,
    ),
    Stage(
        package="opwright",
        module="cumsum",
        name="cumsum_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("W", "int64"),
            Scalar("first", "int64"),
            Scalar("step_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("before_block_length", "int64"),
            Scalar("before_block_stride", "int64"),
        ),
        cost=10,
        checks=("x (indexed by whole)", "before_block (indexed by whole)"),
    ),
]


def plan(scope: Scope, x: Any, axis: Any, exclusive: Any, reverse: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    W = scope.define_axis("W", max(1, helpers.ceil((4 * K) ** 0.2)))
    J = scope.define_axis("J", K // W)
    M = scope.define_axis("M", J // W)
    Q = scope.define_axis("Q", J + 1)
    R = scope.define_axis("R", M + 1)
    first, step = (K - 1, -1) if reverse else (0, 1)
    own = 0 if exclusive else 1
    scope.output("y", out_quant)

    # block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
    scope.temporary("block", ["T"], "A", "J", "B")
    _a, _j, _b, _w = scope.indices("A"), scope.index("J"), scope.indices("B"), scope.index("W")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_a, _j, _b],
        inner=[_w],
        loads=[scope.at("x", _a, first + step * (_j * W + _w), _b)],
        stores=[scope.at("block", _a, _j, _b)],
    )

    # run[a, m, b] = sum(block[a, m * W + w, b] for w in W)
    scope.temporary("run", ["T"], "A", "M", "B")
    _a, _m, _b, _w = scope.indices("A"), scope.index("M"), scope.indices("B"), scope.index("W")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_a, _m, _b],
        inner=[_w],
        loads=[scope.at("block", _a, _m * W + _w, _b)],
        stores=[scope.at("run", _a, _m, _b)],
    )

    # before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
    scope.temporary("before_run", ["T"], "A", "R", "B")
    _a, _r, _b, _m = scope.indices("A"), scope.index("R"), scope.indices("B"), scope.index("M")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["T"]],
        outer=[_a, _r, _b],
        inner=[_m],
        loads=[scope.position(_m), scope.position(_r), scope.at("run", _a, _m, _b)],
        stores=[scope.at("before_run", _a, _r, _b)],
    )

    # before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for w in W if w < q %
    #     W)
    scope.temporary("before_block", ["T"], "A", "Q", "B")
    _a, _q, _b, _w = scope.indices("A"), scope.index("Q"), scope.indices("B"), scope.index("W")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["T"]],
        outer=[_a, _q, _b],
        inner=[_w],
        loads=[
            scope.position(_w),
            scope.position(_q),
            scope.at("block", _a, None, _b, depends=(0, 1)),
            scope.at("before_run", _a, None, _b, depends=(1,)),
        ],
        stores=[scope.at("before_block", _a, _q, _b)],
        scalars=[W, J, scope.stride("block", 1), R, scope.stride("before_run", 1)],
    )

    # count[k] = (k - first) * step + own
    # whole[k] = count[k] // W
    scope.temporary("count", ["int64"], "K")
    scope.temporary("whole", ["int64"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_k],
        loads=[scope.position(_k)],
        stores=[scope.at("count", _k), scope.at("whole", _k)],
        scalars=[first, step, own, W],
    )

    # y[a, k, b] = before_block[a, whole[k], b] + sum(x[a, first + step * (whole[k] * W + w), b] for w in W if
    #     whole[k] * W + w < count[k])
    _a, _k, _b, _w = scope.indices("A"), scope.index("K"), scope.indices("B"), scope.index("W")
    scope.compute(
        _STAGES[5],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        inner=[_w],
        loads=[
            scope.at("whole", _k),
            scope.position(_w),
            scope.at("count", _k),
            scope.at("x", _a, None, _b, depends=(0, 1, 2)),
            scope.at("before_block", _a, None, _b, depends=(0,)),
        ],
        stores=[scope.at("y", _a, _k, _b)],
        scalars=[
            W, first, step, scope.extent("x", 1), scope.stride("x", 1), Q, scope.stride("before_block", 1),
        ],
    )
    return scope.result("y")


def reference(x: Any, axis: Any, exclusive: Any, reverse: Any) -> Any:
    import numpy as np

    ordered = np.flip(x, axis) if reverse else x
    sums = np.cumsum(np.insert(ordered, 0, 0, axis), axis, x.dtype)
    kept = np.delete(sums, -1 if exclusive else 0, axis)
    return np.flip(kept, axis) if reverse else kept
