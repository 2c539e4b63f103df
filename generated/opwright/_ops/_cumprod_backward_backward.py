# Generated from reduction/cum_prod.yaml by templates/op.py.j2. Do not edit.
"""CumProdBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CumProdBackwardBackward",
    function="_cumprod_backward_backward",
    family="reduction",
    doc="The gradients of CumProdBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis to multiply along."),
        Attr(name="exclusive", type="bool", default=False, doc="Leave each element out of its own product."),
        Attr(name="reverse", type="bool", default=False, doc="Start from the end."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, states=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))},
        },
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y_grad_carry",
        schedules={
            "cpu": {"nest": NestHints(passes=1, states=2)}, "cuda": {"nest": CudaNestHints(reductions=(0,))},
        },
        scalars=(Scalar("K", "int64"),),
        cost=19,
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("y_grad_part_length", "int64"),
            Scalar("y_grad_part_stride", "int64"),
            Scalar("skipped", "int64"),
            Scalar("reverse", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
        ),
        cost=19,
        scatters=True,
        target_strides=(2,),
        checks=("y", "y_grad_part", "x", "x_grad"),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("y_grad_part__length", "int64"),
            Scalar("y_grad_part__stride", "int64"),
            Scalar("skipped", "int64"),
            Scalar("reverse", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
        ),
        cost=16,
        scatters=True,
        target_strides=(2,),
        checks=("y", "y_grad_part_", "x", "x_grad"),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, states=2)}, "cuda": {"nest": CudaNestHints(reductions=(0,))},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("skipped", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("is_used", "int64"),
            Scalar("y_stride", "int64"),
            Scalar("is_used_2", "int64"),
            Scalar("y_stride_2", "int64"),
        ),
        cost=44,
        checks=("x", "x_grad", "y", "y"),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_x_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_x_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("skipped", "int64"),
            Scalar("K", "int64"),
            Scalar("x_grad_part_length", "int64"),
            Scalar("x_grad_part_stride", "int64"),
        ),
        cost=14,
        scatters=True,
        target_strides=(3,),
        checks=("x", "x_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_x_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_x_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("skipped", "int64"),
            Scalar("K", "int64"),
            Scalar("x_grad_part__length", "int64"),
            Scalar("x_grad_part__stride", "int64"),
        ),
        cost=14,
        scatters=True,
        target_strides=(3,),
        checks=("x", "x_grad_part_"),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_y_grad_carry_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, states=2)}, "cuda": {"nest": CudaNestHints(reductions=(0,))},
        },
        scalars=(Scalar("K", "int64"),),
        cost=23,
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_x_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_x_grad_part_3",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("skipped", "int64"),
            Scalar("K", "int64"),
            Scalar("x_grad_part___length", "int64"),
            Scalar("x_grad_part___stride", "int64"),
            Scalar("is_used", "int64"),
            Scalar("y_stride", "int64"),
            Scalar("is_used_2", "int64"),
            Scalar("y_stride_2", "int64"),
        ),
        cost=29,
        scatters=True,
        target_strides=(3,),
        checks=("x", "x_grad_part__", "y", "y"),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward_backward",
        name="cumprod_backward_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("x_grad_part", Load(0), "real"),
                Let("x_grad_part_2", Load(1), "real"),
                Let("x_grad_part_3", Load(2), "real"),
            ),
            (
                Call("add", (
                    Call("add", (Local("x_grad_part"), Local("x_grad_part_2"))), Local("x_grad_part_3"),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, axis: Any, exclusive: Any, reverse: Any,
    out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    skipped = (-1 if reverse else 1) if exclusive else 0
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k -
    #     skipped, b], 1)
    scope.state("y", ["T"], "A", "K", "B", along=1, keeps="all")
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[scope.at_copy("x", _a, _k - skipped, _b, outside=1)],
        stores=[scope.at("y", _a, _k, _b)],
        lags=[-1 if bool(reverse) else 1],
    )

    # the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1))
    #     * padded(x[a, k - skipped, b], 1)
    # the gradient that y has from later steps
    scope.state("y_grad_", ["real"], "A", "K", "B", along=1, keeps="all")
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[
            scope.position(_k),
            scope.at("y_grad", _a, _k, _b),
            scope.at_copy("x", _a, _k - skipped, _b, outside=1),
        ],
        stores=[scope.at("y_grad_", _a, _k, _b)],
        scalars=[K],
        flags=[reverse],
        lags=[1 if reverse else None, -1 if not reverse else None],
    )

    # the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1))
    #     * padded(x[a, k - skipped, b], 1)
    scope.temporary("y_grad_part", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["uint8"]],
        outer=[_a, _k, _b],
        stores=[scope.at("y_grad_part", _a, _k, _b)],
    )

    # the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1))
    #     * padded(x[a, k - skipped, b], 1)
    _a, _b, _k_2 = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_k_2],
        loads=[
            scope.position(_k_2),
            scope.at("x_grad_grad", _a, None, _b, depends=(0,))
            if reverse
            else scope.unused("x_grad_grad", depends=(0,)),
            scope.at("y_grad_", _a, _k_2, _b) if reverse else scope.unused("y_grad_"),
        ],
        stores=[scope.at("y_grad_part", _a, None, _b, depends=(0,))],
        scalars=[
            K,
            scope.extent("y_grad_part", 1),
            scope.stride("y_grad_part", 1),
            skipped,
            bool(reverse),
            scope.stride("x_grad_grad", 1) if reverse else 0,
        ],
        flags=[reverse],
    )

    # the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1))
    #     * padded(x[a, k - skipped, b], 1)
    scope.temporary("y_grad_part_", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[4],
        types=[["real"], ["uint8"]],
        outer=[_a, _k, _b],
        stores=[scope.at("y_grad_part_", _a, _k, _b)],
    )

    # the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1))
    #     * padded(x[a, k - skipped, b], 1)
    _a, _b, _k_2 = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_k_2],
        loads=[
            scope.position(_k_2),
            scope.at("x_grad_grad", _a, None, _b, depends=(0,))
            if not reverse
            else scope.unused("x_grad_grad", depends=(0,)),
            scope.at("y_grad_", _a, _k_2, _b) if not reverse else scope.unused("y_grad_"),
        ],
        stores=[scope.at("y_grad_part_", _a, None, _b, depends=(0,))],
        scalars=[
            K,
            scope.extent("y_grad_part_", 1),
            scope.stride("y_grad_part_", 1),
            skipped,
            bool(reverse),
            scope.stride("x_grad_grad", 1) if not reverse else 0,
        ],
        flags=[reverse],
    )

    # the gradient through the gradient that y has from later steps
    # the gradient through the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else
    #     padded(y[a, k - 1, b], 1)) * padded(x[a, k - skipped, b], 1)
    # the gradient that y_grad_carry has from later steps
    # the gradient that y_grad_carry_ has from later steps
    # the gradient of y_grad
    scope.state("y_grad_carry__grad", ["real"], "A", "K", "B", along=1, keeps="all")
    scope.state("y_grad_carry_grad", ["real"], "A", "K", "B", along=1, keeps="all")
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[
            scope.position(_k),
            scope.at("x_grad_grad", _a, None, _b, depends=(0,)),
            scope.at("y", _a, None, _b, depends=(0,)) if reverse else scope.unused("y", depends=(0,)),
            scope.at("y", _a, None, _b, depends=(0,)) if not reverse else scope.unused("y", depends=(0,)),
            scope.at_copy("x", _a, _k - skipped, _b, outside=1),
        ],
        stores=[
            scope.at("y_grad_carry__grad", _a, _k, _b),
            scope.at("y_grad_carry_grad", _a, _k, _b),
            scope.at("y_grad_grad", _a, _k, _b),
        ],
        scalars=[
            K,
            skipped,
            scope.stride("x_grad_grad", 1),
            True if reverse else 0,
            scope.stride("y", 1) if reverse else 0,
            True if not reverse else 0,
            scope.stride("y", 1) if not reverse else 0,
        ],
        flags=[reverse],
        lags=[1 if not reverse else None, -1 if reverse else None],
    )

    # the gradient of x
    scope.temporary("x_grad_part", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[7],
        types=[["real"], ["uint8"]],
        outer=[_a, _k, _b],
        stores=[scope.at("x_grad_part", _a, _k, _b)],
    )

    # the gradient of x
    _a, _b, _k_2 = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_k_2],
        loads=[
            scope.position(_k_2),
            scope.at("y_grad_carry__grad", _a, _k_2, _b),
            scope.at("y_grad_", _a, _k_2, _b) if not reverse else scope.unused("y_grad_"),
        ],
        stores=[scope.at("x_grad_part", _a, None, _b, depends=(0,))],
        scalars=[skipped, K, scope.extent("x_grad_part", 1), scope.stride("x_grad_part", 1)],
        flags=[reverse],
    )

    # the gradient of x
    scope.temporary("x_grad_part_", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[9],
        types=[["real"], ["uint8"]],
        outer=[_a, _k, _b],
        stores=[scope.at("x_grad_part_", _a, _k, _b)],
    )

    # the gradient of x
    _a, _b, _k_2 = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_k_2],
        loads=[
            scope.position(_k_2),
            scope.at("y_grad_carry_grad", _a, _k_2, _b),
            scope.at("y_grad_", _a, _k_2, _b) if reverse else scope.unused("y_grad_"),
        ],
        stores=[scope.at("x_grad_part_", _a, None, _b, depends=(0,))],
        scalars=[skipped, K, scope.extent("x_grad_part_", 1), scope.stride("x_grad_part_", 1)],
        flags=[reverse],
    )

    # the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1))
    #     * padded(x[a, k - skipped, b], 1)
    # the gradient that y has from later steps
    scope.state("y_grad__", ["real"], "A", "K", "B", along=1, keeps="all")
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[11],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[
            scope.position(_k),
            scope.at("y_grad_part", _a, _k, _b),
            scope.at("y_grad_part_", _a, _k, _b),
            scope.at_copy("x", _a, _k - skipped, _b, outside=1),
        ],
        stores=[scope.at("y_grad__", _a, _k, _b)],
        scalars=[K],
        flags=[reverse],
        lags=[1 if reverse else None, -1 if not reverse else None],
    )

    # the gradient of x
    scope.temporary("x_grad_part__", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[12],
        types=[["real"], ["uint8"]],
        outer=[_a, _k, _b],
        stores=[scope.at("x_grad_part__", _a, _k, _b)],
    )

    # the gradient of x
    _a, _b, _k_2 = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[13],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k_2],
        loads=[
            scope.position(_k_2),
            scope.at("y_grad__", _a, _k_2, _b),
            scope.at("y", _a, None, _b, depends=(0,)) if reverse else scope.unused("y", depends=(0,)),
            scope.at("y", _a, None, _b, depends=(0,)) if not reverse else scope.unused("y", depends=(0,)),
        ],
        stores=[scope.at("x_grad_part__", _a, None, _b, depends=(0,))],
        scalars=[
            skipped,
            K,
            scope.extent("x_grad_part__", 1),
            scope.stride("x_grad_part__", 1),
            True if reverse else 0,
            scope.stride("y", 1) if reverse else 0,
            True if not reverse else 0,
            scope.stride("y", 1) if not reverse else 0,
        ],
        flags=[reverse],
    )

    # the gradient of x
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_a, _k, _b],
        loads=[
            scope.at("x_grad_part", _a, _k, _b),
            scope.at("x_grad_part_", _a, _k, _b),
            scope.at("x_grad_part__", _a, _k, _b),
        ],
        stores=[scope.at("x_grad_", _a, _k, _b)],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
