# Generated from pooling/global_max_pool.yaml by templates/op.py.j2. Do not edit.
"""GlobalMaxPoolBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GlobalMaxPoolBackward",
    function="_global_max_pool_backward",
    family="pooling",
    doc="The gradients of GlobalMaxPool's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int8", "uint8", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC", "NCW", "NWC", "NCDHW", "NDHWC"),
            doc="Channels first or last.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    layout={"x_grad": "data_format", "y_grad": "data_format", "x": "data_format"},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_global_max_pool_backward",
        name="global_max_pool_backward_y_max_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_global_max_pool_backward",
        name="global_max_pool_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(passes=2, reductions=(ReductionHints("argmax", type=1),), winners=(1,)),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 0))},
        },
        cost=3,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, data_format: Any, out_quant: Any) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    if not (x.ndim >= 3 and helpers.prod(S) > 0):
        helpers.fail(f"x has shape {x.shape}, but needs spatial axes with at least one cell")
    P = scope.define_group("P", [1 for size in S])
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.output("x_grad", out_quant, layout=data_format)

    # the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
    scope.temporary("y_max_grad_sum", ["real"], "N", "C")
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_p],
        loads=[scope.at("y_grad", _n, _c, _p)],
        stores=[scope.at("y_max_grad_sum", _n, _c)],
    )

    # the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
    # the gradient of x
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_n, _c],
        inner=[_s],
        loads=[scope.at("x", _n, _c, _s), scope.position(_s), scope.at("y_max_grad_sum", _n, _c)],
        stores=[scope.at("x_grad", _n, _c, _s)],
    )
    return scope.result("x_grad")
