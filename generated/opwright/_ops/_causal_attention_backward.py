# Generated from attention/causal_attention.yaml by templates/op.py.j2. Do not edit.
"""CausalAttentionBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CausalAttentionBackward",
    function="_causal_attention_backward",
    family="attention",
    doc="The gradients of CausalAttention's inputs, derived from its equations.",
    inputs=(
        Tensor("q", "T", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("D",)))),
        Tensor("k", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("J",)), Dim(("D",)))),
        Tensor("v", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("J",)), Dim(("E",)))),
        Tensor("starts", "index", dims=(Dim(("B",)),), optional=True),
        Tensor("last_keys", "index", dims=(Dim(("B",)),), optional=True),
        Tensor("bias", "T", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("J",))), optional=True),
        Tensor("sinks", "T", dims=(Dim(("H", "G")),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("E",)))),
    ),
    outputs=(
        Tensor("q_grad", "T", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("D",)))),
        Tensor("k_grad", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("J",)), Dim(("D",)))),
        Tensor("v_grad", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("J",)), Dim(("E",)))),
        Tensor("bias_grad", "T", dims=(Dim(("B",)), Dim(("H", "G")), Dim(("I",)), Dim(("J",)))),
        Tensor("sinks_grad", "T", dims=(Dim(("H", "G")),)),
    ),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "q_grad": "q", "k_grad": "k", "v_grad": "v", "bias_grad": "bias",
        "sinks_grad": "sinks",
    },
    saved=("raw_sum", "top", "total_sum", "y_sum"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_final",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("has_starts", "int64"), Scalar("J", "int64"), Scalar("I", "int64"),
            Scalar("has_padding", "int64"),
        ),
        cost=4,
        checks=("an axis (indexed by starts)", "an axis (indexed by last_keys)"),
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_raw_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
        remarks=(
            "what its mask discards is still computed: masked values are an output, or are read at other "
            "subscripts",
        ),
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_s",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("factor", "real"), Scalar("softcap", "real"), Scalar("local_window", "int64")),
        cost=40,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_top",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_p",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=17,
        body=Body(
            (
                Let("s", Load(0), "real"),
                Let("top", Load(1), "real"),
                Let("p", Call("exp", (Call("subtract", (Local("s"), Local("top"))),)), "real"),
            ),
            (Local("p"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_total_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_total",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=18,
        body=Body(
            (
                Let("total_sum", Load(0), "real"),
                Let("sinks", Load(1), "real"),
                Let("top", Load(2), "real"),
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
            ),
            (Local("total"),),
            flags=("has_sinks",),
        ),
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_y_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_total_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=21,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_raw_sum_grad_checked",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3, 4, 5, 6, 7, 8, 9),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("local_window", "int64"), Scalar("softcap", "real"), Scalar("factor", "real")),
        cost=65,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_k_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("k", Load(0), "real"),
                Let(
                    "k_finite",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("k"),)), Number(float("inf"), "real"))),
                        Local("k"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("k_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_q_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=1, w=2, sum_type=0, tail=NestHints(), tail_loads=(0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=1, w=2), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=5,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_k_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_v_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_bias_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("local_window", "int64"),),
        cost=9,
        body=Body(
            (
                Let("j", Load(0), "int64"),
                Let("first", Load(1), "int64"),
                Let("i", Load(2), "int64"),
                Let("final", Load(3), "int64"),
                Let(
                    "at",
                    Call("minimum", (Call("add", (Local("first"), Local("i"))), Local("final"))),
                    "int64",
                ),
                Let("s_grad", Load(4), "real"),
            ),
            (
                Call("select", (
                    Call("either", (
                        Call("greater", (Local("j"), Local("at"))),
                        Choose(
                            "local_window_0",
                            Call("less_equal", (
                                Local("j"), Call("subtract", (Local("at"), Local("local_window"))),
                            )),
                            Call("less", (Number(1, "int64"), Number(0, "int64"))),
                        ),
                    )),
                    Number(0.0, "real"),
                    Local("s_grad"),
                )),
            ),
            flags=("local_window_0",),
        ),
    ),
    Stage(
        package="opwright",
        module="_causal_attention_backward",
        name="causal_attention_backward_sinks_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=21,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, q: Any, k: Any, v: Any, starts: Any, last_keys: Any, bias: Any, sinks: Any, y_grad: Any,
    scale: Any, local_window: Any, softcap: Any, out_quant: Any,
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
    scope.bind("y_grad", y_grad)
    scope.output("q_grad", out_quant)
    scope.output("k_grad", out_quant)
    scope.output("v_grad", out_quant)
    scope.output("bias_grad", out_quant)
    scope.output("sinks_grad", out_quant)

    # first[b] = inside(starts[b], J) if has_starts else J - I
    # final[b] = inside(last_keys[b], J) if has_padding else J - 1
    scope.temporary("first", ["int64"], "B")
    scope.temporary("final", ["int64"], "B")
    _b = scope.index("B")
    scope.compute(
        _STAGES[0],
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

    # raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
    scope.temporary("raw_sum", ["T"], "B", "H", "G", "I", "J", in_order=True)
    _b, _h, _g, _i, _j, _d = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
        scope.index("D"),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _j],
        inner=[_d],
        loads=[scope.at("q", _b, _h, _g, _i, _d), scope.at("k", _b, _h, _j, _d)],
        stores=[scope.at("raw_sum", _b, _h, _g, _i, _j)],
    )

    # raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
    # capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0 else raw[b, h, g, i,
    #     j]
    # s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] - local_window) else
    #     capped[b, h, g, i, j] + bias[b, h, g, i, j]
    scope.temporary("raw", ["real"], "B", "H", "G", "I", "J")
    scope.temporary("s", ["real"], "B", "H", "G", "I", "J")
    _b, _h, _g, _i, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
    )
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _j],
        loads=[
            scope.at("raw_sum", _b, _h, _g, _i, _j),
            scope.position(_j),
            scope.at("first", _b),
            scope.position(_i),
            scope.at("final", _b),
            scope.at("bias", _b, _h, _g, _i, _j),
        ],
        stores=[scope.at("raw", _b, _h, _g, _i, _j), scope.at("s", _b, _h, _g, _i, _j)],
        scalars=[factor, softcap if softcap > 0 else 0, local_window if local_window > 0 else 0],
        flags=[softcap > 0, local_window > 0],
    )

    # top[b, h, g, i] = max(s[b, h, g, i, j] for j in J)
    scope.temporary("top", ["real"], "B", "H", "G", "I", in_order=True)
    _b, _h, _g, _i, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
    )
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b, _h, _g, _i],
        inner=[_j],
        loads=[scope.at("s", _b, _h, _g, _i, _j)],
        stores=[scope.at("top", _b, _h, _g, _i)],
    )

    # p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
    scope.temporary("p", ["real"], "B", "H", "G", "I", "J")
    _b, _h, _g, _i, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _j],
        loads=[scope.at("s", _b, _h, _g, _i, _j), scope.at("top", _b, _h, _g, _i)],
        stores=[scope.at("p", _b, _h, _g, _i, _j)],
    )

    # total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks
    #     else 0)
    scope.temporary("total_sum", ["real"], "B", "H", "G", "I", in_order=True)
    _b, _h, _g, _i, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
    )
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_b, _h, _g, _i],
        inner=[_j],
        loads=[scope.at("p", _b, _h, _g, _i, _j)],
        stores=[scope.at("total_sum", _b, _h, _g, _i)],
    )

    # total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h, g, i]) if has_sinks
    #     else 0)
    scope.temporary("total", ["real"], "B", "H", "G", "I")
    _b, _h, _g, _i = scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I")
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_b, _h, _g, _i],
        loads=[
            scope.at("total_sum", _b, _h, _g, _i),
            scope.at("sinks", _h, _g) if has_sinks else scope.unused("sinks"),
            scope.at("top", _b, _h, _g, _i) if has_sinks else scope.unused("top"),
        ],
        stores=[scope.at("total", _b, _h, _g, _i)],
        flags=[has_sinks],
    )

    # y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h, g, i]
    scope.temporary("y_sum", ["real"], "B", "H", "G", "I", "E", in_order=True)
    _b, _h, _g, _i, _e, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("E"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _e],
        inner=[_j],
        loads=[scope.at("p", _b, _h, _g, _i, _j), scope.at("v", _b, _h, _j, _e)],
        stores=[scope.at("y_sum", _b, _h, _g, _i, _e)],
    )

    # the gradient through y[b, h, g, i, e] = sum(p[b, h, g, i, j] * v[b, h, j, e] for j in J) / total[b, h,
    #     g, i]
    # the gradient through total[b, h, g, i] = sum(p[b, h, g, i, j] for j in J) + (exp(sinks[h, g] - top[b, h,
    #     g, i]) if has_sinks else 0)
    scope.temporary("y_sum_grad", ["real"], "B", "H", "G", "I", "E")
    scope.temporary("total_grad_sum", ["real"], "B", "H", "G", "I")
    _b, _h, _g, _i, _e = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("E"),
    )
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_b, _h, _g, _i],
        inner=[_e],
        loads=[
            scope.at("y_grad", _b, _h, _g, _i, _e),
            scope.at("total", _b, _h, _g, _i),
            scope.at("y_sum", _b, _h, _g, _i, _e),
        ],
        stores=[scope.at("y_sum_grad", _b, _h, _g, _i, _e), scope.at("total_grad_sum", _b, _h, _g, _i)],
    )

    # the gradient through p[b, h, g, i, j] = exp(s[b, h, g, i, j] - top[b, h, g, i])
    # the gradient through s[b, h, g, i, j] = -inf if j > at[b, i] or (local_window > 0 and j <= at[b, i] -
    #     local_window) else capped[b, h, g, i, j] + bias[b, h, g, i, j]
    # the gradient through capped[b, h, g, i, j] = softcap * tanh(raw[b, h, g, i, j] / softcap) if softcap > 0
    #     else raw[b, h, g, i, j]
    # the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
    scope.temporary("s_grad", ["real"], "B", "H", "G", "I", "J")
    scope.temporary("raw_sum_grad_checked", ["real"], "B", "H", "G", "I", "J")
    _b, _h, _g, _i, _j, _e = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
        scope.index("E"),
    )
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _j],
        inner=[_e],
        loads=[
            scope.at("y_sum_grad", _b, _h, _g, _i, _e),
            scope.at("v", _b, _h, _j, _e),
            scope.at("total_grad_sum", _b, _h, _g, _i),
            scope.at("p", _b, _h, _g, _i, _j),
            scope.position(_j),
            scope.at("first", _b),
            scope.position(_i),
            scope.at("final", _b),
            scope.at("raw", _b, _h, _g, _i, _j) if softcap > 0 else scope.unused("raw"),
            scope.at("raw_sum", _b, _h, _g, _i, _j),
        ],
        stores=[scope.at("s_grad", _b, _h, _g, _i, _j), scope.at("raw_sum_grad_checked", _b, _h, _g, _i, _j)],
        scalars=[local_window if local_window > 0 else 0, softcap if softcap > 0 else 0, factor],
        flags=[local_window > 0, softcap > 0],
    )

    # the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
    scope.temporary("k_finite", ["T"], "B", "H", "J", "D")
    _b, _h, _j, _d = scope.index("B"), scope.index("H"), scope.index("J"), scope.index("D")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_b, _h, _j, _d],
        loads=[scope.at("k", _b, _h, _j, _d)],
        stores=[scope.at("k_finite", _b, _h, _j, _d)],
    )

    # the gradient through raw[b, h, g, i, j] = sum(q[b, h, g, i, d] * k[b, h, j, d] for d in D) * factor
    # the gradient of q
    scope.temporary("q_finite", ["T"], "B", "H", "G", "I", "D")
    _b, _h, _g, _i, _d, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("D"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _d],
        inner=[_j],
        loads=[
            scope.at("q", _b, _h, _g, _i, _d),
            scope.at("raw_sum_grad_checked", _b, _h, _g, _i, _j),
            scope.at("k_finite", _b, _h, _j, _d),
        ],
        stores=[scope.at("q_finite", _b, _h, _g, _i, _d), scope.at("q_grad", _b, _h, _g, _i, _d)],
    )

    # the gradient of k
    _b, _h, _j, _d, _g, _i = (
        scope.index("B"), scope.index("H"), scope.index("J"), scope.index("D"), scope.index("G"),
        scope.index("I"),
    )
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_b, _h, _j, _d],
        inner=[_g, _i],
        loads=[
            scope.at("raw_sum_grad_checked", _b, _h, _g, _i, _j), scope.at("q_finite", _b, _h, _g, _i, _d),
        ],
        stores=[scope.at("k_grad", _b, _h, _j, _d)],
    )

    # the gradient of v
    _b, _h, _j, _e, _g, _i = (
        scope.index("B"), scope.index("H"), scope.index("J"), scope.index("E"), scope.index("G"),
        scope.index("I"),
    )
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_b, _h, _j, _e],
        inner=[_g, _i],
        loads=[scope.at("y_sum_grad", _b, _h, _g, _i, _e), scope.at("p", _b, _h, _g, _i, _j)],
        stores=[scope.at("v_grad", _b, _h, _j, _e)],
    )

    # the gradient of bias
    _b, _h, _g, _i, _j = (
        scope.index("B"), scope.index("H"), scope.index("G"), scope.index("I"), scope.index("J"),
    )
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_b, _h, _g, _i, _j],
        loads=[
            scope.position(_j),
            scope.at("first", _b),
            scope.position(_i),
            scope.at("final", _b),
            scope.at("s_grad", _b, _h, _g, _i, _j),
        ],
        stores=[scope.at("bias_grad", _b, _h, _g, _i, _j)],
        scalars=[local_window if local_window > 0 else 0],
        flags=[local_window > 0],
    )

    # the gradient of sinks
    _h, _g, _b, _i = scope.index("H"), scope.index("G"), scope.index("B"), scope.index("I")
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_h, _g],
        inner=[_b, _i],
        loads=[
            scope.at("total_grad_sum", _b, _h, _g, _i) if has_sinks else scope.unused("total_grad_sum"),
            scope.at("sinks", _h, _g) if has_sinks else scope.unused("sinks"),
            scope.at("top", _b, _h, _g, _i) if has_sinks else scope.unused("top"),
        ],
        stores=[scope.at("sinks_grad", _h, _g)],
        flags=[has_sinks],
    )
    return (
        scope.result("q_grad"), scope.result("k_grad"), scope.result("v_grad"), scope.result("bias_grad"),
        scope.result("sinks_grad"),
    )
