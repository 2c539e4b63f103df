# Generated from attention/causal_attention.yaml by templates/op.py.j2. Do not edit.
"""CausalAttention: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CausalAttention",
    function="causal_attention",
    family="attention",
    doc=(
        "Scaled dot-product attention in which a query sees the keys up to its own position. Query `i` is at "
        "position `starts[b] + i`; without `starts`, the last query is at the last key. Keys after "
        "`last_keys[b]` are padding, and a query there sees what one at that key does. Each `G` heads of `q` "
        "share a head of `k` and `v`. `bias` is added to the scores, and a head's `sinks` is a further score "
        "with no value."
    ),
    inputs=(
        Tensor("q", "T", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("D",)))),
        Tensor("k", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("J",)), Dim(("D",)))),
        Tensor("v", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("J",)), Dim(("E",)))),
        Tensor("starts", "index", dims=(Dim(("B",)),), optional=True),
        Tensor("last_keys", "index", dims=(Dim(("B",)),), optional=True),
        Tensor("bias", "T", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("J",))), optional=True),
        Tensor("sinks", "T", dims=(Dim(("H", "G")),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("E",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="scale",
            type="float",
            default=None,
            doc="The factor of the scores; by default `1 / sqrt(D)`.",
        ),
        Attr(
            name="local_window",
            type="int",
            default=0,
            min=0,
            doc="A query sees only so many positions, with its own. 0 means all.",
        ),
        Attr(
            name="softcap",
            type="float",
            default=0.0,
            min=0,
            doc="Before `bias`, a score `s` becomes `softcap * tanh(s / softcap)`. 0 means no cap.",
        ),
    ),
    formula=(
        "first[b] = inside(starts[b], J) if has_starts else J - I\n"
        "final[b] = inside(last_keys[b], J) if has_padding else J - 1\n"
        "at[b, i] = min(first[b] + i, final[b])\n"
        "raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor\n"
        "capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, "
        "g, i, j]\n"
        "s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else "
        "capped[b, h, g, i, j] + bias[b, h, g, i, j]\n"
        "top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)\n"
        "p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])\n"
        "total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if "
        "has_sinks else 0)\n"
        "y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"q": [[[[0], [0]]]], "k": [[[[1], [2]]]], "v": [[[[2], [4]]]], "y": [[[[2], [3]]]]},
        {
            "q": [[[[1]], [[-1]]]], "k": [[[[1], [2], [9]]]], "v": [[[[2], [4], [9]]]], "starts": [1],
            "scale": 2.0, "softcap": 4.0, "y": [[[[3.5363]], [[2.4637]]]],
        },
        {
            "q": [[[[0], [0], [0]]]], "k": [[[[1], [2], [3]]]], "v": [[[[2], [4], [8]]]], "last_keys": [1],
            "local_window": 1, "y": [[[[2], [4], [4]]]],
        },
        {
            "q": [[[[0]]]], "k": [[[[1], [2]]]], "v": [[[[2], [4]]]], "bias": [[[[1, 1]]]], "sinks": [1],
            "y": [[[[2]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="causal_attention",
        name="causal_attention_y_sum_zeros_of_v",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        body=Body(
            (
                Let("v", Load(0), "real"),
                Let(
                    "y_sum_zeros_of_v",
                    Reduced("sum", Call("multiply", (Local("v"), Number(0.0, "real")))),
                    "real",
                ),
            ),
            (Local("y_sum_zeros_of_v"),),
        ),
    ),
    Stage(
        package="opwright",
        module="causal_attention",
        name="causal_attention_final",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("has_starts", "int64"), Scalar("J", "int64"), Scalar("I", "int64"),
            Scalar("has_padding", "int64"),
        ),
        cost=4,
        checks=("an axis (indexed by starts)", "an axis (indexed by last_keys)"),
        body=Body(
            (
                Let("starts", Load(0), "int64"),
                Let(
                    "first",
                    Choose(
                        "has_starts_2",
                        Inside(
                            0,
                            Local("starts"),
                            Local("J"),
                            guard=Call("not_equal", (Local("has_starts"), Number(0, "int64"))),
                        ),
                        Call("subtract", (Local("J"), Local("I"))),
                    ),
                    "int64",
                ),
                Let("last_keys", Load(1), "int64"),
                Let(
                    "final",
                    Choose(
                        "has_padding_2",
                        Inside(
                            1,
                            Local("last_keys"),
                            Local("J"),
                            guard=Call("not_equal", (Local("has_padding"), Number(0, "int64"))),
                        ),
                        Call("subtract", (Local("J"), Number(1, "int64"))),
                    ),
                    "int64",
                ),
            ),
            (Local("first"), Local("final")),
            flags=("has_starts_2", "has_padding_2"),
        ),
    ),
    Stage(
        package="opwright",
        module="causal_attention",
        name="causal_attention_s_low",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("local_window_0", "int64"), Scalar("local_window", "int64")),
        cost=16,
        body=Body(
            (
                Let("y_sum_zeros_of_v", Load(0), "real"),
                Let("first", Load(1), "int64"),
                Let("i", Load(2), "int64"),
                Let("final", Load(3), "int64"),
                Let(
                    "s_low",
                    Call("select", (
                        Call("not_equal", (Local("y_sum_zeros_of_v"), Local("y_sum_zeros_of_v"))),
                        Number(0, "int64"),
                        Call("subtract", (
                            Call("select", (
                                Call("logical_not", (
                                    Call("not_equal", (Local("local_window_0"), Number(0, "int64"))),
                                )),
                                Number(0, "int64"),
                                Call("negative", (
                                    Call("minimum", (
                                        Call("maximum", (
                                            Call("add", (
                                                Call("subtract", (
                                                    Number(-1, "int64"),
                                                    Call("minimum", (
                                                        Call("add", (Local("first"), Local("i"))),
                                                        Local("final"),
                                                    )),
                                                )),
                                                Local("local_window"),
                                            )),
                                            Number(-2305843009213693952, "int64"),
                                        )),
                                        Number(2305843009213693952, "int64"),
                                    )),
                                )),
                            )),
                            Number(1, "int64"),
                        )),
                    )),
                    "int64",
                ),
            ),
            (Local("s_low"),),
        ),
    ),
    Stage(
        package="opwright",
        module="causal_attention",
        name="causal_attention_s_high",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (
                Let("y_sum_zeros_of_v", Load(0), "real"),
                Let("first", Load(1), "int64"),
                Let("i", Load(2), "int64"),
                Let("final", Load(3), "int64"),
                Let(
                    "s_high",
                    Call("select", (
                        Call("not_equal", (Local("y_sum_zeros_of_v"), Local("y_sum_zeros_of_v"))),
                        Number(1099511627776, "int64"),
                        Call("add", (
                            Call("add", (
                                Call("minimum", (
                                    Call("maximum", (
                                        Call("add", (
                                            Number(0, "int64"),
                                            Call("minimum", (
                                                Call("add", (Local("first"), Local("i"))), Local("final"),
                                            )),
                                        )),
                                        Number(-2305843009213693952, "int64"),
                                    )),
                                    Number(2305843009213693952, "int64"),
                                )),
                                Number(1, "int64"),
                            )),
                            Number(1, "int64"),
                        )),
                    )),
                    "int64",
                ),
            ),
            (Local("s_high"),),
        ),
    ),
    Stage(
        package="opwright",
        module="causal_attention",
        name="causal_attention_raw_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        body=Body(
            (
                Let("q", Load(0), "real"),
                Let("k", Load(1), "real"),
                Let("raw_sum", Reduced("sum", Call("multiply", (Local("q"), Local("k")))), "real"),
            ),
            (Local("raw_sum"),),
        ),
    ),
    Stage(
        package="opwright",
        module="causal_attention",
        name="causal_attention_total",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(ReductionHints("max", type=0), ReductionHints("sum", type=0)),
                    kept=1,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1))},
        },
        scalars=(Scalar("factor", "real"), Scalar("softcap", "real"), Scalar("local_window", "int64")),
        cost=77,
        body=Body(
            (
                Let("first", Load(2), "int64"),
                Let("i", Load(3), "int64"),
                Let("final", Load(4), "int64"),
                Let(
                    "at",
                    Call("minimum", (Call("add", (Local("first"), Local("i"))), Local("final"))),
                    "int64",
                ),
                Let("part", Call("subtract", (Local("at"), Local("local_window"))), "int64"),
                Let("part_2", Call("less", (Number(1, "int64"), Number(0, "int64"))), "mask"),
                Let("sinks", Load(6), "real"),
                Let("raw_sum", Load(0), "real", repeated=True),
                Let("raw", Call("multiply", (Local("raw_sum"), Local("factor"))), "real", repeated=True),
                Let(
                    "capped",
                    Choose(
                        "softcap_0",
                        Call("multiply", (
                            Local("softcap"),
                            Call("tanh", (Call("divide", (Local("raw"), Local("softcap"))),)),
                        )),
                        Local("raw"),
                    ),
                    "real",
                    repeated=True,
                ),
                Let("j", Load(1), "int64", repeated=True),
                Let("bias", Load(5), "real", repeated=True),
                Let(
                    "s",
                    Call("select", (
                        Call("either", (
                            Call("greater", (Local("j"), Local("at"))),
                            Choose(
                                "local_window_0",
                                Call("less_equal", (Local("j"), Local("part"))),
                                Local("part_2"),
                            ),
                        )),
                        Number(float("-inf"), "real"),
                        Call("add", (Local("capped"), Local("bias"))),
                    )),
                    "real",
                    repeated=True,
                ),
                Let("p", Call("exp", (Call("subtract", (Local("s"), Local("top"))),)), "real"),
                Let(
                    "total",
                    Call("add", (
                        Local("total_sum"),
                        Choose(
                            "has_sinks",
                            Call("exp", (Call("subtract", (Local("sinks"), Local("top"))),)),
                            Number(0.0, "real"),
                        ),
                    )),
                    "real",
                ),
                Let("top", Reduced("max", Local("s")), "real"),
                Let("total_sum", Reduced("sum", Local("p")), "real"),
            ),
            (Local("p"), Local("total")),
            flags=("softcap_0", "local_window_0", "has_sinks"),
        ),
    ),
    Stage(
        package="opwright",
        module="causal_attention",
        name="causal_attention_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
        body=Body(
            (
                Let("total", Load(2), "real"),
                Let("p", Load(0), "real"),
                Let("v", Load(1), "real"),
                Let("y_sum", Reduced("sum", Call("multiply", (Local("p"), Local("v")))), "real"),
            ),
            (Call("divide", (Local("y_sum"), Local("total"))),),
        ),
    ),
]


def plan(
    scope: Scope, q: Any, k: Any, v: Any, starts: Any, last_keys: Any, bias: Any, sinks: Any, scale: Any,
    local_window: Any, softcap: Any, out_quant: Any,
) -> Any:
    [B, H, J, D] = scope.bind("k", k)
    [B, H, G, I, D] = scope.bind("q", q)
    [B, H, J, E] = scope.bind("v", v)
    if not (q.ndim == 4 and k.ndim == 4):
        helpers.fail(f"q and k have shapes {q.shape} and {k.shape}, but must have 4 axes")
    if not k.shape[2] > 0:
        helpers.fail(f"k has shape {k.shape}, but needs at least one key")
    if starts is None and not q.shape[2] <= k.shape[2]:
        helpers.fail(f"q has {q.shape[2]} queries, but k only {k.shape[2]} keys")
    bias = None if bias is None else helpers.broadcast_addend(bias, [*q.shape[:3], k.shape[2]])
    factor = 1 / helpers.sqrt(max(D, 1)) if scale is None else scale
    has_starts = starts is not None
    has_padding = last_keys is not None
    has_sinks = sinks is not None
    [B] = scope.bind("starts", starts)
    [B] = scope.bind("last_keys", last_keys)
    [B, H, G, I, J] = scope.bind("bias", bias)
    [H, G] = scope.bind("sinks", sinks)
    scope.output("y", out_quant)
    _masks_save_work = scope.is_many(128, "J") and scope.is_many(8, "G", "I")

    # y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
    scope.temporary("y_sum_zeros_of_v", ["real"])
    if _masks_save_work:
        _b, _e, _h, _j = scope.index("B"), scope.index("E"), scope.index("H"), scope.index("J")
        scope.compute(
            _STAGES[0],
            types=[["real"]],
            outer=[],
            inner=[_b, _e, _h, _j],
            loads=[scope.at("v", _b, _h, _j, _e)],
            stores=[scope.at("y_sum_zeros_of_v")],
        )

    # first[b] = inside(starts[b], J) if has_starts else J - I
    # final[b] = inside(last_keys[b], J) if has_padding else J - 1
    scope.temporary("first", ["int64"], "B")
    scope.temporary("final", ["int64"], "B")
    _b = scope.index("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        loads=[
            scope.at("starts", _b) if has_starts else scope.unused("starts"),
            scope.at("last_keys", _b) if has_padding else scope.unused("last_keys"),
        ],
        stores=[scope.at("first", _b), scope.at("final", _b)],
        scalars=[bool(has_starts), J, I if not has_starts else 0, bool(has_padding)],
        flags=[has_starts, has_padding],
    )

    # s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
    #     capped[b, h, g, i, j] + bias[b, h, g, i, j]
    scope.temporary("s_low", ["int64"], "B", "I")
    if _masks_save_work:
        _b, _i = scope.index("B"), scope.index("I")
        scope.compute(
            _STAGES[2],
            types=[["real"]],
            outer=[_b, _i],
            loads=[
                scope.at("y_sum_zeros_of_v"), scope.at("first", _b), scope.position(_i),
                scope.at("final", _b),
            ],
            stores=[scope.at("s_low", _b, _i)],
            scalars=[bool(local_window > 0), local_window],
        )

    # s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
    #     capped[b, h, g, i, j] + bias[b, h, g, i, j]
    scope.temporary("s_high", ["int64"], "B", "I")
    if _masks_save_work:
        _b, _i = scope.index("B"), scope.index("I")
        scope.compute(
            _STAGES[3],
            types=[["real"]],
            outer=[_b, _i],
            loads=[
                scope.at("y_sum_zeros_of_v"), scope.at("first", _b), scope.position(_i),
                scope.at("final", _b),
            ],
            stores=[scope.at("s_high", _b, _i)],
        )

    # raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
    scope.temporary("raw_sum", ["T"], "B", "H", "G", "I", "J")
    _b, _h, _g, _i, _j, _d = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
        scope.index("D"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _j],
        inner=[_d],
        loads=[scope.at("q", _b, _h, _g, _i, _d), scope.at("k", _b, _h, _j, _d)],
        stores=[scope.at("raw_sum", _b, _h, _g, _i, _j)],
        live=[_j] if _masks_save_work else [],
    )

    # raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
    # capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, g, i,
    #     j]
    # s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
    #     capped[b, h, g, i, j] + bias[b, h, g, i, j]
    # top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
    # p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
    # total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks
    #     else 0)
    scope.temporary("p", ["real"], "B", "H", "G", "I", "J")
    scope.temporary("total", ["real"], "B", "H", "G", "I")
    _b, _h, _g, _i, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
    )
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_b, _h, _g, _i],
        inner=[_j],
        loads=[
            scope.at("raw_sum", _b, _h, _g, _i, _j),
            scope.position(_j),
            scope.at("first", _b),
            scope.position(_i),
            scope.at("final", _b),
            scope.at("bias", _b, _h, _g, _i, _j),
            scope.at("sinks", _h, _g) if has_sinks else scope.unused("sinks"),
        ],
        stores=[scope.at("p", _b, _h, _g, _i, _j), scope.at("total", _b, _h, _g, _i)],
        scalars=[factor, softcap if softcap > 0 else 0, local_window if local_window > 0 else 0],
        flags=[softcap > 0, local_window > 0, has_sinks],
        live=[_j, scope.at("s_low", _b, _i), scope.at("s_high", _b, _i)] if _masks_save_work else [],
    )

    # y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
    _b, _h, _g, _i, _e, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("E"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _e],
        inner=[_j],
        loads=[
            scope.at("p", _b, _h, _g, _i, _j), scope.at("v", _b, _h, _j, _e),
            scope.at("total", _b, _h, _g, _i),
        ],
        stores=[scope.at("y", _b, _h, _g, _i, _e)],
        live=[_j] if _masks_save_work else [],
    )
    return scope.result("y")


def reference(
    q: Any, k: Any, v: Any, starts: Any, last_keys: Any, bias: Any, sinks: Any, scale: Any, local_window: Any,
    softcap: Any,
) -> Any:
    from .._references.decoders import attended_causally

    return attended_causally(q, k, v, starts, last_keys, bias, sinks, scale, local_window, softcap)
