# Generated from contraction/fft.yaml by templates/op.py.j2. Do not edit.
"""FftBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, SpanHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FftBackward",
    function="_fft_backward",
    family="contraction",
    doc="The gradients of Fft's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("C",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("C",)))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("C",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="inverse", type="bool", default=False, doc="Turn the other way, and divide by `N`."),),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    tables=(
        Tensor("radix", "int64", dims=(Dim(("S",)),)),
        Tensor("left", "int64", dims=(Dim(("S",)),)),
        Tensor("turns", "real", dims=(Dim(("N",)), Dim(("C",)), Dim(("C",)))),
    ),
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_fft_backward",
        name="fft_backward_state_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("S", "int64"), Scalar("inverse", "int64"), Scalar("N", "int64")),
        cost=20,
        checks=("state", "state"),
        body=Body(
            (
                Let("s", Load(0), "int64"),
                Let("part", Call("subtract", (Local("s"), Number(-1, "int64"))), "int64"),
                Let("state_grad_carry", Load(1), "real"),
                Let("part_2", Call("not_equal", (Local("inverse"), Number(0, "int64"))), "mask"),
                Let("part_3", Call("subtract", (Local("S"), Number(1, "int64"))), "int64"),
                Let("y_grad", Load(2), "real"),
                Let(
                    "state_grad",
                    Call("add", (
                        Call("add", (
                            Call("select", (
                                Call("both", (
                                    Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                    Call("less", (Local("part"), Local("S"))),
                                )),
                                Local("state_grad_carry"),
                                Number(0.0, "real"),
                            )),
                            Call("select", (
                                Call("equal", (
                                    Local("s"), Inside(0, Local("part_3"), Local("S"), guard=Local("part_2")),
                                )),
                                Choose(
                                    "inverse_2",
                                    Call("divide", (Local("y_grad"), Convert(Local("N"), "real"))),
                                    Number(0.0, "real"),
                                ),
                                Number(0.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Call("equal", (
                                Local("s"),
                                Inside(
                                    1,
                                    Local("part_3"),
                                    Local("S"),
                                    guard=Call("logical_not", (Local("part_2"),)),
                                ),
                            )),
                            Choose("inverse_2", Number(0.0, "real"), Local("y_grad")),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("state_grad"),),
            flags=("inverse_2",),
        ),
    ),
    Stage(
        package="opwright",
        module="_fft_backward",
        name="fft_backward_old_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_fft_backward",
        name="fft_backward_old_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(2,), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(2,), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("N", "int64"),
            Scalar("old_grad_part_length", "int64"),
            Scalar("old_grad_part_stride", "int64"),
            Scalar("turns_length", "int64"),
            Scalar("turns_stride", "int64"),
        ),
        cost=77,
        scatters=True,
        target_strides=(2,),
        checks=(
            "old (indexed by left and radix)",
            "old_grad_part (indexed by left and radix)",
            "turns (indexed by left)",
        ),
    ),
    Stage(
        package="opwright",
        module="_fft_backward",
        name="fft_backward_state_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("S", "int64"),),
        cost=7,
        body=Body(
            (
                Let("old_grad_part", Load(0), "real"),
                Let("s", Load(1), "int64"),
                Let("part", Call("subtract", (Local("s"), Number(1, "int64"))), "int64"),
                Let(
                    "state_grad_carry",
                    Call("select", (
                        Call("not_equal", (Local("old_grad_part"), Number(0.0, "real"))),
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                Call("less", (Local("part"), Local("S"))),
                            )),
                            Local("old_grad_part"),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("state_grad_carry"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_fft_backward",
        name="fft_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("S", "int64"),),
        cost=8,
        sums_in_parts=True,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, inverse: Any, out_quant: Any) -> Any:
    [B, N, C] = scope.bind("x", x)
    if C != 2:
        helpers.fail(f"x has {C} values along its last axis, but a complex number has 2")
    radix = helpers.prime_factors(N)
    [S] = scope.bind("radix", radix)
    left = [helpers.prod(radix[stage + 1:]) for stage in range(len(radix))]
    [S] = scope.bind("left", left)
    turns = helpers.rotations(N, not inverse)
    [N, C] = scope.bind("turns", turns)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    scope.begin_recurrence("S", lags=[-1])
    scope.state("state_grad", ["real"], "S", "N", "C", "B", along=0, keeps="one")
    scope.state("old_grad_part", ["real"], "S", "N", "C", "B", along=0, keeps="all")
    scope.state("state_grad_carry", ["real"], "S", "N", "C", "B", along=0, keeps="lags")

    # the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N +
    #     n % left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
    _s, _n, _c, _b = scope.index("S"), scope.index("N"), scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_s, _n, _c, _b],
        loads=[
            scope.position(_s),
            scope.at("state_grad_carry", _s, _n, _c, _b, lag=-1),
            scope.at("y_grad", _b, _n, _c),
        ],
        stores=[scope.at("state_grad", _s, _n, _c, _b)],
        scalars=[S, bool(inverse), N if inverse else 0],
        flags=[inverse],
        step=_s,
    )

    # the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
    _s, _n, _c, _b = scope.index("S"), scope.index("N"), scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["uint8"]],
        outer=[_s, _n, _c, _b],
        stores=[scope.at("old_grad_part", _s, _n, _c, _b)],
        step=_s,
    )

    # the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
    _s, _c, _b, _n_2, _c_2, _count = (
        scope.index("S"), scope.index("C"), scope.indices("B"), scope.index("N"), scope.index("C"),
        scope.index(1099511627776),
    )
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_s, _c, _b],
        inner=[_n_2, _c_2, _count],
        loads=[
            scope.position(_n_2),
            scope.at("left", _s),
            scope.at("radix", _s),
            scope.position(_count),
            scope.at("state_grad", _s, _n_2, _c_2, _b),
            scope.at("turns", None, _c_2, _c, depends=(0, 1, 3)),
        ],
        stores=[scope.at("old_grad_part", _s, None, _c, _b, depends=(0, 1, 2, 3))],
        scalars=[
            N, scope.extent("old_grad_part", 1), scope.stride("old_grad_part", 1), scope.extent("turns", 0),
            scope.stride("turns", 0),
        ],
        step=_s,
    )

    # the gradient that state has from later steps
    _s, _n, _c, _b = scope.index("S"), scope.index("N"), scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_s, _n, _c, _b],
        loads=[scope.at("old_grad_part", _s, _n, _c, _b), scope.position(_s)],
        stores=[scope.at("state_grad_carry", _s, _n, _c, _b)],
        scalars=[S],
        step=_s,
    )
    scope.end_recurrence()

    # the gradient of x
    _b, _n, _c, _s = scope.indices("B"), scope.index("N"), scope.index("C"), scope.index("S")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _n, _c],
        inner=[_s],
        loads=[scope.at("old_grad_part", _s, _n, _c, _b), scope.position(_s)],
        stores=[scope.at("x_grad", _b, _n, _c)],
        scalars=[S],
    )
    return scope.result("x_grad")
