# Generated from indexing/ravel_index.yaml by templates/op.py.j2. Do not edit.
"""RavelIndex: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RavelIndex",
    function="ravel_index",
    family="indexing",
    doc="The row-major position in `shape` of each coordinate on the last axis of `indices`.",
    inputs=(Tensor("indices", "T", dims=(Dim(("I",), group=True), Dim(("R",)))),),
    outputs=(Tensor("positions", "int64", dims=(Dim(("I",), group=True),)),),
    dtypes={"cpu": ("int32", "int64"), "cuda": ("int32", "int64")},
    attrs=(
        Attr(name="shape", type="int_list", min=0, doc="The sizes of the axes that the coordinates index."),
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    tables=(Tensor("sizes", "int64", dims=(Dim(("R",)),)), Tensor("steps", "int64", dims=(Dim(("R",)),))),
    formula=(
        "positions[i] = sum(steps[r] * inside(wrap(indices[i, r], sizes[r]) if wraps else indices[i, r], "
        "sizes[r]) for r in R)"
    ),
    has_plan=True,
    sums=True,
    examples=({"indices": [[0, 1], [1, -1]], "shape": (2, 3), "positions": [1, 5]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="ravel_index",
        name="ravel_index_positions",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=3),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
        checks=("an axis (indexed by indices)",),
        body=Body(
            (
                Let("steps", Load(0), "int64"),
                Let("indices", Load(1), "T"),
                Let("indices_as_T_int64", Convert(Local("indices"), "T_int64"), "T_int64"),
                Let("sizes", Load(2), "int64"),
                Let(
                    "positions_sum",
                    Reduced(
                        "sum",
                        Call("multiply", (
                            Local("steps"),
                            Inside(
                                0,
                                Convert(
                                    Choose(
                                        "wraps",
                                        Call("select", (
                                            Call("both", (
                                                Call("less", (Local("indices"), Number(0, "T"))),
                                                Call("greater_equal", (
                                                    Local("indices_as_T_int64"),
                                                    Convert(Call("negative", (Local("sizes"),)), "T_int64"),
                                                )),
                                            )),
                                            Call("add", (
                                                Local("indices_as_T_int64"),
                                                Convert(Local("sizes"), "T_int64"),
                                            )),
                                            Local("indices_as_T_int64"),
                                        )),
                                        Local("indices_as_T_int64"),
                                    ),
                                    "int64",
                                ),
                                Local("sizes"),
                            ),
                        )),
                    ),
                    "int64",
                ),
            ),
            (Local("positions_sum"),),
            types=("real", "T", "T_int64"),
            flags=("wraps",),
        ),
    ),
]


def plan(scope: Scope, indices: Any, shape: Any, wraps: Any, out_quant: Any) -> Any:
    [I, R] = scope.bind("indices", indices)
    if indices.shape[-1:] != (len(shape),):
        helpers.fail(f"indices has shape {indices.shape}, but must end in {len(shape)}")
    if not helpers.prod(shape) < 2 ** 63:
        helpers.fail(f"shape is {shape}, whose positions do not fit in int64")
    sizes = shape
    [R] = scope.bind("sizes", sizes)
    steps = [helpers.prod(shape[axis + 1:]) for axis in range(len(shape))]
    [R] = scope.bind("steps", steps)
    scope.output("positions", out_quant)

    # positions[i] = sum(steps[r] * inside(wrap(indices[i, r], sizes[r]) if wraps else indices[i, r],
    #     sizes[r]) for r in R)
    _i, _r = scope.indices("I"), scope.index("R")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["T", "int64"]],
        outer=[_i],
        inner=[_r],
        loads=[scope.at("steps", _r), scope.at("indices", _i, _r), scope.at("sizes", _r)],
        stores=[scope.at("positions", _i)],
        flags=[wraps],
    )
    return scope.result("positions")


def reference(indices: Any, shape: Any, wraps: Any) -> Any:
    import math

    import numpy as np

    from .._references.places import coordinates

    return (
        np.arange(math.prod(shape)).reshape(shape)[coordinates(indices)] + np.zeros(indices.shape[:-1], int)
    )
