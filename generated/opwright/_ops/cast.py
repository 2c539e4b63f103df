# Generated from quantize/cast.yaml by templates/op.py.j2. Do not edit.
"""Cast: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Cast",
    function="cast",
    family="quantize",
    doc=(
        "Convert to another dtype. Floats become integers by truncating and saturating, with NaN as 0; "
        "integers wrap; anything but zero is true. A quantised tensor gives its stored integers, unless "
        "`rescale` is set."
    ),
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "to"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8", "qint16",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="to",
            type="dtype",
            choices=(
                "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8",
                "uint16", "uint32", "uint64", "bool", "qint8", "quint8", "qint16",
            ),
            doc="The result's dtype.",
        ),
        Attr(
            name="rescale",
            type="bool",
            default=False,
            doc="Keep the real values: dequantise the input, quantise the result.",
        ),
    ),
    out_quant="x",
    formula="y = x",
    has_plan=True,
    examples=(
        {"x": [-1.75, 1.75, 300, float("nan")], "to": "int8", "y": [-1, 1, 127, 0]},
        {"T": "int32", "x": [-1, 300], "to": "uint8", "y": [255, 44]},
        {"x": [0, 0.5], "to": "bool", "y": [False, True]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="cast",
        name="cast_y",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        exact=True,
        selects=True,
        carried=1,
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, to: Any, rescale: Any, out_quant: Any) -> Any:
    if not rescale and to in ["qint8", "quint8", "qint16"]:
        helpers.fail(f"to is {to}, but a quantised result needs rescale=True")
    x = x if rescale else helpers.raw(x)
    scope.broadcast(x=x)
    scope.output("y", out_quant, to)

    # y = x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any, to: Any, rescale: Any) -> Any:
    from opwright_runtime._calls.reference import stored

    from .._references.conversions import cast_to

    return cast_to(x if rescale else stored(x), to)
