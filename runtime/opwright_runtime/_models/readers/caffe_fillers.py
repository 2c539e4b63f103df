"""The blobs of a layer that has none stored. Caffe leaves them as their fillers made them.

Only the input tells how many channels such a blob has, so it has one, and the layer's adapter repeats that.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from ..._dtypes import Array
from ..graph import ModelError
from . import caffe_schema as schema
from .caffe_layers import Layer
from .caffe_weights import Blob
from .prototxt import Message, check_fields, every, only, single

_MOST_ELEMENTS = 1 << 24
PRODUCTS = ("Convolution", "Deconvolution", "InnerProduct")


class Filler(NamedTuple):
    field: str
    default: float


_BIAS = Filler("bias_filler", 0)
_FIRST_FILLERS = {
    **dict.fromkeys(PRODUCTS, Filler("weight_filler", 0)),
    "Bias": Filler("filler", 0),
    "Normalize": Filler("scale_filler", 1),
    "PReLU": Filler("filler", 0.25),
    "Scale": Filler("filler", 1),
}


def filled(layer: Layer, attrs: dict[str, Any], weights_fit: bool) -> list[Blob]:
    """None at all where the values were more likely meant to be learned, and are lost.

    `weights_fit` says that there is a caffemodel, and that all it holds belongs to this net.
    """
    fillers = _fillers(layer, attrs)
    if not fillers or any(layer.shared):
        return []
    message = single(layer.message, schema.MESSAGES[layer.kind], dict) or {}
    if not weights_fit and not (fillers[0].field in message and _is_frozen(layer, len(fillers))):
        return []
    blobs = []
    for filler in fillers:
        stated = single(message, filler.field, dict)
        values = _values(layer, stated, filler.default, _shape(layer, filler, attrs))
        is_factor = filler != _BIAS and layer.kind not in ("Bias", "PReLU")
        if values is None or (is_factor and not values.any()):
            return []
        blobs.append(Blob(values, old=False))
    return blobs


def _fillers(layer: Layer, attrs: dict[str, Any]) -> list[Filler]:
    is_own = layer.kind in _FIRST_FILLERS and len(layer.bottoms) == 1
    is_product = is_own and layer.kind in PRODUCTS
    has_bias = (is_product or layer.kind == "Scale") and attrs.get("bias_term", is_product)
    return [*([_FIRST_FILLERS[layer.kind]] if is_own else []), *([_BIAS] if has_bias else [])]


def _is_frozen(layer: Layer, count: int) -> bool:
    params = [each for each in layer.message.get("param", ()) if isinstance(each, dict)]
    rates = layer.message.get("blobs_lr") or [only("lr_mult", each.get("lr_mult") or [1]) for each in params]
    return rates[:count] == [0] * count


def _shape(layer: Layer, filler: Filler, attrs: dict[str, Any]) -> list[int]:
    if layer.kind not in PRODUCTS:
        return [1]
    outputs, group = attrs.get("num_output", 0), attrs.get("group", 1)
    kernel = attrs.get("kernel_size") or [attrs.get("kernel_h", 0), attrs.get("kernel_w", 0)]
    kernel = [] if layer.kind == "InnerProduct" else kernel * 2 if len(kernel) == 1 else kernel
    sizes = [outputs, group, *kernel]
    is_valid = len(kernel) <= 3 and all(type(size) is int and 0 < size <= _MOST_ELEMENTS for size in sizes)
    if not is_valid or outputs % group or math.prod([outputs, *kernel]) > _MOST_ELEMENTS:
        raise ModelError(
            f"layer `{layer.name}` has no stored weights, and its num_output, group and kernel_size "
            f"give none to fill: they are {outputs}, {group} and {kernel}"
        )
    if filler == _BIAS:
        return [outputs]
    if layer.kind == "Deconvolution":
        return [1, outputs // group, *kernel]
    return [1, outputs] if attrs.get("transpose") else [outputs, 1, *kernel]


def _values(layer: Layer, stated: Message | None, default: float, shape: list[int]) -> Array | None:
    """None for a random filler."""
    if stated is None:
        return np.full(shape, default, np.float32)
    check_fields(f"a filler of layer `{layer.name}`", stated, schema.STRUCTURE["filler"])
    kind, value = single(stated, "type", str) or "constant", only("value", stated.get("value") or [0])
    if kind not in ("constant", "bilinear") or every(stated, "sparse", int) not in ([], [-1]):
        return None
    if kind == "constant":
        if not isinstance(value, int | float) or not abs(value) <= float(np.finfo(np.float32).max):
            raise ModelError(f"the filler of layer `{layer.name}` must have a float32 number as its value")
        return np.full(shape, value, np.float32)
    if len(shape) != 4 or shape[2] != shape[3]:
        raise ModelError(f"the bilinear filler of layer `{layer.name}` needs a square kernel")
    side = shape[3]
    tent = 1 - np.abs(np.arange(side) - (side - 1) / 2) / ((side + 1) // 2)
    return np.broadcast_to(np.outer(tent, tent), shape).astype(np.float32, order="C")
