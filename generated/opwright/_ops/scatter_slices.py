# Generated from indexing/scatter_slices.yaml by templates/op.py.j2. Do not edit.
"""ScatterSlices: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, ScatterHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterSlices",
    function="scatter_slices",
    family="indexing",
    doc=(
        "A copy of `x` whose slices at `indices` along an axis are combined with `updates`: the reverse of "
        "`GatherV2`. With no reduction, the last update of a slice wins."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor(
            "updates", "T", dims=(Dim(("A",), group=True), Dim(("I",), group=True), Dim(("B",), group=True)),
        ),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis of `x` that `indices` count along."),
        Attr(
            name="reduction",
            type="string",
            default="none",
            choices=("none", "add", "mul", "max", "min"),
            doc="How a slice and its updates combine.",
        ),
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    formula=(
        'at[i] = inside(wrap(indices[i], K) if wraps else indices[i], K)\n'
        'replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])\n'
        'total[a, k, b] = sum((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])\n'
        'product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])\n'
        'highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])\n'
        'lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])\n'
        'y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add"\n'
        '              else product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == '
        '"max" else lowest[a, k, b])'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1, 2], [3, 4]], "indices": [-1, 1], "updates": [[5, 6], [7, 8]], "y": [[1, 2], [7, 8]]},
        {
            "x": [[1, 2], [3, 4]], "indices": [0, 0], "updates": [[5, 6], [7, 8]], "axis": 1,
            "reduction": "add", "y": [[12, 2], [18, 4]],
        },
        {
            "x": [1, 2, 3], "indices": [[2], [0]], "updates": [[9], [0]], "reduction": "max", "wraps": False,
            "y": [1, 2, 9],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_at",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("K", "int64"),),
        cost=6,
        checks=("an axis (indexed by indices)",),
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let(
                    "at",
                    Inside(
                        0,
                        Choose(
                            "wraps",
                            Call("select", (
                                Call("both", (
                                    Call("less", (Local("indices"), Number(0, "int64"))),
                                    Call("greater_equal", (
                                        Local("indices"), Call("negative", (Local("K"),)),
                                    )),
                                )),
                                Call("add", (Local("indices"), Local("K"))),
                                Local("indices"),
                            )),
                            Local("indices"),
                        ),
                        Local("K"),
                    ),
                    "int64",
                ),
            ),
            (Local("at"),),
            flags=("wraps",),
        ),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_replaced_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_replaced",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("replaced_length", "int64"), Scalar("replaced_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("replaced (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_total_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_total",
        schedules={
            "cpu": {
                "scatter": ScatterHints(places=0, values=1, length=0, stride=1), "nest": NestHints(passes=1),
            },
            "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("total_length", "int64"), Scalar("total_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("total (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_product_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_product",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("product_length", "int64"), Scalar("product_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("product (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_highest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("highest (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_lowest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("lowest (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_slices",
        name="scatter_slices_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("replaced", Load(0), "T"), Let("total", Load(1), "T"), Let("product_2", Load(2), "T"),
                Let("highest", Load(3), "T"), Let("lowest", Load(4), "T"),
            ),
            (
                Choose(
                    "reduction_is_none",
                    Local("replaced"),
                    Choose(
                        "reduction_is_add",
                        Local("total"),
                        Choose(
                            "reduction_is_mul",
                            Local("product_2"),
                            Choose("reduction_is_max", Local("highest"), Local("lowest")),
                        ),
                    ),
                ),
            ),
            types=("real", "T"),
            flags=("reduction_is_max", "reduction_is_mul", "reduction_is_add", "reduction_is_none"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, indices: Any, updates: Any, axis: Any, reduction: Any, wraps: Any, out_quant: Any,
) -> Any:
    [I] = scope.bind("indices", indices)
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    [A, I, B] = scope.bind("updates", updates)
    scope.output("y", out_quant)

    # at[i] = inside(wrap(indices[i], K) if wraps else indices[i], K)
    scope.temporary("at", ["int64"], "I")
    _i = scope.indices("I")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_i], loads=[scope.at("indices", _i)],
        stores=[scope.at("at", _i)], scalars=[K], flags=[wraps],
    )

    # replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    scope.temporary("replaced", ["T"], "A", "K", "B")
    if reduction == "none":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[1],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("replaced", _a, _k, _b)],
        )

    # replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    if reduction == "none":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[2],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _i), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("replaced", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("replaced", 1), scope.stride("replaced", 1)],
        )

    # total[a, k, b] = sum((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    scope.temporary("total", ["T"], "A", "K", "B")
    if reduction != "none" and reduction == "add":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[3],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("total", _a, _k, _b)],
        )

    # total[a, k, b] = sum((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    if reduction != "none" and reduction == "add":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[4],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _i), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("total", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("total", 1), scope.stride("total", 1)],
        )

    # product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    scope.temporary("product", ["T"], "A", "K", "B")
    if reduction != "none" and reduction != "add" and reduction == "mul":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[5],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("product", _a, _k, _b)],
        )

    # product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    if reduction != "none" and reduction != "add" and reduction == "mul":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[6],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _i), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("product", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("product", 1), scope.stride("product", 1)],
        )

    # highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    scope.temporary("highest", ["T"], "A", "K", "B")
    if reduction != "none" and reduction != "add" and reduction != "mul" and reduction == "max":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[7],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("highest", _a, _k, _b)],
        )

    # highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    if reduction != "none" and reduction != "add" and reduction != "mul" and reduction == "max":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[8],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _i), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("highest", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("highest", 1), scope.stride("highest", 1)],
        )

    # lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    scope.temporary("lowest", ["T"], "A", "K", "B")
    if reduction != "none" and reduction != "add" and reduction != "mul" and reduction != "max":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[9],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("lowest", _a, _k, _b)],
        )

    # lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
    if reduction != "none" and reduction != "add" and reduction != "mul" and reduction != "max":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[10],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _i), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("lowest", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("lowest", 1), scope.stride("lowest", 1)],
        )

    # y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add" else
    #     product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == "max" else lowest[a, k,
    #     b])
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[11],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[
            scope.at("replaced", _a, _k, _b) if reduction == "none" else scope.unused("replaced"),
            scope.at("total", _a, _k, _b)
            if reduction != "none" and reduction == "add"
            else scope.unused("total"),
            scope.at("product", _a, _k, _b)
            if reduction != "none" and reduction != "add" and reduction == "mul"
            else scope.unused("product"),
            scope.at("highest", _a, _k, _b)
            if reduction != "none" and reduction != "add" and reduction != "mul" and reduction == "max"
            else scope.unused("highest"),
            scope.at("lowest", _a, _k, _b)
            if reduction != "none" and reduction != "add" and reduction != "mul" and reduction != "max"
            else scope.unused("lowest"),
        ],
        stores=[scope.at("y", _a, _k, _b)],
        flags=[
            reduction == "max"
            if reduction != "none" and reduction != "add" and reduction != "mul"
            else False,
            reduction == "mul" if reduction != "none" and reduction != "add" else False,
            reduction == "add" if reduction != "none" else False,
            reduction == "none",
        ],
    )
    return scope.result("y")


def reference(x: Any, indices: Any, updates: Any, axis: Any, reduction: Any, wraps: Any) -> Any:
    from .._references.places import reduced_along

    return reduced_along(x, indices, updates, axis % x.ndim, reduction)
