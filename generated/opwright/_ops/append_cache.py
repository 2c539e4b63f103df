# Generated from attention/append_cache.yaml by templates/op.py.j2. Do not edit.
"""AppendCache: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AppendCache",
    function="append_cache",
    family="attention",
    doc=(
        "A cache of keys or values after a step: for each sequence, the first `starts[b]` rows of `past`, "
        "then the rows of `x`, and then zeros."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("D",)))),
        Tensor("starts", "index", dims=(Dim(("B",)),)),
        Tensor("past", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("P",)), Dim(("D",))), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("S",)), Dim(("D",)))),),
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
    formula=(
        "first[b] = inside(starts[b], choices)\n"
        "y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) "
        "if s < first[b] else 0)"
    ),
    has_plan=True,
    examples=(
        {
            "x": [[[[7]]], [[[8]]]],
            "starts": [2, 0],
            "past": [[[[1], [2]]], [[[3], [4]]]],
            "y": [[[[1], [2], [7]]], [[[8], [0], [0]]]],
        },
        {"x": [[[[7], [8]]]], "starts": [0], "length": 3, "y": [[[[7], [8], [0]]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="append_cache",
        name="append_cache_first",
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
        module="append_cache",
        name="append_cache_y_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("s", Load(0), "int64"), Let("first", Load(1), "int64"), Let("past", Load(2), "real")),
            (
                Call("select", (
                    Call("less", (Local("s"), Local("first"))), Local("past"), Number(0.0, "real"),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="append_cache",
        name="append_cache_y",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("y_length", "int64"), Scalar("y_stride", "int64")),
        cost=2,
        scatters=True,
        target_strides=(1,),
        checks=("y (indexed by first)",),
    ),
]


def plan(scope: Scope, x: Any, starts: Any, past: Any, length: Any, out_quant: Any) -> Any:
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
    scope.output("y", out_quant)

    # first[b] = inside(starts[b], choices)
    scope.temporary("first", ["int64"], "B")
    _b = scope.index("B")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], loads=[scope.at("starts", _b)],
        stores=[scope.at("first", _b)], scalars=[choices],
    )

    # y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) if s <
    #     first[b] else 0)
    scope.accumulator("y", ["T"], folds=False)
    _b, _h, _s, _d = scope.index("B"), scope.index("H"), scope.index("S"), scope.index("D")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _h, _s, _d],
        loads=[scope.position(_s), scope.at("first", _b), scope.at("past", _b, _h, _s, _d, outside=0)],
        stores=[scope.at("y", _b, _h, _s, _d)],
    )

    # y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) if s <
    #     first[b] else 0)
    _b, _h, _d, _l = scope.index("B"), scope.index("H"), scope.index("D"), scope.index("L")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _h, _d],
        inner=[_l],
        loads=[scope.at("first", _b), scope.position(_l), scope.at("x", _b, _h, _l, _d)],
        stores=[scope.at("y", _b, _h, None, _d, depends=(0, 1))],
        scalars=[scope.extent("y", 2), scope.stride("y", 2)],
    )
    scope.settle("y")
    return scope.result("y")


def reference(x: Any, starts: Any, past: Any, length: Any) -> Any:
    from .._references.decoders import appended

    return appended(x, starts, past, length)
