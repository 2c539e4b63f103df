# Generated from pooling/global_max_pool.yaml by templates/op.py.j2. Do not edit.
"""GlobalMaxPool: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local, Reduced
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GlobalMaxPool",
    function="global_max_pool",
    family="pooling",
    doc="The largest value of each channel over all spatial axes, which are kept with size 1.",
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),),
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
    layout={"x": "data_format", "y": "data_format"},
    out_quant="x",
    formula="y[n, c, p] = max(x[n, c, s] for s in S)",
    has_plan=True,
    examples=(
        {"x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], "y": [[[[8]]]]},
        {"x": [[[1, 2], [3, 8]]], "data_format": "NWC", "y": [[[3, 8]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="global_max_pool",
        name="global_max_pool_y_max",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        selects=True,
        carried=1,
        body=Body(
            (Let("x", Load(0), "T"), Let("y_max", Reduced("max", Local("x")), "T")),
            (Local("y_max"),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="global_max_pool",
        name="global_max_pool_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        selects=True,
        carried=1,
        body=Body((Let("y_max", Load(0), "T"),), (Local("y_max"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, data_format: Any, out_quant: Any) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    if not (x.ndim >= 3 and helpers.prod(S) > 0):
        helpers.fail(f"x has shape {x.shape}, but needs spatial axes with at least one cell")
    P = scope.define_group("P", [1 for size in S])
    scope.output("y", out_quant, layout=data_format)

    # y[n, c, p] = max(x[n, c, s] for s in S)
    scope.temporary("y_max", ["T"], "N", "C")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_n, _c], inner=[_s], loads=[scope.at("x", _n, _c, _s)],
        stores=[scope.at("y_max", _n, _c)],
    )

    # y[n, c, p] = max(x[n, c, s] for s in S)
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[1], types=[["real"], ["T"]], outer=[_n, _c, _p], loads=[scope.at("y_max", _n, _c)],
        stores=[scope.at("y", _n, _c, _p)],
    )
    return scope.result("y")


def reference(x: Any, data_format: Any) -> Any:
    return x.max(tuple(range(1, x.ndim - 1) if data_format[-1] == "C" else range(2, x.ndim)), keepdims=True)
