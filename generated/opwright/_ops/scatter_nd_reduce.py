# Generated from indexing/scatter_nd_reduce.yaml by templates/op.py.j2. Do not edit.
"""ScatterNdReduce: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterNdReduce",
    function="scatter_nd_reduce",
    family="indexing",
    doc="A copy of `x`, combined with `updates` at the coordinates along the last axis of `indices`.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor("updates", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="reduction",
            type="string",
            choices=("add", "mul", "max", "min", "mean"),
            doc="A mean counts the element of `x` too, and rounds integers down.",
        ),
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    formula=(
        'total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])\n'
        'product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])\n'
        'highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])\n'
        'lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])\n'
        'count[k] = 1 + sum(1 for i in I if indices[i] == k)\n'
        'average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]\n'
        'y[k, b] = (product[k, b] if reduction == "mul" else highest[k, b] if reduction == "max" else '
        'lowest[k, b] if reduction == "min"\n'
        '           else total[k, b] if reduction == "add" else average[k, b])'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [1, 2, 3], "indices": [[2], [0], [2]], "updates": [2, 8, 4], "reduction": "mul",
            "y": [8, 2, 24],
        },
        {
            "x": [1, 2, 3], "indices": [[2], [0], [2]], "updates": [2, 8, 4], "reduction": "min",
            "y": [1, 2, 2],
        },
        {
            "T": "int32", "x": [-2, 2], "indices": [[0], [0]], "updates": [-3, -3], "reduction": "mean",
            "y": [-3, 2],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_total_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_total",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("total_length", "int64"), Scalar("total_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("total (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_product_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_product",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("product_length", "int64"), Scalar("product_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("product (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_highest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("highest (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_lowest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("lowest (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_count_sum_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_count_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("count_sum_length", "int64"), Scalar("count_sum_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("count_sum (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_count",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("count_sum", Load(0), "int64"),
                Let("count", Call("add", (Number(1, "int64"), Local("count_sum"))), "int64"),
            ),
            (Local("count"),),
        ),
    ),
    Stage(
        package="opwright",
        module="scatter_nd_reduce",
        name="scatter_nd_reduce_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=28,
        body=Body(
            (
                Let("total", Load(0), "T_widest"),
                Let("total_as_T_int64_widest", Convert(Local("total"), "T_int64_widest"), "T_int64_widest"),
                Let("count", Load(1), "int64"),
                Let("count_as_T_int64_widest", Convert(Local("count"), "T_int64_widest"), "T_int64_widest"),
                Let(
                    "average",
                    Choose(
                        "is_real",
                        Call("div", (Local("total_as_T_int64_widest"), Local("count_as_T_int64_widest"))),
                        Call("floor_divide", (
                            Local("total_as_T_int64_widest"), Local("count_as_T_int64_widest"),
                        )),
                    ),
                    "T_int64_widest",
                ),
                Let("product_2", Load(2), "T_widest"),
                Let("highest", Load(3), "T"),
                Let("lowest", Load(4), "T"),
            ),
            (
                Choose(
                    "reduction_is_mul",
                    Convert(Local("product_2"), "T_int64_widest"),
                    Choose(
                        "reduction_is_max",
                        Convert(Local("highest"), "T_int64_widest"),
                        Choose(
                            "reduction_is_min",
                            Convert(Local("lowest"), "T_int64_widest"),
                            Choose("reduction_is_add", Local("total_as_T_int64_widest"), Local("average")),
                        ),
                    ),
                ),
            ),
            types=("real", "T_widest", "T_int64_widest", "T"),
            flags=("is_real", "reduction_is_add", "reduction_is_min", "reduction_is_max", "reduction_is_mul"),
        ),
    ),
]


def plan(scope: Scope, x: Any, indices: Any, updates: Any, reduction: Any, wraps: Any, out_quant: Any) -> Any:
    planner = scope.planner
    _y_shape = x.shape
    indexed, merged = helpers.indexed_axes(x.shape, indices, 0, updates)
    x = x and planner.reshaped(x, merged)
    [K, B] = scope.bind("x", x)
    [I, B] = scope.bind("updates", updates)
    indices = planner.call("RavelIndex", indices, shape=indexed, wraps=wraps)
    [I] = scope.bind("indices", indices)
    is_real = x.dtype in ["float16", "bfloat16", "float32", "float64"]
    scope.output("y", out_quant, dense=True)

    # total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("total", ["T", "widest"], "K", "B")
    if reduction != "mul" and reduction != "max" and reduction != "min":
        _k, _b = scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[0], types=[["real"], ["T"]], outer=[_k, _b], loads=[scope.at("x", _k, _b)],
            stores=[scope.at("total", _k, _b)],
        )

    # total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
    if reduction != "mul" and reduction != "max" and reduction != "min":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[1],
            types=[["real"], ["T"], ["T", "widest"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
            stores=[scope.at("total", None, _b, depends=(0,))],
            scalars=[scope.extent("total", 0), scope.stride("total", 0)],
        )

    # product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("product", ["T", "widest"], "K", "B")
    if reduction == "mul":
        _k, _b = scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[2], types=[["real"], ["T"]], outer=[_k, _b], loads=[scope.at("x", _k, _b)],
            stores=[scope.at("product", _k, _b)],
        )

    # product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
    if reduction == "mul":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[3],
            types=[["real"], ["T"], ["T", "widest"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
            stores=[scope.at("product", None, _b, depends=(0,))],
            scalars=[scope.extent("product", 0), scope.stride("product", 0)],
        )

    # highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("highest", ["T"], "K", "B")
    if reduction != "mul" and reduction == "max":
        _k, _b = scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[4], types=[["real"], ["T"]], outer=[_k, _b], loads=[scope.at("x", _k, _b)],
            stores=[scope.at("highest", _k, _b)],
        )

    # highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
    if reduction != "mul" and reduction == "max":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[5],
            types=[["real"], ["T"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
            stores=[scope.at("highest", None, _b, depends=(0,))],
            scalars=[scope.extent("highest", 0), scope.stride("highest", 0)],
        )

    # lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("lowest", ["T"], "K", "B")
    if reduction != "mul" and reduction != "max" and reduction == "min":
        _k, _b = scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[6], types=[["real"], ["T"]], outer=[_k, _b], loads=[scope.at("x", _k, _b)],
            stores=[scope.at("lowest", _k, _b)],
        )

    # lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
    if reduction != "mul" and reduction != "max" and reduction == "min":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[7],
            types=[["real"], ["T"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
            stores=[scope.at("lowest", None, _b, depends=(0,))],
            scalars=[scope.extent("lowest", 0), scope.stride("lowest", 0)],
        )

    # count[k] = 1 + sum(1 for i in I if indices[i] == k)
    scope.temporary("count_sum", ["int64"], "K")
    if reduction != "mul" and reduction != "max" and reduction != "min" and reduction != "add":
        _k = scope.index("K")
        scope.compute(_STAGES[8], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("count_sum", _k)])

    # count[k] = 1 + sum(1 for i in I if indices[i] == k)
    if reduction != "mul" and reduction != "max" and reduction != "min" and reduction != "add":
        _i = scope.indices("I")
        scope.compute(
            _STAGES[9],
            types=[["real"]],
            outer=[],
            inner=[_i],
            loads=[scope.at("indices", _i)],
            stores=[scope.at("count_sum", None, depends=(0,))],
            scalars=[scope.extent("count_sum", 0), scope.stride("count_sum", 0)],
        )

    # count[k] = 1 + sum(1 for i in I if indices[i] == k)
    scope.temporary("count", ["int64"], "K")
    if reduction != "mul" and reduction != "max" and reduction != "min" and reduction != "add":
        _k = scope.index("K")
        scope.compute(
            _STAGES[10], types=[["real"]], outer=[_k], loads=[scope.at("count_sum", _k)],
            stores=[scope.at("count", _k)],
        )

    # average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
    # y[k, b] = (product[k, b] if reduction == "mul" else highest[k, b] if reduction == "max" else lowest[k,
    #     b] if reduction == "min" else total[k, b] if reduction == "add" else average[k, b])
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[11],
        types=[["real"], ["T", "widest"], ["T", "int64", "widest"], ["T"]],
        outer=[_k, _b],
        loads=[
            scope.at("total", _k, _b)
            if reduction != "mul" and reduction != "max" and reduction != "min"
            else scope.unused("total"),
            scope.at("count", _k)
            if reduction != "mul" and reduction != "max" and reduction != "min" and reduction != "add"
            else scope.unused("count"),
            scope.at("product", _k, _b) if reduction == "mul" else scope.unused("product"),
            scope.at("highest", _k, _b)
            if reduction != "mul" and reduction == "max"
            else scope.unused("highest"),
            scope.at("lowest", _k, _b)
            if reduction != "mul" and reduction != "max" and reduction == "min"
            else scope.unused("lowest"),
        ],
        stores=[scope.at("y", _k, _b)],
        flags=[
            is_real
            if reduction != "mul" and reduction != "max" and reduction != "min" and reduction != "add"
            else False,
            reduction == "add" if reduction != "mul" and reduction != "max" and reduction != "min" else False,
            reduction == "min" if reduction != "mul" and reduction != "max" else False,
            reduction == "max" if reduction != "mul" else False,
            reduction == "mul",
        ],
    )
    return scope.result("y", _y_shape)


def reference(x: Any, indices: Any, updates: Any, reduction: Any, wraps: Any) -> Any:
    from .._references.places import reduced_into

    return reduced_into(x, indices, updates, reduction)
