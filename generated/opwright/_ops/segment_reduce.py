# Generated from reduction/segment_reduce.yaml by templates/op.py.j2. Do not edit.
"""SegmentReduce: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SegmentReduce",
    function="segment_reduce",
    family="reduction",
    doc=(
        "Reduce the slices of `x` that share an id. `ids` covers the first axes of `x`, in any order of "
        "values, and a slice whose id is no segment's is left out. An empty segment has the result of an "
        "empty reduction."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("ids", "index", dims=(Dim(("I",), group=True),)),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("S",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="segments", type="int", min=0, doc="The number of segments."),
        Attr(
            name="reduction",
            type="string",
            default="sum",
            choices=("sum", "prod", "max", "min"),
            doc="How a segment's slices combine.",
        ),
    ),
    formula=(
        'total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)\n'
        'product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)\n'
        'highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)\n'
        'lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)\n'
        'y[s, b] = (total[s, b] if reduction == "sum" else product[s, b] if reduction == "prod"\n'
        '           else highest[s, b] if reduction == "max" else lowest[s, b])'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1, 2], [3, 4], [5, 6]], "ids": [2, 0, 2], "segments": 3, "y": [[3, 4], [0, 0], [6, 8]]},
        {"x": [[1, 2], [3, 4]], "ids": [[0, -1], [0, 1]], "segments": 2, "reduction": "max", "y": [3, 4]},
        {"T": "int32", "x": [2, 3, 4], "ids": [1, 1, 5], "segments": 2, "reduction": "prod", "y": [1, 6]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_total_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_total",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("S", "int64"), Scalar("total_length", "int64"), Scalar("total_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("total (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_product_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(1, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_product",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("S", "int64"), Scalar("product_length", "int64"), Scalar("product_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("product (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_highest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Number(float("-inf"), "real"), "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("S", "int64"), Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("highest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_lowest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Number(float("inf"), "real"), "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("S", "int64"), Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("lowest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="segment_reduce",
        name="segment_reduce_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("total", Load(0), "T"), Let("product_2", Load(1), "T"), Let("highest", Load(2), "T"),
                Let("lowest", Load(3), "T"),
            ),
            (
                Choose(
                    "reduction_is_sum",
                    Local("total"),
                    Choose(
                        "reduction_is_prod",
                        Local("product_2"),
                        Choose("reduction_is_max", Local("highest"), Local("lowest")),
                    ),
                ),
            ),
            types=("real", "T"),
            flags=("reduction_is_max", "reduction_is_prod", "reduction_is_sum"),
        ),
    ),
]


def plan(scope: Scope, x: Any, ids: Any, segments: Any, reduction: Any, out_quant: Any) -> Any:
    S = scope.define_axis("S", segments)
    I = scope.pick("I", "x", x, range(ids.ndim), "axes")
    [I, B] = scope.bind("x", x)
    [I] = scope.bind("ids", ids)
    scope.output("y", out_quant)

    # total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("total", ["T"], "S", "B")
    if reduction == "sum":
        _s, _b = scope.index("S"), scope.indices("B")
        scope.compute(
            _STAGES[0], types=[["real"], ["uint8"]], outer=[_s, _b], stores=[scope.at("total", _s, _b)],
        )

    # total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    if reduction == "sum":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[1],
            types=[["real"], ["T"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
            stores=[scope.at("total", None, _b, depends=(0,))],
            scalars=[S, scope.extent("total", 0), scope.stride("total", 0)],
        )

    # product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("product", ["T"], "S", "B")
    if reduction != "sum" and reduction == "prod":
        _s, _b = scope.index("S"), scope.indices("B")
        scope.compute(
            _STAGES[2], types=[["real"], ["uint8"]], outer=[_s, _b], stores=[scope.at("product", _s, _b)],
        )

    # product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    if reduction != "sum" and reduction == "prod":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[3],
            types=[["real"], ["T"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
            stores=[scope.at("product", None, _b, depends=(0,))],
            scalars=[S, scope.extent("product", 0), scope.stride("product", 0)],
        )

    # highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("highest", ["T"], "S", "B")
    if reduction != "sum" and reduction != "prod" and reduction == "max":
        _s, _b = scope.index("S"), scope.indices("B")
        scope.compute(
            _STAGES[4], types=[["real"], ["T"]], outer=[_s, _b], stores=[scope.at("highest", _s, _b)],
        )

    # highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    if reduction != "sum" and reduction != "prod" and reduction == "max":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[5],
            types=[["real"], ["T"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
            stores=[scope.at("highest", None, _b, depends=(0,))],
            scalars=[S, scope.extent("highest", 0), scope.stride("highest", 0)],
        )

    # lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("lowest", ["T"], "S", "B")
    if reduction != "sum" and reduction != "prod" and reduction != "max":
        _s, _b = scope.index("S"), scope.indices("B")
        scope.compute(
            _STAGES[6], types=[["real"], ["T"]], outer=[_s, _b], stores=[scope.at("lowest", _s, _b)],
        )

    # lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    if reduction != "sum" and reduction != "prod" and reduction != "max":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[7],
            types=[["real"], ["T"]],
            outer=[_b],
            inner=[_i],
            loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
            stores=[scope.at("lowest", None, _b, depends=(0,))],
            scalars=[S, scope.extent("lowest", 0), scope.stride("lowest", 0)],
        )

    # y[s, b] = (total[s, b] if reduction == "sum" else product[s, b] if reduction == "prod" else highest[s,
    #     b] if reduction == "max" else lowest[s, b])
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[8],
        types=[["real"], ["T"]],
        outer=[_s, _b],
        loads=[
            scope.at("total", _s, _b) if reduction == "sum" else scope.unused("total"),
            scope.at("product", _s, _b)
            if reduction != "sum" and reduction == "prod"
            else scope.unused("product"),
            scope.at("highest", _s, _b)
            if reduction != "sum" and reduction != "prod" and reduction == "max"
            else scope.unused("highest"),
            scope.at("lowest", _s, _b)
            if reduction != "sum" and reduction != "prod" and reduction != "max"
            else scope.unused("lowest"),
        ],
        stores=[scope.at("y", _s, _b)],
        flags=[
            reduction == "max" if reduction != "sum" and reduction != "prod" else False,
            reduction == "prod" if reduction != "sum" else False,
            reduction == "sum",
        ],
    )
    return scope.result("y")


def reference(x: Any, ids: Any, segments: Any, reduction: Any) -> Any:
    from .._references.folds import over_segments

    return over_segments(x, ids, segments, reduction)
