# Generated from indexing/gather_v2.yaml by templates/op.py.j2. Do not edit.
"""GatherV2: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TakeHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GatherV2",
    function="gather_v2",
    family="indexing",
    doc="Take slices along an axis by their indices.",
    inputs=(
        Tensor(
            "x",
            "T",
            dims=(Dim(("D",), group=True), Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True)),
        ),
        Tensor("indices", "index", dims=(Dim(("D",), group=True), Dim(("I",), group=True))),
    ),
    outputs=(
        Tensor(
            "y",
            "T",
            dims=(
                Dim(("D",), group=True), Dim(("A",), group=True), Dim(("I",), group=True),
                Dim(("B",), group=True),
            ),
        ),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis of `x` that `indices` count along."),
        Attr(
            name="batch_dims", type="int", default=0, min=0, doc="Leading axes that `x` and `indices` share.",
        ),
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    aliases=("Gather",),
    out_quant="x",
    formula="y[d, a, i, b] = x[d, a, wrap(indices[d, i], K) if wraps else indices[d, i], b]",
    has_plan=True,
    examples=(
        {"x": [[1, 2], [3, 4], [5, 6]], "indices": [2, -3], "y": [[5, 6], [1, 2]]},
        {
            "x": [[1, 2, 3], [4, 5, 6]], "indices": [[2], [0]], "axis": 1, "batch_dims": 1, "wraps": False,
            "y": [[3], [4]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="gather_v2",
        name="gather_v2_y",
        schedules={
            "cpu": {"take": TakeHints(length=1, stride=2, period=0, wraps=0), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        scalars=(Scalar("K", "int64"), Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=7,
        selects=True,
        checks=("x (indexed by indices)",),
        carried=1,
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let(
                    "x",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(
                                0,
                                Choose(
                                    "wraps",
                                    Call("select", (
                                        Call("both", (
                                            Call("less", (Local("indices"), Number(0, "int64"))),
                                            Call("greater_equal", (
                                                Local("indices"), Call("negative", (Local("K"),)),
                                            )),
                                        )),
                                        Call("add", (Local("indices"), Local("K"))),
                                        Local("indices"),
                                    )),
                                    Local("indices"),
                                ),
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
            flags=("wraps",),
        ),
    ),
]


def plan(scope: Scope, x: Any, indices: Any, axis: Any, batch_dims: Any, wraps: Any, out_quant: Any) -> Any:
    if not batch_dims <= helpers.checked_axis(x, axis):
        helpers.fail(f"batch_dims is {batch_dims}, but cannot pass axis, which is {axis}")
    D = scope.pick("D", "x", x, range(batch_dims), "axes")
    [D, I] = scope.bind("indices", indices)
    K = scope.pick("K", "x", x, axis, "axis")
    [D, A, K, B] = scope.bind("x", x)
    scope.output("y", out_quant)

    # y[d, a, i, b] = x[d, a, wrap(indices[d, i], K) if wraps else indices[d, i], b]
    _d, _a, _i, _b = scope.indices("D"), scope.indices("A"), scope.indices("I"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_d, _a, _i, _b],
        loads=[scope.at("indices", _d, _i), scope.at("x", _d, _a, None, _b, depends=(0,))],
        stores=[scope.at("y", _d, _a, _i, _b)],
        scalars=[K if wraps else 0, scope.extent("x", 2), scope.stride("x", 2)],
        flags=[wraps],
    )
    return scope.result("y")


def reference(x: Any, indices: Any, axis: Any, batch_dims: Any, wraps: Any) -> Any:
    from .._references.places import taken

    return taken(x, indices, axis % x.ndim, batch_dims)
