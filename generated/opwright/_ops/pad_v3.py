# Generated from pad/pad_v3.yaml by templates/op.py.j2. Do not edit.
"""PadV3: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PadV3",
    function="pad_v3",
    family="pad",
    doc=(
        "Extend or crop each axis, first axis first. `reflect` does not repeat the edge, and mirrors at most "
        "once."
    ),
    inputs=(
        Tensor("x", "T"),
        Tensor("paddings", "index", dims="any"),
        Tensor("value", "T", dims=(), optional=True),
    ),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="mode",
            type="string",
            default="constant",
            choices=("constant", "reflect", "edge"),
            doc="What fills the new cells: `value` (0 if absent), or cells of `x`.",
        ),
        Attr(
            name="pad_contiguous",
            type="bool",
            default=True,
            doc=(
                "Whether `paddings` is before and after for each axis, or else all befores and then all "
                "afters."
            ),
        ),
    ),
    out_quant="x",
    kind="same_as",
    formula="Pad(x, list(zip(before, after)), value, mode=mode)",
    has_plan=True,
    examples=(
        {"x": [1, 2, 3], "paddings": [2, -1], "mode": "reflect", "y": [3, 2, 1, 2]},
        {"x": [[1, 2]], "paddings": [1, 0, 0, 1], "value": 9, "y": [[9, 9, 9], [1, 2, 9]]},
        {
            "x": [[1, 2]], "paddings": [0, 1, 1, 0], "mode": "edge", "pad_contiguous": False,
            "y": [[1, 1, 2], [1, 1, 2]],
        },
    ),
)


def plan(
    scope: Scope, x: Any, paddings: Any, value: Any, mode: Any, pad_contiguous: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    before, after = helpers.pad_amounts(x, helpers.ints(helpers.read(planner, paddings)), pad_contiguous)
    if mode == "reflect" and not all(max(pair) < max(size, 1) for *pair, size in zip(before, after, x.shape)):
        helpers.fail(
            f"paddings is {helpers.read(planner, paddings)}, but to reflect each must be less than its axis "
            f"in x's shape {x.shape}",
        )
    scope.bind("value", value)
    return planner.call("Pad", x, list(zip(before, after)), value, mode=mode, out_quant=out_quant)


def reference(x: Any, paddings: Any, value: Any, mode: Any, pad_contiguous: Any) -> Any:
    from .._references.edges import extended

    return extended(x, paddings if pad_contiguous else paddings.reshape(2, x.ndim).T, mode, value)
