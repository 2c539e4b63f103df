# Generated from reduction/segment_reduce.yaml by templates/op.py.j2. Do not edit.
"""SegmentReduceBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SegmentReduceBackward",
    function="_segment_reduce_backward",
    family="reduction",
    doc="The gradients of SegmentReduce's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("ids", "index", dims=(Dim(("I",), group=True),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_highest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Number(float("-inf"), "real"), "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("S", "int64"), Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("highest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_lowest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Number(float("inf"), "real"), "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("S", "int64"), Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("lowest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_lowest_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "lowest_grad",
                    Choose(
                        "reduction_is_sum",
                        Number(0.0, "real"),
                        Choose(
                            "reduction_is_prod",
                            Number(0.0, "real"),
                            Choose("reduction_is_max", Number(0.0, "real"), Local("y_grad")),
                        ),
                    ),
                    "real",
                ),
            ),
            (Local("lowest_grad"),),
            flags=("reduction_is_max", "reduction_is_prod", "reduction_is_sum"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_lowest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("lowest", Load(0), "T"),),
            (
                Call("select", (
                    Call("equal", (Convert(Number(float("inf"), "real"), "T"), Local("lowest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_lowest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("lowest_winner_length", "int64"),
            Scalar("lowest_winner_stride", "int64"),
            Scalar("lowest_stride", "int64"),
        ),
        cost=8,
        scatters=True,
        target_strides=(2,),
        checks=("lowest_winner (indexed by ids)", "lowest (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_highest_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "highest_grad",
                    Choose(
                        "reduction_is_sum",
                        Number(0.0, "real"),
                        Choose(
                            "reduction_is_prod",
                            Number(0.0, "real"),
                            Choose("reduction_is_max", Local("y_grad"), Number(0.0, "real")),
                        ),
                    ),
                    "real",
                ),
            ),
            (Local("highest_grad"),),
            flags=("reduction_is_max", "reduction_is_prod", "reduction_is_sum"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_highest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("highest", Load(0), "T"),),
            (
                Call("select", (
                    Call("equal", (Convert(Number(float("-inf"), "real"), "T"), Local("highest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_highest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("highest_winner_length", "int64"),
            Scalar("highest_winner_stride", "int64"),
            Scalar("highest_stride", "int64"),
        ),
        cost=8,
        scatters=True,
        target_strides=(2,),
        checks=("highest_winner (indexed by ids)", "highest (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_product_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "product_grad",
                    Choose(
                        "reduction_is_sum",
                        Number(0.0, "real"),
                        Choose("reduction_is_prod", Local("y_grad"), Number(0.0, "real")),
                    ),
                    "real",
                ),
            ),
            (Local("product_grad"),),
            flags=("reduction_is_prod", "reduction_is_sum"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_product_zeros_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Call("equal", (Number(1, "int64"), Number(0, "int64"))), "real"),)),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_product_zeros",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_zeros_length", "int64"),
            Scalar("product_zeros_stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("product_zeros (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_product_rest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (),
            (
                Call("select", (
                    Call("not_equal", (Number(1, "int64"), Number(0, "int64"))),
                    Number(1, "uint8"),
                    Number(1, "uint8"),
                )),
            ),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_product_rest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_rest_length", "int64"),
            Scalar("product_rest_stride", "int64"),
        ),
        cost=7,
        scatters=True,
        target_strides=(2,),
        checks=("product_rest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_total_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let("total_grad", Choose("reduction_is_sum", Local("y_grad"), Number(0.0, "real")), "real"),
            ),
            (Local("total_grad"),),
            flags=("reduction_is_sum",),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward",
        name="segment_reduce_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("lowest_winner_stride", "int64"),
            Scalar("lowest_grad_stride", "int64"),
            Scalar("highest_winner_stride", "int64"),
            Scalar("highest_grad_stride", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
            Scalar("total_grad_stride", "int64"),
        ),
        cost=40,
        checks=(
            "lowest (indexed by ids)", "highest (indexed by ids)", "product (indexed by ids)",
            "total (indexed by ids)",
        ),
        body=Body(
            (
                Let("ids", Load(0), "int64"),
                Let("part", Call("greater_equal", (Local("ids"), Number(0, "int64"))), "mask"),
                Let(
                    "part_2",
                    Call("both", (
                        Call("both", (Local("part"), Call("less", (Local("ids"), Local("S"))))),
                        Local("part"),
                    )),
                    "mask",
                ),
                Let("checked_index", Inside(0, Local("ids"), Local("S"), guard=Local("part_2")), "int64"),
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
                Let("checked_index_2", Inside(1, Local("ids"), Local("S"), guard=Local("part_2")), "int64"),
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
                Let("checked_index_3", Inside(2, Local("ids"), Local("S"), guard=Local("part_2")), "int64"),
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
                Let("x", Load(8), "T"),
                Let(
                    "product_rest",
                    Load(
                        9, offset=Call("multiply", (Local("checked_index_3"), Local("product_rest_stride"))),
                    ),
                    "real",
                ),
                Let(
                    "part_3",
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
                Let(
                    "total_grad",
                    Load(
                        10,
                        offset=Call("multiply", (
                            Inside(3, Local("ids"), Local("S"), guard=Local("part_2")),
                            Local("total_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (
                            Call("select", (
                                Local("part_2"),
                                Call("select", (
                                    Call("equal", (Local("lowest_winner"), Local("i"))),
                                    Local("lowest_grad"),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                            Call("select", (
                                Local("part_2"),
                                Call("select", (
                                    Call("equal", (Local("highest_winner"), Local("i"))),
                                    Local("highest_grad"),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Local("part_2"),
                            Call("multiply", (
                                Local("product_grad"),
                                Call("select", (
                                    Call("not_equal", (Local("product_grad"), Number(0.0, "real"))),
                                    Local("part_3"),
                                    Call("select", (
                                        Call("less", (
                                            Call("absolute", (Local("part_3"),)),
                                            Number(float("inf"), "real"),
                                        )),
                                        Local("part_3"),
                                        Number(0.0, "real"),
                                    )),
                                )),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (Local("part_2"), Local("total_grad"), Number(0.0, "real"))),
                )),
            ),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, ids: Any, y_grad: Any, segments: Any, reduction: Any, out_quant: Any) -> Any:
    S = scope.define_axis("S", segments)
    I = scope.pick("I", "x", x, range(ids.ndim), "axes")
    [I, B] = scope.bind("x", x)
    [I] = scope.bind("ids", ids)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("highest", ["T"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(_STAGES[0], types=[["real"], ["T"]], outer=[_s, _b], stores=[scope.at("highest", _s, _b)])

    # highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("highest", None, _b, depends=(0,))],
        scalars=[S, scope.extent("highest", 0), scope.stride("highest", 0)],
    )

    # lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("lowest", ["T"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(_STAGES[2], types=[["real"], ["T"]], outer=[_s, _b], stores=[scope.at("lowest", _s, _b)])

    # lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("lowest", None, _b, depends=(0,))],
        scalars=[S, scope.extent("lowest", 0), scope.stride("lowest", 0)],
    )

    # the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("lowest_grad", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_s, _b],
        loads=[
            scope.at("y_grad", _s, _b)
            if reduction != "sum" and reduction != "prod" and reduction != "max"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("lowest_grad", _s, _b)],
        flags=[
            reduction == "max" if reduction != "sum" and reduction != "prod" else False,
            reduction == "prod" if reduction != "sum" else False,
            reduction == "sum",
        ],
    )

    # the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("lowest_winner", ["int64"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[5],
        types=[["real"], ["T"]],
        outer=[_s, _b],
        loads=[scope.at("lowest", _s, _b)],
        stores=[scope.at("lowest_winner", _s, _b)],
    )

    # the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("x", _i, _b),
            scope.at("lowest", None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("lowest_winner", None, _b, depends=(0,))],
        scalars=[
            S, scope.extent("lowest_winner", 0), scope.stride("lowest_winner", 0), scope.stride("lowest", 0),
        ],
    )

    # the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("highest_grad", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_s, _b],
        loads=[
            scope.at("y_grad", _s, _b)
            if reduction != "sum" and reduction != "prod" and reduction == "max"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("highest_grad", _s, _b)],
        flags=[
            reduction == "max" if reduction != "sum" and reduction != "prod" else False,
            reduction == "prod" if reduction != "sum" else False,
            reduction == "sum",
        ],
    )

    # the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("highest_winner", ["int64"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[8],
        types=[["real"], ["T"]],
        outer=[_s, _b],
        loads=[scope.at("highest", _s, _b)],
        stores=[scope.at("highest_winner", _s, _b)],
    )

    # the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[9],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("x", _i, _b),
            scope.at("highest", None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("highest_winner", None, _b, depends=(0,))],
        scalars=[
            S, scope.extent("highest_winner", 0), scope.stride("highest_winner", 0),
            scope.stride("highest", 0),
        ],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("product_grad", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_s, _b],
        loads=[
            scope.at("y_grad", _s, _b)
            if reduction != "sum" and reduction == "prod"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("product_grad", _s, _b)],
        flags=[reduction == "prod" if reduction != "sum" else False, reduction == "sum"],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("product_zeros", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(_STAGES[11], types=[["real"]], outer=[_s, _b], stores=[scope.at("product_zeros", _s, _b)])

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[12],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("product_zeros", None, _b, depends=(0,))],
        scalars=[S, scope.extent("product_zeros", 0), scope.stride("product_zeros", 0)],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("product_rest", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[13], types=[["real"], ["uint8"]], outer=[_s, _b], stores=[scope.at("product_rest", _s, _b)],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[14],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("product_rest", None, _b, depends=(0,))],
        scalars=[S, scope.extent("product_rest", 0), scope.stride("product_rest", 0)],
    )

    # the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("total_grad", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_s, _b],
        loads=[scope.at("y_grad", _s, _b) if reduction == "sum" else scope.unused("y_grad")],
        stores=[scope.at("total_grad", _s, _b)],
        flags=[reduction == "sum"],
    )

    # the gradient of x
    _i, _b = scope.indices("I"), scope.indices("B")
    scope.compute(
        _STAGES[16],
        types=[["real"], ["T"]],
        outer=[_i, _b],
        loads=[
            scope.at("ids", _i),
            scope.at("lowest_winner", None, _b, depends=(0,)),
            scope.position(_i),
            scope.at("lowest_grad", None, _b, depends=(0,)),
            scope.at("highest_winner", None, _b, depends=(0,)),
            scope.at("highest_grad", None, _b, depends=(0,)),
            scope.at("product_grad", None, _b, depends=(0,)),
            scope.at("product_zeros", None, _b, depends=(0,)),
            scope.at("x", _i, _b),
            scope.at("product_rest", None, _b, depends=(0,)),
            scope.at("total_grad", None, _b, depends=(0,)),
        ],
        stores=[scope.at("x_grad", _i, _b)],
        scalars=[
            S, scope.stride("lowest_winner", 0), scope.stride("lowest_grad", 0),
            scope.stride("highest_winner", 0), scope.stride("highest_grad", 0),
            scope.stride("product_grad", 0), scope.stride("product_zeros", 0),
            scope.stride("product_rest", 0), scope.stride("total_grad", 0),
        ],
    )
    return scope.result("x_grad")
