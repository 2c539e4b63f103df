# Generated from movement/reverse_sequence.yaml by templates/op.py.j2. Do not edit.
"""ReverseSequence: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReverseSequence",
    function="reverse_sequence",
    family="movement",
    doc="Reverse the first `lengths[n]` steps of each sequence, and leave the rest.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("L",)))),
        Tensor("lengths", "index", dims=(Dim(("N",)),)),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("N",)), Dim(("L",)))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="batch_axis", type="int", default=0, doc="The axis that `lengths` lies along."),
        Attr(name="time_axis", type="int", default=1, doc="The axis that is reversed."),
    ),
    out_quant="x",
    formula=(
        "count[n] = inside(lengths[n], L + 1)\ny[b, n, l] = x[b, n, count[n] - 1 - l if l < count[n] else l]"
    ),
    has_plan=True,
    examples=(
        {"x": [[1, 2, 3], [4, 5, 6]], "lengths": [2, 3], "y": [[2, 1, 3], [6, 5, 4]]},
        {"x": [[1, 2], [3, 4]], "lengths": [0, 2], "batch_axis": 1, "time_axis": 0, "y": [[1, 4], [3, 2]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="reverse_sequence",
        name="reverse_sequence_count",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        checks=("an axis (indexed by lengths)",),
        body=Body(
            (
                Let("lengths", Load(0), "int64"),
                Let(
                    "count",
                    Inside(0, Local("lengths"), Call("add", (Local("L"), Number(1, "int64")))),
                    "int64",
                ),
            ),
            (Local("count"),),
        ),
    ),
    Stage(
        package="opwright",
        module="reverse_sequence",
        name="reverse_sequence_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=5,
        selects=True,
        checks=("x (indexed by count)",),
        carried=1,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("count", Load(1), "int64"),
                Let(
                    "x",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(
                                0,
                                Call("select", (
                                    Call("less", (Local("l"), Local("count"))),
                                    Call("subtract", (
                                        Call("subtract", (Local("count"), Number(1, "int64"))), Local("l"),
                                    )),
                                    Local("l"),
                                )),
                                Local("x_length"),
                            ),
                            Local("x_stride"),
                        )),
                    ),
                    "T",
                ),
            ),
            (Local("x"),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, lengths: Any, batch_axis: Any, time_axis: Any, out_quant: Any) -> Any:
    batch = helpers.checked_axis(x, batch_axis, "batch_axis")
    time = helpers.checked_axis(x, time_axis, "time_axis")
    if batch == time:
        helpers.fail(f"batch_axis is {batch_axis} and time_axis is {time_axis}, but they must be two axes")
    N = scope.pick("N", "x", x, batch, "batch")
    [N] = scope.bind("lengths", lengths)
    L = scope.pick("L", "x", x, time, "time")
    [B, N, L] = scope.bind("x", x)
    scope.output("y", out_quant)

    # count[n] = inside(lengths[n], L + 1)
    scope.temporary("count", ["int64"], "N")
    _n = scope.index("N")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_n], loads=[scope.at("lengths", _n)],
        stores=[scope.at("count", _n)], scalars=[L],
    )

    # y[b, n, l] = x[b, n, count[n] - 1 - l if l < count[n] else l]
    _b, _n, _l = scope.indices("B"), scope.index("N"), scope.index("L")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_b, _n, _l],
        loads=[scope.position(_l), scope.at("count", _n), scope.at("x", _b, _n, None, depends=(0, 1))],
        stores=[scope.at("y", _b, _n, _l)],
        scalars=[scope.extent("x", 2), scope.stride("x", 2)],
    )
    return scope.result("y")


def reference(x: Any, lengths: Any, batch_axis: Any, time_axis: Any) -> Any:
    from .._references.blocks import reversed_prefixes

    return reversed_prefixes(x, lengths, batch_axis, time_axis)
