# Generated from reduction/cum_sum.yaml by templates/op.py.j2. Do not edit.
"""CumSumBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import MapBody, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CumSumBackward",
    function="_cumsum_backward",
    family="reduction",
    doc="The gradients of CumSum's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={"cpu": ("float16", "float32", "float64", "int32", "int64"), "cuda": ("float16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis to sum along."),
        Attr(name="exclusive", type="bool", default=False, doc="Leave each element out of its own sum."),
        Attr(name="reverse", type="bool", default=False, doc="Start from the end."),
    ),
    types={"Grad0": ("float16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_whole",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("first", "int64"), Scalar("step_2", "int64"), Scalar("own", "int64"), Scalar("W", "int64"),
        ),
        cost=23,
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_before_block_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody((), Number(0, "uint8"), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_before_block_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("before_block_length", "int64"),
            Scalar("before_block_grad_part_length", "int64"),
            Scalar("before_block_grad_part_stride", "int64"),
        ),
        scatters=True,
        checks=("before_block (indexed by whole)", "before_block_grad_part (indexed by whole)"),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_before_run_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody((), Number(0, "uint8"), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_before_run_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("W", "int64"),
            Scalar("before_run_length", "int64"),
            Scalar("before_run_grad_part_length", "int64"),
            Scalar("before_run_grad_part_stride", "int64"),
        ),
        cost=21,
        scatters=True,
        checks=("before_run", "before_run_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_run_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_block_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody((), Number(0, "uint8"), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_block_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("W", "int64"),
            Scalar("block_length", "int64"),
            Scalar("block_grad_part_length", "int64"),
            Scalar("block_grad_part_stride", "int64"),
        ),
        cost=45,
        scatters=True,
        checks=("block", "block_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_block_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody((), Number(0, "uint8"), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_block_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("W", "int64"),
            Scalar("block_grad_part__length", "int64"),
            Scalar("block_grad_part__stride", "int64"),
        ),
        cost=3,
        scatters=True,
        checks=("block_grad_part_",),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_block_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody(
            (
                Let("block_grad_part", Load(0), "real"),
                Let("block_grad_part_2", Load(1), "real"),
                Let(
                    "block_grad", Call("add", (Local("block_grad_part"), Local("block_grad_part_2"))), "real",
                ),
            ),
            Local("block_grad"),
        ),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_x_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody((), Number(0, "uint8"), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_x_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("W", "int64"),
            Scalar("first", "int64"),
            Scalar("step_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_grad_part_length", "int64"),
            Scalar("x_grad_part_stride", "int64"),
        ),
        cost=7,
        scatters=True,
        checks=("x (indexed by whole)", "x_grad_part (indexed by whole and count)"),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_x_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody((), Number(0, "uint8"), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_x_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("first", "int64"),
            Scalar("step_2", "int64"),
            Scalar("W", "int64"),
            Scalar("x_grad_part__length", "int64"),
            Scalar("x_grad_part__stride", "int64"),
        ),
        cost=5,
        scatters=True,
        checks=("x_grad_part_",),
    ),
    Stage(
        package="opwright",
        module="_cumsum_backward",
        name="cumsum_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=MapBody(
            (Let("x_grad_part", Load(0), "real"), Let("x_grad_part_2", Load(1), "real")),
            Call("add", (Local("x_grad_part"), Local("x_grad_part_2"))),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axis: Any, exclusive: Any, reverse: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    W = scope.define_axis("W", max(1, helpers.ceil((4 * K) ** 0.2)))
    J = scope.define_axis("J", K // W)
    M = scope.define_axis("M", J // W)
    Q = scope.define_axis("Q", J + 1)
    R = scope.define_axis("R", M + 1)
    first, step = (K - 1, -1) if reverse else (0, 1)
    own = 0 if exclusive else 1
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # count[k] = (k - first) * step + own
    # whole[k] = count[k] // W
    scope.temporary("count", ["int64"], "K")
    scope.temporary("whole", ["int64"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_k],
        loads=[scope.position(_k)],
        stores=[scope.at("count", _k), scope.at("whole", _k)],
        scalars=[first, step, own, W],
    )

    # the gradient through before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b]
    #     for w in W if w < q % W)
    scope.temporary("before_block_grad_part", ["real"], "A", "Q", "B")
    _a, _q, _b = scope.indices("A"), scope.index("Q"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["uint8"]],
        outer=[_a, _q, _b],
        stores=[scope.at("before_block_grad_part", _a, _q, _b)],
    )

    # the gradient through before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b]
    #     for w in W if w < q % W)
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[scope.at("whole", _k), scope.at("y_grad", _a, _k, _b)],
        stores=[scope.at("before_block_grad_part", _a, None, _b, depends=(0,))],
        scalars=[Q, scope.extent("before_block_grad_part", 1), scope.stride("before_block_grad_part", 1)],
    )

    # the gradient through before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
    scope.temporary("before_run_grad_part", ["real"], "A", "R", "B")
    _a, _r, _b = scope.indices("A"), scope.index("R"), scope.indices("B")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["uint8"]],
        outer=[_a, _r, _b],
        stores=[scope.at("before_run_grad_part", _a, _r, _b)],
    )

    # the gradient through before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
    _a, _b, _q = scope.indices("A"), scope.indices("B"), scope.index("Q")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_q],
        loads=[scope.position(_q), scope.at("before_block_grad_part", _a, _q, _b)],
        stores=[scope.at("before_run_grad_part", _a, None, _b, depends=(0,))],
        scalars=[W, R, scope.extent("before_run_grad_part", 1), scope.stride("before_run_grad_part", 1)],
    )

    # the gradient through run[a, m, b] = sum(block[a, m * W + w, b] for w in W)
    scope.temporary("run_grad_sum", ["real"], "A", "M", "B")
    _a, _m, _b, _r = scope.indices("A"), scope.index("M"), scope.indices("B"), scope.index("R")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_a, _m, _b],
        inner=[_r],
        loads=[scope.position(_m), scope.position(_r), scope.at("before_run_grad_part", _a, _r, _b)],
        stores=[scope.at("run_grad_sum", _a, _m, _b)],
    )

    # the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
    scope.temporary("block_grad_part", ["real"], "A", "J", "B")
    _a, _j, _b = scope.indices("A"), scope.index("J"), scope.indices("B")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["uint8"]],
        outer=[_a, _j, _b],
        stores=[scope.at("block_grad_part", _a, _j, _b)],
    )

    # the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
    _a, _b, _q, _w = scope.indices("A"), scope.indices("B"), scope.index("Q"), scope.index("W")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_q, _w],
        loads=[scope.position(_w), scope.position(_q), scope.at("before_block_grad_part", _a, _q, _b)],
        stores=[scope.at("block_grad_part", _a, None, _b, depends=(0, 1))],
        scalars=[W, J, scope.extent("block_grad_part", 1), scope.stride("block_grad_part", 1)],
    )

    # the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
    scope.temporary("block_grad_part_", ["real"], "A", "J", "B")
    _a, _j, _b = scope.indices("A"), scope.index("J"), scope.indices("B")
    scope.compute(
        _STAGES[8],
        types=[["real"], ["uint8"]],
        outer=[_a, _j, _b],
        stores=[scope.at("block_grad_part_", _a, _j, _b)],
    )

    # the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
    _a, _b, _m, _w = scope.indices("A"), scope.indices("B"), scope.index("M"), scope.index("W")
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_m, _w],
        loads=[scope.position(_m), scope.position(_w), scope.at("run_grad_sum", _a, _m, _b)],
        stores=[scope.at("block_grad_part_", _a, None, _b, depends=(0, 1))],
        scalars=[W, scope.extent("block_grad_part_", 1), scope.stride("block_grad_part_", 1)],
    )

    # the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
    scope.temporary("block_grad", ["real"], "A", "J", "B")
    _a, _j, _b = scope.indices("A"), scope.index("J"), scope.indices("B")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_a, _j, _b],
        loads=[scope.at("block_grad_part", _a, _j, _b), scope.at("block_grad_part_", _a, _j, _b)],
        stores=[scope.at("block_grad", _a, _j, _b)],
    )

    # the gradient of x
    scope.temporary("x_grad_part", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[11],
        types=[["real"], ["uint8"]],
        outer=[_a, _k, _b],
        stores=[scope.at("x_grad_part", _a, _k, _b)],
    )

    # the gradient of x
    _a, _b, _k_2, _w = scope.indices("A"), scope.indices("B"), scope.index("K"), scope.index("W")
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_k_2, _w],
        loads=[
            scope.at("whole", _k_2), scope.position(_w), scope.at("count", _k_2),
            scope.at("y_grad", _a, _k_2, _b),
        ],
        stores=[scope.at("x_grad_part", _a, None, _b, depends=(0, 1, 2))],
        scalars=[
            W, first, step, scope.extent("x", 1), scope.extent("x_grad_part", 1),
            scope.stride("x_grad_part", 1),
        ],
    )

    # the gradient of x
    scope.temporary("x_grad_part_", ["real"], "A", "K", "B")
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[13],
        types=[["real"], ["uint8"]],
        outer=[_a, _k, _b],
        stores=[scope.at("x_grad_part_", _a, _k, _b)],
    )

    # the gradient of x
    _a, _b, _j, _w = scope.indices("A"), scope.indices("B"), scope.index("J"), scope.index("W")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_j, _w],
        loads=[scope.position(_j), scope.position(_w), scope.at("block_grad", _a, _j, _b)],
        stores=[scope.at("x_grad_part_", _a, None, _b, depends=(0, 1))],
        scalars=[first, step, W, scope.extent("x_grad_part_", 1), scope.stride("x_grad_part_", 1)],
    )

    # the gradient of x
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_a, _k, _b],
        loads=[scope.at("x_grad_part", _a, _k, _b), scope.at("x_grad_part_", _a, _k, _b)],
        stores=[scope.at("x_grad", _a, _k, _b)],
    )
    return scope.result("x_grad")
