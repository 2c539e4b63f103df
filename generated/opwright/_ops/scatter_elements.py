# Generated from indexing/scatter_elements.yaml by templates/op.py.j2. Do not edit.
"""ScatterElements: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterElements",
    function="scatter_elements",
    family="indexing",
    doc=(
        "A copy of `x` in which each element of `updates` goes to its own place, but along `axis` to the "
        "position in `indices`. A negative index counts from the end. With no reduction, the last update of "
        "an element wins."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("updates", "T", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int8", "int32", "int64", "uint8", "bool"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis of `x` that `indices` count along."),
        Attr(
            name="reduction",
            type="string",
            default="none",
            choices=("none", "add", "mul", "max", "min", "mean"),
            doc="As for ScatterNdReduce.",
        ),
    ),
    formula=(
        'at[a, i, b] = inside(wrap(indices[a, i, b], K), K)\n'
        'replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])\n'
        'total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])\n'
        'count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)\n'
        'average[a, k, b] = div(total[a, k, b], count[a, k, b]) if is_real else total[a, k, b] // count[a, '
        'k, b]\n'
        'product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])\n'
        'highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])\n'
        'lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])\n'
        'y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add"\n'
        '              else product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == '
        '"max"\n'
        '              else lowest[a, k, b] if reduction == "min" else average[a, k, b])'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1, 2, 3]], "indices": [[-1, 0, 2]], "updates": [[7, 8, 9]], "axis": 1, "y": [[8, 2, 9]]},
        {
            "x": [[1, 2, 3]], "indices": [[-1, 0, 2]], "updates": [[7, 8, 9]], "axis": 1, "reduction": "add",
            "y": [[9, 2, 19]],
        },
        {
            "x": [[1, 2, 3]], "indices": [[-1, 0, 2]], "updates": [[7, 0, 9]], "axis": 1, "reduction": "max",
            "y": [[1, 2, 9]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_at",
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
                        Call("select", (
                            Call("both", (
                                Call("less", (Local("indices"), Number(0, "int64"))),
                                Call("greater_equal", (Local("indices"), Call("negative", (Local("K"),)))),
                            )),
                            Call("add", (Local("indices"), Local("K"))),
                            Local("indices"),
                        )),
                        Local("K"),
                    ),
                    "int64",
                ),
            ),
            (Local("at"),),
        ),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_replaced_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_replaced",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("replaced_length", "int64"), Scalar("replaced_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("replaced (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_total_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_total",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("total_length", "int64"), Scalar("total_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("total (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_count_sum_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_count_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("count_sum_length", "int64"), Scalar("count_sum_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("count_sum (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_average",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=29,
        body=Body(
            (
                Let("count_sum", Load(0), "int64"),
                Let("count", Call("add", (Number(1, "int64"), Local("count_sum"))), "int64"),
                Let("total", Load(1), "T_widest"),
                Let("total_as_T_int64_widest", Convert(Local("total"), "T_int64_widest"), "T_int64_widest"),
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
            ),
            (Local("average"),),
            types=("real", "T_widest", "T_int64_widest"),
            flags=("is_real",),
        ),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_product_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_product",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("product_length", "int64"), Scalar("product_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("product (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_highest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("highest (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_lowest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("lowest (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="scatter_elements",
        name="scatter_elements_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("replaced", Load(0), "T"),
                Let("total", Load(1), "T_widest"),
                Let("product_2", Load(2), "T_widest"),
                Let("highest", Load(3), "T"),
                Let("lowest", Load(4), "T"),
                Let("average", Load(5), "T_int64_widest"),
            ),
            (
                Choose(
                    "reduction_is_none",
                    Convert(Local("replaced"), "T_int64_widest"),
                    Choose(
                        "reduction_is_add",
                        Convert(Local("total"), "T_int64_widest"),
                        Choose(
                            "reduction_is_mul",
                            Convert(Local("product_2"), "T_int64_widest"),
                            Choose(
                                "reduction_is_max",
                                Convert(Local("highest"), "T_int64_widest"),
                                Choose(
                                    "reduction_is_min",
                                    Convert(Local("lowest"), "T_int64_widest"),
                                    Local("average"),
                                ),
                            ),
                        ),
                    ),
                ),
            ),
            types=("real", "T", "T_int64_widest", "T_widest"),
            flags=(
                "reduction_is_min", "reduction_is_max", "reduction_is_mul", "reduction_is_add",
                "reduction_is_none",
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, indices: Any, updates: Any, axis: Any, reduction: Any, out_quant: Any) -> Any:
    if x.dtype == "bool" and reduction in ["add", "mean"]:
        helpers.fail(f"reduction is {reduction}, but bool takes none, mul, max or min")
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    I = scope.pick("I", "indices", indices, axis, "axis")
    [A, I, B] = scope.bind("indices", indices)
    [A, I, B] = scope.bind("updates", updates)
    is_real = x.dtype in ["float16", "bfloat16", "float32", "float64"]
    scope.output("y", out_quant)

    # at[a, i, b] = inside(wrap(indices[a, i, b], K), K)
    scope.temporary("at", ["int64"], "A", "I", "B")
    _a, _i, _b = scope.indices("A"), scope.index("I"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_a, _i, _b],
        loads=[scope.at("indices", _a, _i, _b)],
        stores=[scope.at("at", _a, _i, _b)],
        scalars=[K],
    )

    # replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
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

    # replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    if reduction == "none":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
        scope.compute(
            _STAGES[2],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("replaced", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("replaced", 1), scope.stride("replaced", 1)],
        )

    # total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    scope.temporary("total", ["T", "widest"], "A", "K", "B")
    if reduction != "none":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[3],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("total", _a, _k, _b)],
        )

    # total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    if reduction != "none":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
        scope.compute(
            _STAGES[4],
            types=[["real"], ["T"], ["T", "widest"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("total", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("total", 1), scope.stride("total", 1)],
        )

    # count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
    scope.temporary("count_sum", ["int64"], "A", "K", "B")
    if (
        reduction != "none"
        and reduction != "add"
        and reduction != "mul"
        and reduction != "max"
        and reduction != "min"
    ):
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[5],
            types=[["real"], ["uint8"]],
            outer=[_a, _k, _b],
            stores=[scope.at("count_sum", _a, _k, _b)],
        )

    # count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
    if (
        reduction != "none"
        and reduction != "add"
        and reduction != "mul"
        and reduction != "max"
        and reduction != "min"
    ):
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
        scope.compute(
            _STAGES[6],
            types=[["real"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _a, _i, _b)],
            stores=[scope.at("count_sum", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("count_sum", 1), scope.stride("count_sum", 1)],
        )

    # count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
    # average[a, k, b] = div(total[a, k, b], count[a, k, b]) if is_real else total[a, k, b] // count[a, k, b]
    scope.temporary("average", ["T", "int64", "widest"], "A", "K", "B")
    if (
        reduction != "none"
        and reduction != "add"
        and reduction != "mul"
        and reduction != "max"
        and reduction != "min"
    ):
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[7],
            types=[["real"], ["T", "widest"], ["T", "int64", "widest"]],
            outer=[_a, _k, _b],
            loads=[scope.at("count_sum", _a, _k, _b), scope.at("total", _a, _k, _b)],
            stores=[scope.at("average", _a, _k, _b)],
            flags=[is_real],
        )

    # product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    scope.temporary("product", ["T", "widest"], "A", "K", "B")
    if reduction != "none" and reduction != "add" and reduction == "mul":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[8],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("product", _a, _k, _b)],
        )

    # product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    if reduction != "none" and reduction != "add" and reduction == "mul":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
        scope.compute(
            _STAGES[9],
            types=[["real"], ["T"], ["T", "widest"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("product", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("product", 1), scope.stride("product", 1)],
        )

    # highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    scope.temporary("highest", ["T"], "A", "K", "B")
    if reduction != "none" and reduction != "add" and reduction != "mul" and reduction == "max":
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[10],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("highest", _a, _k, _b)],
        )

    # highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    if reduction != "none" and reduction != "add" and reduction != "mul" and reduction == "max":
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
        scope.compute(
            _STAGES[11],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("highest", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("highest", 1), scope.stride("highest", 1)],
        )

    # lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    scope.temporary("lowest", ["T"], "A", "K", "B")
    if (
        reduction != "none"
        and reduction != "add"
        and reduction != "mul"
        and reduction != "max"
        and reduction == "min"
    ):
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[12],
            types=[["real"], ["T"]],
            outer=[_a, _k, _b],
            loads=[scope.at("x", _a, _k, _b)],
            stores=[scope.at("lowest", _a, _k, _b)],
        )

    # lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    if (
        reduction != "none"
        and reduction != "add"
        and reduction != "mul"
        and reduction != "max"
        and reduction == "min"
    ):
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
        scope.compute(
            _STAGES[13],
            types=[["real"], ["T"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
            stores=[scope.at("lowest", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("lowest", 1), scope.stride("lowest", 1)],
        )

    # y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add" else
    #     product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == "max" else lowest[a, k,
    #     b] if reduction == "min" else average[a, k, b])
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[14],
        types=[["real"], ["T"], ["T", "int64", "widest"], ["T", "widest"]],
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
            if reduction != "none"
            and reduction != "add"
            and reduction != "mul"
            and reduction != "max"
            and reduction == "min"
            else scope.unused("lowest"),
            scope.at("average", _a, _k, _b)
            if reduction != "none"
            and reduction != "add"
            and reduction != "mul"
            and reduction != "max"
            and reduction != "min"
            else scope.unused("average"),
        ],
        stores=[scope.at("y", _a, _k, _b)],
        flags=[
            reduction == "min"
            if reduction != "none" and reduction != "add" and reduction != "mul" and reduction != "max"
            else False,
            reduction == "max"
            if reduction != "none" and reduction != "add" and reduction != "mul"
            else False,
            reduction == "mul" if reduction != "none" and reduction != "add" else False,
            reduction == "add" if reduction != "none" else False,
            reduction == "none",
        ],
    )
    return scope.result("y")


def reference(x: Any, indices: Any, updates: Any, axis: Any, reduction: Any) -> Any:
    from .._references.places import reduced_into, whole_coordinates

    return reduced_into(x, whole_coordinates(indices, axis), updates, reduction)
