# Generated from indexing/gather_elements.yaml by templates/op.py.j2. Do not edit.
"""GatherElements: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TakeHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GatherElements",
    function="gather_elements",
    family="indexing",
    doc=(
        "For each element of `indices`, the element of `x` in the same place, but at that position along "
        "`axis`. A negative index counts from the end. On the other axes `indices` may be shorter than `x`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("A",), group=True), Dim(("I",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=0, doc="The axis of `x` that `indices` count along."),),
    out_quant="x",
    formula="y[a, i, b] = x[a, wrap(indices[a, i, b], K), b]",
    has_plan=True,
    examples=(
        {"x": [[1, 2], [3, 4]], "indices": [[0, 0], [-1, 0]], "axis": 1, "y": [[1, 1], [4, 3]]},
        {"x": [[1, 2], [3, 4]], "indices": [[1], [0], [1]], "y": [[3], [1], [3]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="gather_elements",
        name="gather_elements_y",
        schedules={
            "cpu": {"take": TakeHints(length=1, stride=2, period=0), "nest": NestHints()},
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


def plan(scope: Scope, x: Any, indices: Any, axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    if x.ndim != indices.ndim:
        helpers.fail(f"x has shape {x.shape} and indices {indices.shape}, but they need one rank")
    along = helpers.checked_axis(x, axis)
    used = [x.shape[a] if a == along else min(x.shape[a], indices.shape[a]) for a in range(x.ndim)]
    x = x if used == list(x.shape) else planner.call("Slice", x, [0 for size in used], used)
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    I = scope.pick("I", "indices", indices, axis, "axis")
    [A, I, B] = scope.bind("indices", indices)
    scope.output("y", out_quant)

    # y[a, i, b] = x[a, wrap(indices[a, i, b], K), b]
    _a, _i, _b = scope.indices("A"), scope.index("I"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_a, _i, _b],
        loads=[scope.at("indices", _a, _i, _b), scope.at("x", _a, None, _b, depends=(0,))],
        stores=[scope.at("y", _a, _i, _b)],
        scalars=[K, scope.extent("x", 1), scope.stride("x", 1)],
    )
    return scope.result("y")


def reference(x: Any, indices: Any, axis: Any) -> Any:
    import numpy as np

    used = tuple(slice(None if a == axis % x.ndim else n) for a, n in enumerate(indices.shape))
    return np.take_along_axis(x[used], indices, axis)
