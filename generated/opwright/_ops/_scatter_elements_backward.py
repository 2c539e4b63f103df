# Generated from indexing/scatter_elements.yaml by templates/op.py.j2. Do not edit.
"""ScatterElementsBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterElementsBackward",
    function="_scatter_elements_backward",
    family="indexing",
    doc="The gradients of ScatterElements's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("updates", "T", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("updates_grad", "T", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
    ),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "updates_grad": "updates"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_at",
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
        module="_scatter_elements_backward",
        name="scatter_elements_backward_count_sum_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_count_sum",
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
        module="_scatter_elements_backward",
        name="scatter_elements_backward_count",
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
        module="_scatter_elements_backward",
        name="scatter_elements_backward_highest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("highest (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_lowest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("lowest (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_lowest_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "lowest_grad",
                    Choose(
                        "reduction_is_none",
                        Number(0.0, "real"),
                        Choose(
                            "reduction_is_add",
                            Number(0.0, "real"),
                            Choose(
                                "reduction_is_mul",
                                Number(0.0, "real"),
                                Choose(
                                    "reduction_is_max",
                                    Number(0.0, "real"),
                                    Choose("reduction_is_min", Local("y_grad"), Number(0.0, "real")),
                                ),
                            ),
                        ),
                    ),
                    "real",
                ),
            ),
            (Local("lowest_grad"),),
            flags=(
                "reduction_is_min", "reduction_is_max", "reduction_is_mul", "reduction_is_add",
                "reduction_is_none",
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_lowest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"), Let("lowest", Load(1), "T")),
            (
                Call("select", (
                    Call("equal", (Local("x"), Local("lowest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_lowest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("lowest_winner_length", "int64"),
            Scalar("lowest_winner_stride", "int64"),
            Scalar("K", "int64"),
            Scalar("lowest_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(1,),
        checks=("lowest_winner (indexed by at)", "lowest (indexed by at)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_highest_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "highest_grad",
                    Choose(
                        "reduction_is_none",
                        Number(0.0, "real"),
                        Choose(
                            "reduction_is_add",
                            Number(0.0, "real"),
                            Choose(
                                "reduction_is_mul",
                                Number(0.0, "real"),
                                Choose("reduction_is_max", Local("y_grad"), Number(0.0, "real")),
                            ),
                        ),
                    ),
                    "real",
                ),
            ),
            (Local("highest_grad"),),
            flags=("reduction_is_max", "reduction_is_mul", "reduction_is_add", "reduction_is_none"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_highest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"), Let("highest", Load(1), "T")),
            (
                Call("select", (
                    Call("equal", (Local("x"), Local("highest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_highest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("highest_winner_length", "int64"),
            Scalar("highest_winner_stride", "int64"),
            Scalar("K", "int64"),
            Scalar("highest_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(1,),
        checks=("highest_winner (indexed by at)", "highest (indexed by at)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_product_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "product_grad",
                    Choose(
                        "reduction_is_none",
                        Number(0.0, "real"),
                        Choose(
                            "reduction_is_add",
                            Number(0.0, "real"),
                            Choose("reduction_is_mul", Local("y_grad"), Number(0.0, "real")),
                        ),
                    ),
                    "real",
                ),
            ),
            (Local("product_grad"),),
            flags=("reduction_is_mul", "reduction_is_add", "reduction_is_none"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_product_zeros_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x", Load(0), "T"),),
            (Convert(Call("equal", (Local("x"), Number(0, "T"))), "real"),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_product_zeros",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("product_zeros_length", "int64"), Scalar("product_zeros_stride", "int64")),
        cost=2,
        scatters=True,
        target_strides=(1,),
        checks=("product_zeros (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_product_rest_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"),),
            (Call("select", (Call("not_equal", (Local("x"), Number(0, "T"))), Local("x"), Number(1, "T"))),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_product_rest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("product_rest_length", "int64"), Scalar("product_rest_stride", "int64")),
        cost=3,
        scatters=True,
        target_strides=(1,),
        checks=("product_rest (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_replaced_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=9,
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_replaced_winner_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(-1, "int64"),)),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_replaced_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("replaced_winner_length", "int64"), Scalar("replaced_winner_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("replaced_winner (indexed by at)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=27,
        body=Body(
            (
                Let("lowest_winner", Load(0), "int64"),
                Let("lowest_grad", Load(1), "real"),
                Let("highest_winner", Load(2), "int64"),
                Let("highest_grad", Load(3), "real"),
                Let("product_grad", Load(4), "real"),
                Let("product_zeros", Load(5), "real"),
                Let("x", Load(6), "T"),
                Let("product_rest", Load(7), "real"),
                Let(
                    "part",
                    Call("select", (
                        Call("equal", (
                            Local("product_zeros"),
                            Convert(Call("equal", (Local("x"), Number(0, "T"))), "real"),
                        )),
                        Call("divide", (
                            Local("product_rest"),
                            Convert(
                                Call("select", (
                                    Call("not_equal", (Local("x"), Number(0, "T"))),
                                    Local("x"),
                                    Number(1, "T"),
                                )),
                                "real",
                            ),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let("total_grad", Load(8), "real"),
                Let("replaced_winner", Load(9), "int64"),
                Let("replaced_grad", Load(10), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (
                            Call("add", (
                                Call("select", (
                                    Call("equal", (Local("lowest_winner"), Number(-1, "int64"))),
                                    Local("lowest_grad"),
                                    Number(0.0, "real"),
                                )),
                                Call("select", (
                                    Call("equal", (Local("highest_winner"), Number(-1, "int64"))),
                                    Local("highest_grad"),
                                    Number(0.0, "real"),
                                )),
                            )),
                            Call("multiply", (
                                Local("product_grad"),
                                Call("select", (
                                    Call("not_equal", (Local("product_grad"), Number(0.0, "real"))),
                                    Local("part"),
                                    Call("select", (
                                        Call("less", (
                                            Call("absolute", (Local("part"),)), Number(float("inf"), "real"),
                                        )),
                                        Local("part"),
                                        Number(0.0, "real"),
                                    )),
                                )),
                            )),
                        )),
                        Local("total_grad"),
                    )),
                    Call("select", (
                        Call("equal", (Local("replaced_winner"), Number(-1, "int64"))),
                        Local("replaced_grad"),
                        Number(0.0, "real"),
                    )),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_elements_backward",
        name="scatter_elements_backward_updates_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("K", "int64"),
            Scalar("lowest_winner_stride", "int64"),
            Scalar("lowest_grad_stride", "int64"),
            Scalar("highest_winner_stride", "int64"),
            Scalar("highest_grad_stride", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
            Scalar("total_grad_stride", "int64"),
            Scalar("replaced_winner_stride", "int64"),
            Scalar("replaced_grad_stride", "int64"),
        ),
        cost=37,
        checks=(
            "lowest (indexed by at)", "highest (indexed by at)", "product (indexed by at)",
            "total (indexed by at)", "replaced (indexed by at)",
        ),
        body=Body(
            (
                Let("at", Load(0), "int64"),
                Let("checked_index", Inside(0, Local("at"), Local("K")), "int64"),
                Let(
                    "lowest_winner",
                    Load(1, offset=Call("multiply", (Local("checked_index"), Local("lowest_winner_stride")))),
                    "int64",
                ),
                Let("i", Load(2), "int64"),
                Let(
                    "lowest_grad",
                    Load(3, offset=Call("multiply", (Local("checked_index"), Local("lowest_grad_stride")))),
                    "real",
                ),
                Let("checked_index_2", Inside(1, Local("at"), Local("K")), "int64"),
                Let(
                    "highest_winner",
                    Load(
                        4,
                        offset=Call("multiply", (Local("checked_index_2"), Local("highest_winner_stride"))),
                    ),
                    "int64",
                ),
                Let(
                    "highest_grad",
                    Load(
                        5, offset=Call("multiply", (Local("checked_index_2"), Local("highest_grad_stride"))),
                    ),
                    "real",
                ),
                Let("checked_index_3", Inside(2, Local("at"), Local("K")), "int64"),
                Let(
                    "product_grad",
                    Load(
                        6, offset=Call("multiply", (Local("checked_index_3"), Local("product_grad_stride"))),
                    ),
                    "real",
                ),
                Let(
                    "product_zeros",
                    Load(
                        7, offset=Call("multiply", (Local("checked_index_3"), Local("product_zeros_stride"))),
                    ),
                    "real",
                ),
                Let("updates", Load(8), "T"),
                Let(
                    "product_rest",
                    Load(
                        9, offset=Call("multiply", (Local("checked_index_3"), Local("product_rest_stride"))),
                    ),
                    "real",
                ),
                Let(
                    "part",
                    Call("select", (
                        Call("equal", (
                            Local("product_zeros"),
                            Convert(Call("equal", (Local("updates"), Number(0, "T"))), "real"),
                        )),
                        Call("divide", (
                            Local("product_rest"),
                            Convert(
                                Call("select", (
                                    Call("not_equal", (Local("updates"), Number(0, "T"))),
                                    Local("updates"),
                                    Number(1, "T"),
                                )),
                                "real",
                            ),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let(
                    "total_grad",
                    Load(
                        10,
                        offset=Call("multiply", (
                            Inside(3, Local("at"), Local("K")), Local("total_grad_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("checked_index_4", Inside(4, Local("at"), Local("K")), "int64"),
                Let(
                    "replaced_winner",
                    Load(
                        11,
                        offset=Call("multiply", (Local("checked_index_4"), Local("replaced_winner_stride"))),
                    ),
                    "int64",
                ),
                Let(
                    "replaced_grad",
                    Load(
                        12,
                        offset=Call("multiply", (Local("checked_index_4"), Local("replaced_grad_stride"))),
                    ),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (
                            Call("add", (
                                Call("select", (
                                    Call("equal", (Local("lowest_winner"), Local("i"))),
                                    Local("lowest_grad"),
                                    Number(0.0, "real"),
                                )),
                                Call("select", (
                                    Call("equal", (Local("highest_winner"), Local("i"))),
                                    Local("highest_grad"),
                                    Number(0.0, "real"),
                                )),
                            )),
                            Call("multiply", (
                                Local("product_grad"),
                                Call("select", (
                                    Call("not_equal", (Local("product_grad"), Number(0.0, "real"))),
                                    Local("part"),
                                    Call("select", (
                                        Call("less", (
                                            Call("absolute", (Local("part"),)), Number(float("inf"), "real"),
                                        )),
                                        Local("part"),
                                        Number(0.0, "real"),
                                    )),
                                )),
                            )),
                        )),
                        Local("total_grad"),
                    )),
                    Call("select", (
                        Call("equal", (Local("replaced_winner"), Local("i"))),
                        Local("replaced_grad"),
                        Number(0.0, "real"),
                    )),
                )),
            ),
            types=("real", "T"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, indices: Any, updates: Any, y_grad: Any, axis: Any, reduction: Any, out_quant: Any,
) -> Any:
    if x.dtype == "bool" and reduction in ["add", "mean"]:
        helpers.fail(f"reduction is {reduction}, but bool takes none, mul, max or min")
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    I = scope.pick("I", "indices", indices, axis, "axis")
    [A, I, B] = scope.bind("indices", indices)
    [A, I, B] = scope.bind("updates", updates)
    is_real = x.dtype in ["float16", "bfloat16", "float32", "float64"]
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("updates_grad", out_quant)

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

    # count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
    scope.temporary("count_sum", ["int64"], "A", "K", "B")
    if is_real:
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[1],
            types=[["real"], ["uint8"]],
            outer=[_a, _k, _b],
            stores=[scope.at("count_sum", _a, _k, _b)],
        )

    # count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
    if is_real:
        _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
        scope.compute(
            _STAGES[2],
            types=[["real"]],
            outer=[_a, _b],
            inner=[_i],
            loads=[scope.at("at", _a, _i, _b)],
            stores=[scope.at("count_sum", _a, None, _b, depends=(0,))],
            scalars=[scope.extent("count_sum", 1), scope.stride("count_sum", 1)],
        )

    # count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
    scope.temporary("count", ["int64"], "A", "K", "B")
    if is_real:
        _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[3],
            types=[["real"]],
            outer=[_a, _k, _b],
            loads=[scope.at("count_sum", _a, _k, _b)],
            stores=[scope.at("count", _a, _k, _b)],
        )

    # highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    scope.temporary("highest", ["T"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[4],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[scope.at("x", _a, _k, _b)],
        stores=[scope.at("highest", _a, _k, _b)],
    )

    # highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[5],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
        stores=[scope.at("highest", _a, None, _b, depends=(0,))],
        scalars=[scope.extent("highest", 1), scope.stride("highest", 1)],
    )

    # lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    scope.temporary("lowest", ["T"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[scope.at("x", _a, _k, _b)],
        stores=[scope.at("lowest", _a, _k, _b)],
    )

    # lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[7],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
        stores=[scope.at("lowest", _a, None, _b, depends=(0,))],
        scalars=[scope.extent("lowest", 1), scope.stride("lowest", 1)],
    )

    # the gradient through lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("lowest_grad", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_a, _k, _b],
        loads=[
            scope.at("y_grad", _a, _k, _b)
            if reduction != "none"
            and reduction != "add"
            and reduction != "mul"
            and reduction != "max"
            and reduction == "min"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("lowest_grad", _a, _k, _b)],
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

    # the gradient through lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("lowest_winner", ["int64"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[9],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[scope.at("x", _a, _k, _b), scope.at("lowest", _a, _k, _b)],
        stores=[scope.at("lowest_winner", _a, _k, _b)],
    )

    # the gradient through lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[10],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[
            scope.at("at", _a, _i, _b),
            scope.at("updates", _a, _i, _b),
            scope.at("lowest", _a, None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("lowest_winner", _a, None, _b, depends=(0,))],
        scalars=[
            scope.extent("lowest_winner", 1), scope.stride("lowest_winner", 1), K, scope.stride("lowest", 1),
        ],
    )

    # the gradient through highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("highest_grad", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_a, _k, _b],
        loads=[
            scope.at("y_grad", _a, _k, _b)
            if reduction != "none" and reduction != "add" and reduction != "mul" and reduction == "max"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("highest_grad", _a, _k, _b)],
        flags=[
            reduction == "max"
            if reduction != "none" and reduction != "add" and reduction != "mul"
            else False,
            reduction == "mul" if reduction != "none" and reduction != "add" else False,
            reduction == "add" if reduction != "none" else False,
            reduction == "none",
        ],
    )

    # the gradient through highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("highest_winner", ["int64"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[12],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[scope.at("x", _a, _k, _b), scope.at("highest", _a, _k, _b)],
        stores=[scope.at("highest_winner", _a, _k, _b)],
    )

    # the gradient through highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[13],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[
            scope.at("at", _a, _i, _b),
            scope.at("updates", _a, _i, _b),
            scope.at("highest", _a, None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("highest_winner", _a, None, _b, depends=(0,))],
        scalars=[
            scope.extent("highest_winner", 1), scope.stride("highest_winner", 1), K,
            scope.stride("highest", 1),
        ],
    )

    # the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("product_grad", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_a, _k, _b],
        loads=[
            scope.at("y_grad", _a, _k, _b)
            if reduction != "none" and reduction != "add" and reduction == "mul"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("product_grad", _a, _k, _b)],
        flags=[
            reduction == "mul" if reduction != "none" and reduction != "add" else False,
            reduction == "add" if reduction != "none" else False,
            reduction == "none",
        ],
    )

    # the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("product_zeros", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[15],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[scope.at("x", _a, _k, _b)],
        stores=[scope.at("product_zeros", _a, _k, _b)],
    )

    # the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[16],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
        stores=[scope.at("product_zeros", _a, None, _b, depends=(0,))],
        scalars=[scope.extent("product_zeros", 1), scope.stride("product_zeros", 1)],
    )

    # the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("product_rest", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[17],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[scope.at("x", _a, _k, _b)],
        stores=[scope.at("product_rest", _a, _k, _b)],
    )

    # the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[18],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[scope.at("at", _a, _i, _b), scope.at("updates", _a, _i, _b)],
        stores=[scope.at("product_rest", _a, None, _b, depends=(0,))],
        scalars=[scope.extent("product_rest", 1), scope.stride("product_rest", 1)],
    )

    # the gradient through average[a, k, b] = div(total[a, k, b], count[a, k, b]) if is_real else total[a, k,
    #     b] // count[a, k, b]
    # the gradient through total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
    # the gradient through replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("total_grad", ["real"], "A", "K", "B")
    scope.temporary("replaced_grad", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_a, _k, _b],
        loads=[
            scope.at("y_grad", _a, _k, _b),
            scope.at("count", _a, _k, _b) if is_real else scope.unused("count"),
        ],
        stores=[scope.at("total_grad", _a, _k, _b), scope.at("replaced_grad", _a, _k, _b)],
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
            is_real,
        ],
    )

    # the gradient through replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    scope.temporary("replaced_winner", ["int64"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[20], types=[["real"]], outer=[_a, _k, _b], stores=[scope.at("replaced_winner", _a, _k, _b)],
    )

    # the gradient through replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k,
    #     b])
    _a, _b, _i = scope.indices("A"), scope.indices("B"), scope.index("I")
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_i],
        loads=[scope.at("at", _a, _i, _b), scope.position(_i)],
        stores=[scope.at("replaced_winner", _a, None, _b, depends=(0,))],
        scalars=[scope.extent("replaced_winner", 1), scope.stride("replaced_winner", 1)],
    )

    # the gradient of x
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[22],
        types=[["real"], ["T"]],
        outer=[_a, _k, _b],
        loads=[
            scope.at("lowest_winner", _a, _k, _b),
            scope.at("lowest_grad", _a, _k, _b),
            scope.at("highest_winner", _a, _k, _b),
            scope.at("highest_grad", _a, _k, _b),
            scope.at("product_grad", _a, _k, _b),
            scope.at("product_zeros", _a, _k, _b),
            scope.at("x", _a, _k, _b),
            scope.at("product_rest", _a, _k, _b),
            scope.at("total_grad", _a, _k, _b),
            scope.at("replaced_winner", _a, _k, _b),
            scope.at("replaced_grad", _a, _k, _b),
        ],
        stores=[scope.at("x_grad", _a, _k, _b)],
    )

    # the gradient of updates
    _a, _i, _b = scope.indices("A"), scope.index("I"), scope.indices("B")
    scope.compute(
        _STAGES[23],
        types=[["real"], ["T"]],
        outer=[_a, _i, _b],
        loads=[
            scope.at("at", _a, _i, _b),
            scope.at("lowest_winner", _a, None, _b, depends=(0,)),
            scope.position(_i),
            scope.at("lowest_grad", _a, None, _b, depends=(0,)),
            scope.at("highest_winner", _a, None, _b, depends=(0,)),
            scope.at("highest_grad", _a, None, _b, depends=(0,)),
            scope.at("product_grad", _a, None, _b, depends=(0,)),
            scope.at("product_zeros", _a, None, _b, depends=(0,)),
            scope.at("updates", _a, _i, _b),
            scope.at("product_rest", _a, None, _b, depends=(0,)),
            scope.at("total_grad", _a, None, _b, depends=(0,)),
            scope.at("replaced_winner", _a, None, _b, depends=(0,)),
            scope.at("replaced_grad", _a, None, _b, depends=(0,)),
        ],
        stores=[scope.at("updates_grad", _a, _i, _b)],
        scalars=[
            K, scope.stride("lowest_winner", 1), scope.stride("lowest_grad", 1),
            scope.stride("highest_winner", 1), scope.stride("highest_grad", 1),
            scope.stride("product_grad", 1), scope.stride("product_zeros", 1),
            scope.stride("product_rest", 1), scope.stride("total_grad", 1),
            scope.stride("replaced_winner", 1), scope.stride("replaced_grad", 1),
        ],
    )
    return scope.result("x_grad"), scope.result("updates_grad")
