# Generated from pooling/global_max_pool.yaml by templates/op.py.j2. Do not edit.
"""GlobalMaxPoolBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GlobalMaxPoolBackwardBackward",
    function="_global_max_pool_backward_backward",
    family="pooling",
    doc="The gradients of GlobalMaxPoolBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    layout={
        "x_grad_grad": "data_format", "y_grad_grad": "data_format", "x": "data_format",
        "y_grad": "data_format",
    },
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_global_max_pool_backward_backward",
        name="global_max_pool_backward_backward_y_max_grad_sum_grad_sum",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(ReductionHints("argmax", type=1), ReductionHints("sum", type=0)),
                    winners=(1, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1))},
        },
        cost=4,
    ),
    Stage(
        package="opwright",
        module="_global_max_pool_backward_backward",
        name="global_max_pool_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("y_max_grad_sum_grad_sum", Load(0), "real"),), (Local("y_max_grad_sum_grad_sum"),)),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, data_format: Any, out_quant: Any) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    if not (x.ndim >= 3 and helpers.prod(S) > 0):
        helpers.fail(f"x has shape {x.shape}, but needs spatial axes with at least one cell")
    P = scope.define_group("P", [1 for size in S])
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.bind("x_grad_grad", x_grad_grad, layout=data_format)
    scope.output("y_grad_grad", out_quant, layout=data_format)

    # the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
    # the gradient through the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
    scope.temporary("y_max_grad_sum_grad_sum", ["real"], "N", "C")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_n, _c],
        inner=[_s],
        loads=[scope.at("x", _n, _c, _s), scope.position(_s), scope.at("x_grad_grad", _n, _c, _s)],
        stores=[scope.at("y_max_grad_sum_grad_sum", _n, _c)],
    )

    # the gradient of y_grad
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _c, _p],
        loads=[scope.at("y_max_grad_sum_grad_sum", _n, _c)],
        stores=[scope.at("y_grad_grad", _n, _c, _p)],
    )
    return scope.result("y_grad_grad")
