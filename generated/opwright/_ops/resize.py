# Generated from resize/resize.yaml by templates/op.py.j2. Do not edit.
"""Resize: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Resize",
    function="resize",
    family="resize",
    doc=(
        "Sample `x` on another grid, given by the new `sizes` or by `scales`, one for each of `axes`. "
        "Positions outside the image take its edge. `roi` holds all starts and then all ends, as fractions, "
        "for `tf_crop_and_resize`."
    ),
    inputs=(Tensor("x", "T"), Tensor("sizes", "index", dims="any", optional=True)),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="scales",
            type="float_list",
            default=None,
            above=0,
            doc="One that is a simple fraction to the precision of float32 counts as that fraction.",
        ),
        Attr(name="axes", type="int_list", default=None, doc="None is the last axes."),
        Attr(
            name="mode",
            type="string",
            default="nearest",
            choices=("nearest", "linear", "cubic"),
            doc="The interpolation.",
        ),
        Attr(
            name="coordinates",
            type="string",
            default="half_pixel",
            choices=(
                "half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric",
                "tf_half_pixel_for_nn", "tf_crop_and_resize",
            ),
            doc="How a result's position maps to the input, as in ONNX.",
        ),
        Attr(
            name="nearest",
            type="string",
            default="round_prefer_floor",
            choices=("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"),
            doc="How the nearest mode rounds a position.",
        ),
        Attr(
            name="cubic_a",
            type="float",
            default=-0.75,
            min=-1,
            max=0,
            doc="The cubic filter's coefficient: -0.75 in PyTorch, -0.5 in TensorFlow.",
        ),
        Attr(name="antialias", type="bool", default=False, doc="Widen the filter when shrinking."),
        Attr(
            name="exclude_outside",
            type="bool",
            default=False,
            doc="Give no weight to positions outside the image.",
        ),
        Attr(
            name="aspect",
            type="string",
            default="stretch",
            choices=("stretch", "not_larger", "not_smaller"),
            doc="The others keep the proportions.",
        ),
        Attr(
            name="roi",
            type="float_list",
            default=None,
            doc="The part of `x` that `tf_crop_and_resize` samples.",
        ),
        Attr(name="outside", type="float", default=0.0, doc="The value where `roi` leaves the image."),
    ),
    aliases=("Interp",),
    out_quant="x",
    kind="same_as",
    formula="result if within is None else Select(within, result, outside)",
    has_plan=True,
    examples=(
        {
            "x": [0, 3, 6, 9], "sizes": [10], "coordinates": "align_corners", "nearest": "round_prefer_ceil",
            "y": [0, 0, 3, 3, 3, 6, 6, 6, 9, 9],
        },
        {"x": [[1, 2], [3, 4]], "sizes": [2, 4], "y": [[1, 1, 2, 2], [3, 3, 4, 4]]},
        {"x": [[0, 4], [8, 12]], "sizes": [1, 4], "mode": "linear", "y": [[4, 5, 7, 8]]},
        {
            "x": [[0, 0, 16, 0]],
            "scales": (2.0,),
            "mode": "cubic",
            "coordinates": "asymmetric",
            "y": [[0, -1.5, 0, 9.5, 16, 9.5, 0, -1.5]],
        },
        {"x": [0, 8, 16, 24], "sizes": [2], "mode": "linear", "antialias": True, "y": [5, 19]},
    ),
)


def plan(
    scope: Scope, x: Any, sizes: Any, scales: Any, axes: Any, mode: Any, coordinates: Any, nearest: Any,
    cubic_a: Any, antialias: Any, exclude_outside: Any, aspect: Any, roi: Any, outside: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    factors = (
        helpers.whole_factors(x, helpers.read(planner, sizes), scales, axes, coordinates, aspect, nearest)
        if mode == "nearest"
        else None
    )
    grids = (
        []
        if factors
        else helpers.resize_grids(x, helpers.read(planner, sizes), scales, axes, coordinates, aspect, roi)
    )
    repeats = factors or helpers.whole_repeats(x, grids, nearest) if mode == "nearest" else None
    is_integer = "int" in x.dtype and not helpers.is_quantized(x)
    source = planner.call("Cast", x, to="float64") if is_integer and mode != "nearest" else x
    sampled = (
        planner.call("Repeat", x, repeats)
        if repeats
        else helpers.reduce(planner, "GatherV2", [x, *helpers.nearest_steps(grids, nearest)])
        if mode == "nearest"
        else helpers.reduce(
            planner,
            "Resample",
            [source, *helpers.filter_steps(source, grids, mode, cubic_a, antialias, exclude_outside)],
            out_quant=out_quant,
        )
    )
    result = (
        sampled
        if sampled.dtype == x.dtype
        else planner.call(
            "Cast",
            planner.call(
                "Round",
                planner.call("Div", planner.call("Round", planner.call("Mul", sampled, 2 ** 20)), 2 ** 20),
            ),
            to=x.dtype,
        )
    )
    within = helpers.within_image(x, grids) if coordinates == "tf_crop_and_resize" else None
    return result if within is None else planner.call("Select", within, result, outside, out_quant=out_quant)


def reference(
    x: Any, sizes: Any, scales: Any, axes: Any, mode: Any, coordinates: Any, nearest: Any, cubic_a: Any,
    antialias: Any, exclude_outside: Any, aspect: Any, roi: Any, outside: Any,
) -> Any:
    from .._references.sampling import beyond_image_as, interpolated, source_positions

    grids = source_positions(x.shape, sizes, scales, axes, coordinates, aspect, roi)
    y = interpolated(x, grids, mode, nearest, cubic_a, antialias, exclude_outside)
    return beyond_image_as(outside, y, x.shape, grids) if coordinates == "tf_crop_and_resize" else y
