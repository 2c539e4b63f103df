# Generated from pooling/max_unpool.yaml by templates/op.py.j2. Do not edit.
"""MaxUnpool: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxUnpool",
    function="max_unpool",
    family="pooling",
    doc=(
        "Undo a MaxPoolWithTaps whose windows lie side by side, on channels-last images. Each cell becomes a "
        "window of zeros with the cell's value at its place in `taps`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),
        Tensor("taps", "index", dims=(Dim(("N",)), Dim(("H",)), Dim(("W",)), Dim(("C",)))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("H", "I")), Dim(("W", "J")), Dim(("C",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="height", type="int", default=2, min=1, doc="The window's."),
        Attr(name="width", type="int", default=2, min=1, doc="The window's."),
    ),
    formula="y[n, h, i, w, j, c] = x[n, h, w, c] if inside(taps[n, h, w, c], I * J) == i * J + j else 0",
    has_plan=True,
    examples=(
        {"x": [[[[5], [6]]]], "taps": [[[[1], [2]]]], "y": [[[[0], [5], [0], [0]], [[0], [0], [6], [0]]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="max_unpool",
        name="max_unpool_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("I", "int64"), Scalar("J", "int64")),
        cost=5,
        checks=("an axis (indexed by taps)",),
        body=Body(
            (
                Let("taps", Load(0), "int64"), Let("i", Load(1), "int64"), Let("j", Load(2), "int64"),
                Let("x", Load(3), "real"),
            ),
            (
                Call("select", (
                    Call("equal", (
                        Inside(0, Local("taps"), Call("multiply", (Local("I"), Local("J")))),
                        Call("add", (Call("multiply", (Local("i"), Local("J"))), Local("j"))),
                    )),
                    Local("x"),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, taps: Any, height: Any, width: Any, out_quant: Any) -> Any:
    [N, H, W, C] = scope.bind("x", x)
    [N, H, W, C] = scope.bind("taps", taps)
    I = scope.define_axis("I", height)
    J = scope.define_axis("J", width)
    scope.output("y", out_quant)

    # y[n, h, i, w, j, c] = x[n, h, w, c] if inside(taps[n, h, w, c], I * J) == i * J + j else 0
    _n, _h, _i, _w, _j, _c = (
        scope.index("N"), scope.index("H"), scope.index("I"), scope.index("W"), scope.index("J"),
        scope.index("C"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _h, _i, _w, _j, _c],
        loads=[
            scope.at("taps", _n, _h, _w, _c), scope.position(_i), scope.position(_j),
            scope.at("x", _n, _h, _w, _c),
        ],
        stores=[scope.at("y", _n, _h, _i, _w, _j, _c)],
        scalars=[I, J],
    )
    return scope.result("y")


def reference(x: Any, taps: Any, height: Any, width: Any) -> Any:
    from .._references.pools import unpooled

    return unpooled(x, taps, height, width)
