# Generated from attention/rotary_embedding.yaml by templates/op.py.j2. Do not edit.
"""RotaryEmbeddingBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RotaryEmbeddingBackwardBackward",
    function="_rotary_embedding_backward_backward",
    family="attention",
    doc="The gradients of RotaryEmbeddingBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("A", 2, "C")))),
        Tensor("cos", "T", dims=(Dim(("M",)), Dim(("A", "C")))),
        Tensor("sin", "T", dims=(Dim(("M",)), Dim(("A", "C")))),
        Tensor("positions", "index", dims=(Dim(("B",), broadcasts=True), Dim(("L",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("A", 2, "C")))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("A", 2, "C")))),
        Tensor("cos_grad_grad", "Grad1", dims=(Dim(("M",)), Dim(("A", "C")))),
        Tensor("sin_grad_grad", "Grad2", dims=(Dim(("M",)), Dim(("A", "C")))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("A", 2, "C")))),
        Tensor("cos_grad_", "T", dims=(Dim(("M",)), Dim(("A", "C")))),
        Tensor("sin_grad_", "T", dims=(Dim(("M",)), Dim(("A", "C")))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",)), Dim(("H",)), Dim(("L",)), Dim(("A", 2, "C")))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="interleaved",
            type="bool",
            default=False,
            doc="A pair is two neighbours, not one channel from each half.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "cos_grad": "cos", "sin_grad": "sin", "x_grad_grad": "x_grad",
        "cos_grad_grad": "cos_grad", "sin_grad_grad": "sin_grad", "x_grad_": "x", "cos_grad_": "cos",
        "sin_grad_": "sin", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 2))},
        },
        scalars=(
            Scalar("sin_length", "int64"),
            Scalar("sin_stride", "int64"),
            Scalar("cos_length", "int64"),
            Scalar("cos_stride", "int64"),
            Scalar("M", "int64"),
            Scalar("sin_grad_grad_stride", "int64"),
            Scalar("cos_grad_grad_stride", "int64"),
            Scalar("sin_grad_grad_stride_2", "int64"),
            Scalar("cos_grad_grad_stride_2", "int64"),
        ),
        cost=54,
        checks=(
            "sin (indexed by positions)",
            "cos (indexed by positions)",
            "sin_grad_part_ (indexed by positions)",
            "cos_grad_part_ (indexed by positions)",
            "sin_grad_part (indexed by positions)",
            "cos_grad_part (indexed by positions)",
        ),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_cos_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_cos_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("cos_length", "int64"),
            Scalar("cos_grad_part___length", "int64"),
            Scalar("cos_grad_part___stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("cos (indexed by positions)", "cos_grad_part__ (indexed by positions)"),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_cos_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_cos_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("cos_length", "int64"),
            Scalar("cos_grad_part____length", "int64"),
            Scalar("cos_grad_part____stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("cos (indexed by positions)", "cos_grad_part___ (indexed by positions)"),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_cos_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("cos_grad_part", Load(0), "real"), Let("cos_grad_part_2", Load(1), "real")),
            (Call("add", (Local("cos_grad_part"), Local("cos_grad_part_2"))),),
        ),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_sin_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_sin_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("sin_length", "int64"),
            Scalar("sin_grad_part___length", "int64"),
            Scalar("sin_grad_part___stride", "int64"),
        ),
        cost=7,
        scatters=True,
        target_strides=(2,),
        checks=("sin (indexed by positions)", "sin_grad_part__ (indexed by positions)"),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_sin_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_sin_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("sin_length", "int64"),
            Scalar("sin_grad_part____length", "int64"),
            Scalar("sin_grad_part____stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("sin (indexed by positions)", "sin_grad_part___ (indexed by positions)"),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_sin_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("sin_grad_part", Load(0), "real"), Let("sin_grad_part_2", Load(1), "real")),
            (Call("add", (Local("sin_grad_part"), Local("sin_grad_part_2"))),),
        ),
    ),
    Stage(
        package="opwright",
        module="_rotary_embedding_backward_backward",
        name="rotary_embedding_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=8,
        body=Body(
            (
                Let("y_0_grad_sum_grad", Load(0), "real"),
                Let("of2", Load(1), "int64"),
                Let("part", Call("equal", (Local("of2"), Number(0, "int64"))), "mask"),
                Let("y_1_grad_sum_grad", Load(2), "real"),
            ),
            (
                Call("add", (
                    Call("select", (
                        Call("not_equal", (Local("y_0_grad_sum_grad"), Number(0.0, "real"))),
                        Call("select", (Local("part"), Local("y_0_grad_sum_grad"), Number(0.0, "real"))),
                        Number(0.0, "real"),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("y_1_grad_sum_grad"), Number(0.0, "real"))),
                        Call("select", (Local("part"), Number(0.0, "real"), Local("y_1_grad_sum_grad"))),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, cos: Any, sin: Any, positions: Any, y_grad: Any, x_grad_grad: Any,
    cos_grad_grad: Any, sin_grad_grad: Any, interleaved: Any, out_quant: Any,
) -> Any:
    [B, L] = scope.bind("positions", positions)
    if cos.ndim != 2:
        helpers.fail(f"cos has shape {cos.shape}, but must have 2 axes")
    A = scope.define_axis("A", cos.shape[1] if interleaved else 1)
    C = scope.define_axis("C", 1 if interleaved else cos.shape[1])
    [B, H, L, A, C] = scope.bind("x", x)
    [M, A, C] = scope.bind("cos", cos)
    [M, A, C] = scope.bind("sin", sin)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("cos_grad_grad", cos_grad_grad)
    scope.bind("sin_grad_grad", sin_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("cos_grad_", out_quant)
    scope.output("sin_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # the gradient through y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l,
    #     a, 0, c] * sin[positions[b, l], a, c]
    # the gradient through y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l,
    #     a, 1, c] * sin[positions[b, l], a, c]
    # the gradient through the gradient through y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b,
    #     l], a, c] - x[b, h, l, a, 1, c] * sin[positions[b, l], a, c]
    # the gradient through the gradient through y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b,
    #     l], a, c] + x[b, h, l, a, 0, c] * sin[positions[b, l], a, c]
    # the gradient of x
    scope.temporary("y_1_grad_sum", ["real"], "B", "H", "L", "A", "C")
    scope.temporary("y_0_grad_sum", ["real"], "B", "H", "L", "A", "C")
    scope.temporary("y_0_grad_sum_grad", ["real"], "B", "H", "L", "A", "C")
    scope.temporary("y_1_grad_sum_grad", ["real"], "B", "H", "L", "A", "C")
    _b, _h, _l, _a, _c, _of2 = (
        scope.index("B"), scope.index("H"), scope.index("L"), scope.index("A"), scope.index("C"),
        scope.index(2),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _h, _l, _a, _c],
        inner=[_of2],
        loads=[
            scope.position(_of2),
            scope.at("y_grad", _b, _h, _l, _a, _of2, _c),
            scope.at("x_grad_grad", _b, _h, _l, _a, _of2, _c),
            scope.at("positions", _b, _l),
            scope.at("sin", None, _a, _c, depends=(3,)),
            scope.at("cos", None, _a, _c, depends=(3,)),
            scope.at("sin_grad_grad", None, _a, _c, depends=(3,)),
            scope.at("x", _b, _h, _l, _a, 1, _c),
            scope.at("cos_grad_grad", None, _a, _c, depends=(3,)),
            scope.at("x", _b, _h, _l, _a, 0, _c),
            scope.at("sin_grad_grad", None, _a, _c, depends=(3,)),
            scope.at("cos_grad_grad", None, _a, _c, depends=(3,)),
        ],
        stores=[
            scope.at("y_1_grad_sum", _b, _h, _l, _a, _c),
            scope.at("y_0_grad_sum", _b, _h, _l, _a, _c),
            scope.at("y_0_grad_sum_grad", _b, _h, _l, _a, _c),
            scope.at("y_1_grad_sum_grad", _b, _h, _l, _a, _c),
            scope.at("x_grad_", _b, _h, _l, _a, _of2, _c),
        ],
        scalars=[
            scope.extent("sin", 0), scope.stride("sin", 0), scope.extent("cos", 0), scope.stride("cos", 0), M,
            scope.stride("sin_grad_grad", 0), scope.stride("cos_grad_grad", 0),
            scope.stride("sin_grad_grad", 0), scope.stride("cos_grad_grad", 0),
        ],
    )

    # the gradient of cos
    scope.temporary("cos_grad_part__", ["real"], "M", "A", "C")
    _m, _a, _c = scope.index("M"), scope.index("A"), scope.index("C")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["uint8"]],
        outer=[_m, _a, _c],
        stores=[scope.at("cos_grad_part__", _m, _a, _c)],
    )

    # the gradient of cos
    _a, _c, _b, _h, _l, _of2 = (
        scope.index("A"), scope.index("C"), scope.index("B"), scope.index("H"), scope.index("L"),
        scope.index(2),
    )
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_a, _c],
        inner=[_b, _h, _l, _of2],
        loads=[
            scope.at("positions", _b, _l),
            scope.position(_of2),
            scope.at("y_1_grad_sum", _b, _h, _l, _a, _c),
            scope.at("x_grad_grad", _b, _h, _l, _a, _of2, _c),
        ],
        stores=[scope.at("cos_grad_part__", None, _a, _c, depends=(0,))],
        scalars=[
            scope.extent("cos", 0), scope.extent("cos_grad_part__", 0), scope.stride("cos_grad_part__", 0),
        ],
    )

    # the gradient of cos
    scope.temporary("cos_grad_part___", ["real"], "M", "A", "C")
    _m, _a, _c = scope.index("M"), scope.index("A"), scope.index("C")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["uint8"]],
        outer=[_m, _a, _c],
        stores=[scope.at("cos_grad_part___", _m, _a, _c)],
    )

    # the gradient of cos
    _a, _c, _b, _h, _l, _of2 = (
        scope.index("A"), scope.index("C"), scope.index("B"), scope.index("H"), scope.index("L"),
        scope.index(2),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_a, _c],
        inner=[_b, _h, _l, _of2],
        loads=[
            scope.at("positions", _b, _l),
            scope.position(_of2),
            scope.at("y_0_grad_sum", _b, _h, _l, _a, _c),
            scope.at("x_grad_grad", _b, _h, _l, _a, _of2, _c),
        ],
        stores=[scope.at("cos_grad_part___", None, _a, _c, depends=(0,))],
        scalars=[
            scope.extent("cos", 0), scope.extent("cos_grad_part___", 0), scope.stride("cos_grad_part___", 0),
        ],
    )

    # the gradient of cos
    _m, _a, _c = scope.index("M"), scope.index("A"), scope.index("C")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_m, _a, _c],
        loads=[scope.at("cos_grad_part__", _m, _a, _c), scope.at("cos_grad_part___", _m, _a, _c)],
        stores=[scope.at("cos_grad_", _m, _a, _c)],
    )

    # the gradient of sin
    scope.temporary("sin_grad_part__", ["real"], "M", "A", "C")
    _m, _a, _c = scope.index("M"), scope.index("A"), scope.index("C")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["uint8"]],
        outer=[_m, _a, _c],
        stores=[scope.at("sin_grad_part__", _m, _a, _c)],
    )

    # the gradient of sin
    _a, _c, _b, _h, _l, _of2 = (
        scope.index("A"), scope.index("C"), scope.index("B"), scope.index("H"), scope.index("L"),
        scope.index(2),
    )
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_a, _c],
        inner=[_b, _h, _l, _of2],
        loads=[
            scope.at("positions", _b, _l),
            scope.position(_of2),
            scope.at("y_0_grad_sum", _b, _h, _l, _a, _c),
            scope.at("x_grad_grad", _b, _h, _l, _a, _of2, _c),
        ],
        stores=[scope.at("sin_grad_part__", None, _a, _c, depends=(0,))],
        scalars=[
            scope.extent("sin", 0), scope.extent("sin_grad_part__", 0), scope.stride("sin_grad_part__", 0),
        ],
    )

    # the gradient of sin
    scope.temporary("sin_grad_part___", ["real"], "M", "A", "C")
    _m, _a, _c = scope.index("M"), scope.index("A"), scope.index("C")
    scope.compute(
        _STAGES[8],
        types=[["real"], ["uint8"]],
        outer=[_m, _a, _c],
        stores=[scope.at("sin_grad_part___", _m, _a, _c)],
    )

    # the gradient of sin
    _a, _c, _b, _h, _l, _of2 = (
        scope.index("A"), scope.index("C"), scope.index("B"), scope.index("H"), scope.index("L"),
        scope.index(2),
    )
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_a, _c],
        inner=[_b, _h, _l, _of2],
        loads=[
            scope.at("positions", _b, _l),
            scope.position(_of2),
            scope.at("y_1_grad_sum", _b, _h, _l, _a, _c),
            scope.at("x_grad_grad", _b, _h, _l, _a, _of2, _c),
        ],
        stores=[scope.at("sin_grad_part___", None, _a, _c, depends=(0,))],
        scalars=[
            scope.extent("sin", 0), scope.extent("sin_grad_part___", 0), scope.stride("sin_grad_part___", 0),
        ],
    )

    # the gradient of sin
    _m, _a, _c = scope.index("M"), scope.index("A"), scope.index("C")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_m, _a, _c],
        loads=[scope.at("sin_grad_part__", _m, _a, _c), scope.at("sin_grad_part___", _m, _a, _c)],
        stores=[scope.at("sin_grad_", _m, _a, _c)],
    )

    # the gradient of y_grad
    _b, _h, _l, _a, _of2, _c = (
        scope.index("B"), scope.index("H"), scope.index("L"), scope.index("A"), scope.index(2),
        scope.index("C"),
    )
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_b, _h, _l, _a, _of2, _c],
        loads=[
            scope.at("y_0_grad_sum_grad", _b, _h, _l, _a, _c),
            scope.position(_of2),
            scope.at("y_1_grad_sum_grad", _b, _h, _l, _a, _c),
        ],
        stores=[scope.at("y_grad_grad", _b, _h, _l, _a, _of2, _c)],
    )
    return (
        scope.result("x_grad_"), scope.result("cos_grad_"), scope.result("sin_grad_"),
        scope.result("y_grad_grad"),
    )
