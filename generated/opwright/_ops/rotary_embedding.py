# Generated from attention/rotary_embedding.yaml by templates/op.py.j2. Do not edit.
"""RotaryEmbedding: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RotaryEmbedding",
    function="rotary_embedding",
    family="attention",
    doc=(
        "Turn pairs of a head's channels by angles that depend on the position. `cos` and `sin` have a row "
        "for each position, and a column for each pair."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("A", 2, "C")))),
        Tensor("cos", "T", dims=(Dim(("M",)), Dim(("A", "C")))),
        Tensor("sin", "T", dims=(Dim(("M",)), Dim(("A", "C")))),
        Tensor("positions", "index", dims=(Dim(("B",), broadcasts=True), Dim(("L",)))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("A", 2, "C")))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="interleaved",
            type="bool",
            default=False,
            doc="A pair is two neighbours, not one channel from each half.",
        ),
    ),
    formula=(
        "y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l, a, 1, c] * "
        "sin[positions[b, l], a, c]\n"
        "y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l, a, 0, c] * "
        "sin[positions[b, l], a, c]"
    ),
    has_plan=True,
    examples=(
        {
            "x": [[[[1, 2, 3, 4]]]], "cos": [[1, 1], [0, 1]], "sin": [[0, 0], [1, 0]], "positions": [[1]],
            "y": [[[[-3, 2, 1, 4]]]],
        },
        {
            "x": [[[[1, 2, 3, 4]]]], "cos": [[0, 1]], "sin": [[1, 0]], "positions": [[0]],
            "interleaved": True, "y": [[[[-2, 1, 3, 4]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="rotary_embedding",
        name="rotary_embedding_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("cos_length", "int64"), Scalar("cos_stride", "int64"), Scalar("sin_length", "int64"),
            Scalar("sin_stride", "int64"),
        ),
        cost=8,
        checks=("cos (indexed by positions)", "sin (indexed by positions)"),
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("positions", Load(1), "int64"),
                Let(
                    "cos_2",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(0, Local("positions"), Local("cos_length")), Local("cos_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("x_2", Load(3), "real"),
                Let(
                    "sin_2",
                    Load(
                        4,
                        offset=Call("multiply", (
                            Inside(1, Local("positions"), Local("sin_length")), Local("sin_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "y_0",
                    Call("subtract", (
                        Call("multiply", (Local("x"), Local("cos_2"))),
                        Call("multiply", (Local("x_2"), Local("sin_2"))),
                    )),
                    "real",
                ),
                Let(
                    "y_1",
                    Call("add", (
                        Call("multiply", (Local("x_2"), Local("cos_2"))),
                        Call("multiply", (Local("x"), Local("sin_2"))),
                    )),
                    "real",
                ),
            ),
            (Local("y_0"), Local("y_1")),
        ),
    ),
]


def plan(scope: Scope, x: Any, cos: Any, sin: Any, positions: Any, interleaved: Any, out_quant: Any) -> Any:
    [B, L] = scope.bind("positions", positions)
    if cos.ndim != 2:
        helpers.fail(f"cos has shape {cos.shape}, but must have 2 axes")
    A = scope.define_axis("A", cos.shape[1] if interleaved else 1)
    C = scope.define_axis("C", 1 if interleaved else cos.shape[1])
    [B, H, L, A, C] = scope.bind("x", x)
    [M, A, C] = scope.bind("cos", cos)
    [M, A, C] = scope.bind("sin", sin)
    scope.output("y", out_quant)

    # y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l, a, 1, c] *
    #     sin[positions[b, l], a, c]
    # y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l, a, 0, c] *
    #     sin[positions[b, l], a, c]
    _b, _h, _l, _a, _c = (
        scope.index("B"), scope.index("H"), scope.index("L"), scope.index("A"), scope.index("C"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _h, _l, _a, _c],
        loads=[
            scope.at("x", _b, _h, _l, _a, 0, _c),
            scope.at("positions", _b, _l),
            scope.at("cos", None, _a, _c, depends=(1,)),
            scope.at("x", _b, _h, _l, _a, 1, _c),
            scope.at("sin", None, _a, _c, depends=(1,)),
        ],
        stores=[scope.at("y", _b, _h, _l, _a, 0, _c), scope.at("y", _b, _h, _l, _a, 1, _c)],
        scalars=[
            scope.extent("cos", 0), scope.stride("cos", 0), scope.extent("sin", 0), scope.stride("sin", 0),
        ],
    )
    return scope.result("y")


def reference(x: Any, cos: Any, sin: Any, positions: Any, interleaved: Any) -> Any:
    from .._references.decoders import turned

    return turned(x, cos[positions][:, None], sin[positions][:, None], interleaved)
