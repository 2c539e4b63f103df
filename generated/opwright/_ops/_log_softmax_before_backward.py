# Generated from normalization/log_softmax.yaml by templates/op.py.j2. Do not edit.
"""LogSoftmax: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LogSoftmax",
    function="_log_softmax_before_backward",
    family="normalization",
    doc="LogSoftmax, with what its backward pass needs.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axis",
            type="int_list",
            default=(-1,),
            doc="One axis, or several that are normalised together.",
        ),
    ),
    out_quant={"qint8": (0.0625, 127), "quint8": (0.0625, 255)},
    has_plan=True,
    sums=True,
    saved=("top", "ties", "rest"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_log_softmax_before_backward",
        name="log_softmax_before_backward_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("max", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 2, 0))},
        },
        cost=55,
        body=Body(
            (
                Let("x", Load(0), "real", repeated=True),
                Let("part", Call("subtract", (Local("x"), Local("top"))), "real", repeated=True),
                Let(
                    "excess",
                    Call("log1p", (
                        Call("add", (Local("rest"), Call("subtract", (Local("ties"), Number(1.0, "real"))))),
                    )),
                    "real",
                ),
                Let("top", Reduced("max", Local("x")), "real"),
                Let(
                    "ties",
                    Reduced(
                        "sum",
                        Call("select", (
                            Call("equal", (Local("x"), Local("top"))),
                            Number(1.0, "real"),
                            Number(0.0, "real"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "rest",
                    Reduced(
                        "sum",
                        Call("select", (
                            Call("equal", (Local("part"), Number(0.0, "real"))),
                            Number(0.0, "real"),
                            Call("exp", (Local("part"),)),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("top"), Local("ties"), Local("rest"), Call("subtract", (Local("part"), Local("excess")))),
        ),
    ),
]


def plan(scope: Scope, x: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.output("y", out_quant)

    # top[b] = max(x[b, k] for k in K)
    # ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
    # rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
    # excess[b] = log1p(rest[b] + (ties[b] - 1))
    # y[b, k] = x[b, k] - top[b] - excess[b]
    scope.temporary("top", ["T"], "B", in_order=True)
    scope.temporary("ties", ["real"], "B", in_order=True)
    scope.temporary("rest", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k)],
        stores=[scope.at("top", _b), scope.at("ties", _b), scope.at("rest", _b), scope.at("y", _b, _k)],
    )
    return scope.result("y")
