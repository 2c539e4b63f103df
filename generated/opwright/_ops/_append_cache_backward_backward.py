# Generated from attention/append_cache.yaml by templates/op.py.j2. Do not edit.
"""AppendCacheBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AppendCacheBackwardBackward",
    function="_append_cache_backward_backward",
    family="attention",
    doc="The gradients of AppendCacheBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("D",)))),
        Tensor("starts", "index", dims=(Dim(("B",)),)),
        Tensor("past", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("P",)), Dim(("D",))), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",)), Dim(("H",)), Dim(("S",)), Dim(("D",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("D",)))),
        Tensor("past_grad_grad", "Grad1", dims=(Dim(("B",)), Dim(("H",)), Dim(("P",)), Dim(("D",)))),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",)), Dim(("H",)), Dim(("S",)), Dim(("D",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="length",
            type="int",
            default=None,
            min=0,
            doc="The result's rows; by default those of `past` and `x` together.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "past_grad": "past", "x_grad_grad": "x_grad",
        "past_grad_grad": "past_grad", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_append_cache_backward_backward",
        name="append_cache_backward_backward_first",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("choices", "int64"),),
        checks=("an axis (indexed by starts)",),
        body=Body(
            (
                Let("starts", Load(0), "int64"),
                Let("first", Inside(0, Local("starts"), Local("choices")), "int64"),
            ),
            (Local("first"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_append_cache_backward_backward",
        name="append_cache_backward_backward_y_winner_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(-1, "int64"),)),
    ),
    Stage(
        package="opwright",
        module="_append_cache_backward_backward",
        name="append_cache_backward_backward_y_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("y_winner_length", "int64"), Scalar("y_winner_stride", "int64")),
        cost=2,
        scatters=True,
        target_strides=(1,),
        checks=("y_winner (indexed by first)",),
    ),
    Stage(
        package="opwright",
        module="_append_cache_backward_backward",
        name="append_cache_backward_backward_y_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_append_cache_backward_backward",
        name="append_cache_backward_backward_y_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("y_grad_grad_part_length", "int64"),
            Scalar("y_grad_grad_part_stride", "int64"),
            Scalar("y_winner_stride", "int64"),
        ),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("y (indexed by first)", "y_grad_grad_part (indexed by first)"),
    ),
    Stage(
        package="opwright",
        module="_append_cache_backward_backward",
        name="append_cache_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=5,
        body=Body(
            (
                Let("y_grad_grad_part", Load(0), "real"),
                Let("y_winner", Load(1), "int64"),
                Let("s", Load(2), "int64"),
                Let("first", Load(3), "int64"),
                Let("past_grad_grad", Load(4), "real"),
            ),
            (
                Call("add", (
                    Local("y_grad_grad_part"),
                    Call("select", (
                        Call("equal", (Local("y_winner"), Number(-1, "int64"))),
                        Call("select", (
                            Call("less", (Local("s"), Local("first"))),
                            Local("past_grad_grad"),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, starts: Any, past: Any, y_grad: Any, x_grad_grad: Any, past_grad_grad: Any,
    length: Any, out_quant: Any,
) -> Any:
    [B, H, L, D] = scope.bind("x", x)
    [B] = scope.bind("starts", starts)
    if not (past is None or past.ndim == 4):
        helpers.fail("past must have 4 axes")
    P = scope.define_axis("P", 0 if past is None else past.shape[2])
    S = scope.define_axis("S", P + L if length is None else length)
    if not S >= L:
        helpers.fail(f"length is {length}, but x alone has {L} rows")
    choices = min(P, S - L) + 1
    [B, H, P, D] = scope.bind("past", past)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("past_grad_grad", past_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # first[b] = inside(starts[b], choices)
    scope.temporary("first", ["int64"], "B")
    _b = scope.index("B")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], loads=[scope.at("starts", _b)],
        stores=[scope.at("first", _b)], scalars=[choices],
    )

    # the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s),
    #     padded(past[b, h, s, d], 0) if s < first[b] else 0)
    scope.temporary("y_winner", ["int64"], "B", "H", "S", "D")
    _b, _h, _s, _d = scope.index("B"), scope.index("H"), scope.index("S"), scope.index("D")
    scope.compute(
        _STAGES[1], types=[["real"]], outer=[_b, _h, _s, _d], stores=[scope.at("y_winner", _b, _h, _s, _d)],
    )

    # the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s),
    #     padded(past[b, h, s, d], 0) if s < first[b] else 0)
    _b, _h, _d, _l = scope.index("B"), scope.index("H"), scope.index("D"), scope.index("L")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _h, _d],
        inner=[_l],
        loads=[scope.at("first", _b), scope.position(_l)],
        stores=[scope.at("y_winner", _b, _h, None, _d, depends=(0, 1))],
        scalars=[scope.extent("y_winner", 2), scope.stride("y_winner", 2)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_part", ["real"], "B", "H", "S", "D")
    _b, _h, _s, _d = scope.index("B"), scope.index("H"), scope.index("S"), scope.index("D")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["uint8"]],
        outer=[_b, _h, _s, _d],
        stores=[scope.at("y_grad_grad_part", _b, _h, _s, _d)],
    )

    # the gradient of y_grad
    _b, _h, _d, _l = scope.index("B"), scope.index("H"), scope.index("D"), scope.index("L")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _h, _d],
        inner=[_l],
        loads=[
            scope.at("first", _b),
            scope.position(_l),
            scope.at("y_winner", _b, _h, None, _d, depends=(0, 1)),
            scope.at("x_grad_grad", _b, _h, _l, _d),
        ],
        stores=[scope.at("y_grad_grad_part", _b, _h, None, _d, depends=(0, 1))],
        scalars=[
            S, scope.extent("y_grad_grad_part", 2), scope.stride("y_grad_grad_part", 2),
            scope.stride("y_winner", 2),
        ],
    )

    # the gradient of y_grad
    _b, _h, _s, _d = scope.index("B"), scope.index("H"), scope.index("S"), scope.index("D")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_b, _h, _s, _d],
        loads=[
            scope.at("y_grad_grad_part", _b, _h, _s, _d),
            scope.at("y_winner", _b, _h, _s, _d),
            scope.position(_s),
            scope.at("first", _b),
            scope.at_copy("past_grad_grad", _b, _h, _s, _d, outside=0),
        ],
        stores=[scope.at("y_grad_grad", _b, _h, _s, _d)],
    )
    return scope.result("y_grad_grad")
