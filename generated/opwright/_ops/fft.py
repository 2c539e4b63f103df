# Generated from contraction/fft.yaml by templates/op.py.j2. Do not edit.
"""Fft: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, SpanHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Fft",
    function="fft",
    family="contraction",
    doc=(
        "The discrete Fourier transform of complex numbers, which are pairs along the last axis. It takes "
        "time in proportion to `N` times the sum of the prime factors of `N`."
    ),
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("C",)))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("C",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="inverse", type="bool", default=False, doc="Turn the other way, and divide by `N`."),),
    tables=(
        Tensor("radix", "int64", dims=(Dim(("S",)),)),
        Tensor("left", "int64", dims=(Dim(("S",)),)),
        Tensor("turns", "real", dims=(Dim(("N",)), Dim(("C",)), Dim(("C",)))),
    ),
    formula=(
        "old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])\n"
        "state[s, n, c, b] = sum(\n"
        "  old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n % left[s], d, b] * turns[r * (n - n % "
        "left[s]) % N, c, d]\n"
        "  for r in range(radix[s]) for d in C)\n"
        "y[b, n, c] = state[-1, n, c, b] / N if inverse else state[-1, n, c, b]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1, 0], [2, 0], [3, 0], [4, 0]], "y": [[10, 0], [-2, 2], [-2, 0], [-2, -2]]},
        {
            "x": [[[6, 12], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]],
            "inverse": True,
            "y": [[[1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="fft",
        name="fft_old",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("S", "int64"),),
        cost=5,
        body=Body(
            (
                Let("s", Load(0), "int64"),
                Let("part", Call("subtract", (Local("s"), Number(1, "int64"))), "int64"),
                Let("state", Load(1), "real"),
                Let("x", Load(2), "real"),
                Let(
                    "old",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("S"))),
                        )),
                        Local("state"),
                        Local("x"),
                    )),
                    "real",
                ),
            ),
            (Local("old"),),
        ),
    ),
    Stage(
        package="opwright",
        module="fft",
        name="fft_state",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0),),
                    spans=SpanHints(axes=1, loads=(2,), are_optional=False),
                ),
            },
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(1,), spans=SpanHints(axes=1, loads=(2,), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("N", "int64"), Scalar("old_stride", "int64"), Scalar("turns_length", "int64"),
            Scalar("turns_stride", "int64"),
        ),
        cost=72,
        checks=("old (indexed by left and radix)", "turns (indexed by left)"),
        remarks=("no register tiles: its range has no fixed length",),
    ),
    Stage(
        package="opwright",
        module="fft",
        name="fft_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("inverse", "int64"), Scalar("S", "int64"), Scalar("state_stride", "int64"),
            Scalar("N", "int64"), Scalar("state_stride_2", "int64"),
        ),
        cost=11,
        checks=("state", "state"),
        body=Body(
            (
                Let("part", Call("not_equal", (Local("inverse"), Number(0, "int64"))), "mask"),
                Let("part_2", Call("subtract", (Local("S"), Number(1, "int64"))), "int64"),
                Let(
                    "state",
                    Load(
                        0,
                        offset=Call("multiply", (
                            Inside(0, Local("part_2"), Local("S"), guard=Local("part")),
                            Local("state_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "state_2",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(
                                1, Local("part_2"), Local("S"), guard=Call("logical_not", (Local("part"),)),
                            ),
                            Local("state_stride_2"),
                        )),
                    ),
                    "real",
                ),
            ),
            (
                Choose(
                    "inverse_2",
                    Call("divide", (Local("state"), Convert(Local("N"), "real"))),
                    Local("state_2"),
                ),
            ),
            flags=("inverse_2",),
        ),
    ),
]


def plan(scope: Scope, x: Any, inverse: Any, out_quant: Any) -> Any:
    [B, N, C] = scope.bind("x", x)
    if C != 2:
        helpers.fail(f"x has {C} values along its last axis, but a complex number has 2")
    radix = helpers.prime_factors(N)
    [S] = scope.bind("radix", radix)
    left = [helpers.prod(radix[stage + 1:]) for stage in range(len(radix))]
    [S] = scope.bind("left", left)
    turns = helpers.rotations(N, not inverse)
    [N, C] = scope.bind("turns", turns)
    scope.output("y", out_quant)

    scope.begin_recurrence("S", lags=[1])
    scope.state("old", ["real"], "S", "N", "C", "B", along=0, keeps="one")
    scope.state("state", ["real"], "S", "N", "C", "B", along=0, keeps="all")

    # old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
    _s, _n, _c, _b = scope.index("S"), scope.index("N"), scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_s, _n, _c, _b],
        loads=[scope.position(_s), scope.at("state", _s, _n, _c, _b, lag=1), scope.at("x", _b, _n, _c)],
        stores=[scope.at("old", _s, _n, _c, _b)],
        scalars=[S],
        step=_s,
    )

    # state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n % left[s], d, b] *
    #     turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
    _s, _n, _c, _b, _c_2, _count = (
        scope.index("S"), scope.index("N"), scope.index("C"), scope.indices("B"), scope.index("C"),
        scope.index(1099511627776),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_s, _n, _c, _b],
        inner=[_c_2, _count],
        loads=[
            scope.position(_n),
            scope.at("left", _s),
            scope.at("radix", _s),
            scope.position(_count),
            scope.at("old", _s, None, _c_2, _b, depends=(0, 1, 2, 3)),
            scope.at("turns", None, _c, _c_2, depends=(0, 1, 3)),
        ],
        stores=[scope.at("state", _s, _n, _c, _b)],
        scalars=[N, scope.stride("old", 1), scope.extent("turns", 0), scope.stride("turns", 0)],
        step=_s,
    )
    scope.end_recurrence()

    # y[b, n, c] = state[-1, n, c, b] / N if inverse else state[-1, n, c, b]
    _b, _n, _c = scope.indices("B"), scope.index("N"), scope.index("C")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _n, _c],
        loads=[
            scope.at("state", None, _n, _c, _b, depends=()) if inverse else scope.unused("state", depends=()),
            scope.at("state", None, _n, _c, _b, depends=())
            if not inverse
            else scope.unused("state", depends=()),
        ],
        stores=[scope.at("y", _b, _n, _c)],
        scalars=[
            bool(inverse),
            S,
            scope.stride("state", 0) if inverse else 0,
            N if inverse else 0,
            scope.stride("state", 0) if not inverse else 0,
        ],
        flags=[inverse],
    )
    return scope.result("y")


def reference(x: Any, inverse: Any) -> Any:
    import numpy as np

    z = (np.fft.ifft if inverse else np.fft.fft)(x[..., 0] + 1j * x[..., 1]) if x.size else x[..., 0]
    return np.stack([z.real, z.imag], -1) + 0 * x.sum((-2, -1), keepdims=True)
