# Generated from indexing/one_hot.yaml by templates/op.py.j2. Do not edit.
"""OneHot: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="OneHot",
    function="one_hot",
    family="indexing",
    doc=(
        "A new axis of length `depth` that holds `on` at each index and `off` elsewhere. An index outside it "
        "gives all `off`."
    ),
    inputs=(
        Tensor("indices", "index", dims=(Dim(("A",), group=True), Dim(("B",), group=True))),
        Tensor("depth", "index", dims=()),
        Tensor("on", "T", dims=()),
        Tensor("off", "T", dims=()),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("A",), group=True), Dim(("D",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The new axis's place in the result."),
        Attr(name="wraps", type="bool", default=False, doc="Whether a negative index counts from the end."),
    ),
    out_quant="on",
    formula="y[a, d, b] = on if (wrap(indices[a, b], D) if wraps else indices[a, b]) == d else off",
    has_plan=True,
    examples=(
        {"indices": [0, 2, -1], "depth": 3, "on": 1, "off": 0, "y": [[1, 0, 0], [0, 0, 1], [0, 0, 0]]},
        {
            "indices": [0, -1], "depth": 2, "on": 5, "off": -1, "axis": 0, "wraps": True,
            "y": [[5, -1], [-1, 5]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="one_hot",
        name="one_hot_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("D", "int64"),),
        cost=8,
        selects=True,
        carried=1,
        body=Body(
            (
                Let("indices", Load(0), "int64"), Let("d", Load(1), "int64"), Let("on", Load(2), "T"),
                Let("off", Load(3), "T"),
            ),
            (
                Call("select", (
                    Call("equal", (
                        Choose(
                            "wraps",
                            Call("select", (
                                Call("both", (
                                    Call("less", (Local("indices"), Number(0, "int64"))),
                                    Call("greater_equal", (
                                        Local("indices"), Call("negative", (Local("D"),)),
                                    )),
                                )),
                                Call("add", (Local("indices"), Local("D"))),
                                Local("indices"),
                            )),
                            Local("indices"),
                        ),
                        Local("d"),
                    )),
                    Local("on"),
                    Local("off"),
                )),
            ),
            types=("real", "T"),
            flags=("wraps",),
        ),
    ),
]


def plan(
    scope: Scope, indices: Any, depth: Any, on: Any, off: Any, axis: Any, wraps: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    scope.bind("depth", depth)
    scope.bind("on", on)
    scope.bind("off", off)
    A = scope.pick("A", "indices", indices, range(helpers.checked_axis(indices.ndim + 1, axis)), "axes")
    [A, B] = scope.bind("indices", indices)
    count = helpers.ints(helpers.read(planner, depth))[0]
    if not count >= 0:
        helpers.fail(f"depth is {count}, but cannot be negative")
    D = scope.define_axis("D", count)
    scope.output("y", out_quant)

    # y[a, d, b] = on if (wrap(indices[a, b], D) if wraps else indices[a, b]) == d else off
    _a, _d, _b = scope.indices("A"), scope.index("D"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_a, _d, _b],
        loads=[scope.at("indices", _a, _b), scope.position(_d), scope.at("on"), scope.at("off")],
        stores=[scope.at("y", _a, _d, _b)],
        scalars=[D if wraps else 0],
        flags=[wraps],
    )
    return scope.result("y")


def reference(indices: Any, depth: Any, on: Any, off: Any, axis: Any, wraps: Any) -> Any:
    import numpy as np

    classes = np.arange(depth.item())
    hot = (indices[..., None] == classes) | wraps & (indices[..., None] == classes - depth.item())
    return np.moveaxis(np.where(hot, on.ravel()[0], off.ravel()[0]), -1, axis)
