# Generated from contraction/matmul_integer.yaml by templates/op.py.j2. Do not edit.
"""MatMulInteger: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import ContractionHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMulInteger",
    function="matmul_integer",
    family="contraction",
    doc=(
        "`(a - a_zero_point) @ (b - b_zero_point)` for bytes, in int32. A zero point has one element, or one "
        "for each row of `a` or each column of `b`."
    ),
    inputs=(
        Tensor("a", "T", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("M",)), Dim(("K",)))),
        Tensor("b", "W", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("K",)), Dim(("N",)))),
        Tensor(
            "a_zero_point",
            "T",
            dims=(Dim(("B",), group=True, broadcasts=True), Dim(("M",), broadcasts=True), Dim((1,))),
            optional=True,
        ),
        Tensor(
            "b_zero_point",
            "W",
            dims=(Dim(("B",), group=True, broadcasts=True), Dim((1,)), Dim(("N",), broadcasts=True)),
            optional=True,
        ),
    ),
    outputs=(Tensor("y", "int32", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),),
    dtypes={"cpu": ("int8", "uint8")},
    types={"W": ("int8", "uint8")},
    formula=(
        "rows[i, m] = sum(int(a[i, m, k]) - a_zero_point[i, m, 0] for k in K)\n"
        "columns[i, n] = sum(int(b[i, k, n]) for k in K)\n"
        "y[i, m, n] = (sum(int(a[i, m, k]) * int(b[i, k, n]) for k in K)\n"
        "              - a_zero_point[i, m, 0] * columns[i, n] - b_zero_point[i, 0, n] * rows[i, m])"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"a": [[100, 2]], "b": [[100], [4]], "y": [[10008]]},
        {
            "a": [[5], [7]], "b": [[3, 4]], "a_zero_point": [1, 2], "b_zero_point": 5,
            "y": [[-8, -4], [-10, -5]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="matmul_integer",
        name="matmul_integer_rows",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=2),), splits=True)},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="matmul_integer",
        name="matmul_integer_columns",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=2),), splits=True)},
        },
    ),
    Stage(
        package="opwright",
        module="matmul_integer",
        name="matmul_integer_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=5, tail=NestHints(), tail_loads=(2, 3, 4, 5),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=5),), splits=True),
            },
        },
        cost=6,
    ),
]


def plan(scope: Scope, a: Any, b: Any, a_zero_point: Any, b_zero_point: Any, out_quant: Any) -> Any:
    planner = scope.planner
    has_rows = a.ndim > 1
    has_columns = b.ndim > 1
    a, b = helpers.matrices(planner, a, b)
    [B, M, K] = scope.bind("a", a)
    [B, K, N] = scope.bind("b", b)
    a_zero_point = None if a_zero_point is None else helpers.zero_points(planner, a_zero_point, a, -2)
    b_zero_point = None if b_zero_point is None else helpers.zero_points(planner, b_zero_point, b, -1)
    _y_shape = [*B, *([M] if has_rows else []), *([N] if has_columns else [])]
    [B, M] = scope.bind("a_zero_point", a_zero_point)
    [B, N] = scope.bind("b_zero_point", b_zero_point)
    scope.output("y", out_quant, dense=True)

    # rows[i, m] = sum(int(a[i, m, k]) - a_zero_point[i, m, 0] for k in K)
    scope.temporary("rows", ["T", "int64"], "B", "M")
    _b, _m, _k = scope.indices("B"), scope.index("M"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["T", "int64"]],
        outer=[_b, _m],
        inner=[_k],
        loads=[scope.at("a", _b, _m, _k), scope.at("a_zero_point", _b, _m, 0)],
        stores=[scope.at("rows", _b, _m)],
    )

    # columns[i, n] = sum(int(b[i, k, n]) for k in K)
    scope.temporary("columns", ["int64"], "B", "N")
    _b, _n, _k = scope.indices("B"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[1], types=[["real"], ["W"]], outer=[_b, _n], inner=[_k], loads=[scope.at("b", _b, _k, _n)],
        stores=[scope.at("columns", _b, _n)],
    )

    # y[i, m, n] = (sum(int(a[i, m, k]) * int(b[i, k, n]) for k in K) - a_zero_point[i, m, 0] * columns[i, n]
    #     - b_zero_point[i, 0, n] * rows[i, m])
    _b, _m, _n, _k = scope.indices("B"), scope.index("M"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["T"], ["W"], ["T", "int64"], ["T", "W", "int64"]],
        outer=[_b, _m, _n],
        inner=[_k],
        loads=[
            scope.at("a", _b, _m, _k), scope.at("b", _b, _k, _n), scope.at("a_zero_point", _b, _m, 0),
            scope.at("columns", _b, _n), scope.at("b_zero_point", _b, 0, _n), scope.at("rows", _b, _m),
        ],
        stores=[scope.at("y", _b, _m, _n)],
    )
    return scope.result("y", _y_shape)


def reference(a: Any, b: Any, a_zero_point: Any, b_zero_point: Any) -> Any:
    import numpy as np

    from .._references.products import centred

    return np.matmul(centred(a, a_zero_point, -2), centred(b, b_zero_point, -1)).astype(np.int32)
