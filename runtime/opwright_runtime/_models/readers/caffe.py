"""Caffe nets: the layers and their parameters from the prototxt, and the blobs from the caffemodel."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ..._plan.views import constant
from ..._tensors import TensorType
from ..graph import Graph, ModelError, Node, Port, check_shape
from . import caffe_schema as schema
from . import caffe_weights, prototxt
from .caffe_weights import Blob
from .files import contents
from .prototxt import Message

_T = TypeVar("_T")
_KINDS: dict[type, str] = {str: "text", int: "an integer", dict: "a message"}


def read(file: Path, weights: Path | None, weightless: bool) -> Graph:
    net = prototxt.parse(contents(file).decode("utf-8-sig", errors="replace"))
    layers = [*map(_upgraded, _all(net, "layers", dict)), *_all(net, "layer", dict)]
    if not layers:
        raise ModelError("not a valid Caffe prototxt: it has no layers")
    running = [layer for layer in layers if _runs_in_test(layer)]
    return _Reader(net, running, weights, weightless and weights is None).graph


class _Reader:
    def __init__(self, net: Message, layers: list[Message], weights: Path | None, weightless: bool) -> None:
        self.graph = Graph("caffe")
        self._weights, self._weightless = weights, weightless
        self._blobs = caffe_weights.read(weights) if weights else {}
        inputs = _all(net, "input", str)
        self._versions_left = Counter(
            [*inputs, *(top for layer in layers for top in _all(layer, "top", str))]
        )
        self._current: dict[str, str] = {}
        self._unread: dict[str, None] = {}
        sizes = _all(net, "input_dim", int)
        shapes = [sizes[start : start + 4] for start in range(0, len(sizes), 4)]
        self._add_inputs(inputs, shapes or _shapes(net, "input_shape"))
        for number, layer in enumerate(layers):
            self._add_layer(number, layer)
        self.graph.outputs = list(self._unread)

    def _write(self, blob: str) -> str:
        """A layer may work in place. The blob's last value has its name, and earlier ones a suffix."""
        self._versions_left[blob] -= 1
        left = self._versions_left[blob]
        self._current[blob] = f"{blob}#-{left}" if left else blob
        return self._current[blob]

    def _add_inputs(self, names: list[str], shapes: list[list[int]]) -> None:
        if len(shapes) not in (0, 1, len(names)):
            raise ModelError(f"the inputs {', '.join(names)} have {len(shapes)} shapes, but need one each")
        for number, name in enumerate(names):
            shape = shapes[number % len(shapes)] if shapes else []
            check_shape(name, shape)
            # A net reshapes itself to any batch and image, but its weights fix the channels.
            sizes = tuple(size if axis == 1 else None for axis, size in enumerate(shape))
            port = Port(self._write(name), TensorType(tuple(shape), "float32"), sizes if shapes else None)
            self.graph.inputs[name] = port

    def _add_layer(self, number: int, layer: Message) -> None:
        name, tops = _last(layer, "name", str) or f"#{number}", _all(layer, "top", str)
        kind = _last(layer, "type", str)
        if kind is None:
            raise ModelError(f"layer `{name}` has no type")
        if kind == "Input":
            self._add_inputs(tops, _shapes(_last(layer, "input_param", dict) or {}, "shape"))
            return
        # A blob that is not there yet keeps its name, so that the graph can tell a cycle from a typo.
        bottoms = [self._current.get(blob, blob) for blob in _all(layer, "bottom", str)]
        blobs = self._add_blobs(name, kind, layer, needed=kind in schema.LEARNED and len(bottoms) == 1)
        outputs = [self._write(top) for top in tops]
        for tensor in bottoms:
            self._unread.pop(tensor, None)
        self._unread.update(dict.fromkeys(outputs))
        attrs, foreign = _parameters(kind, layer)
        self.graph.nodes.append(Node(name, kind, (*bottoms, *blobs), tuple(outputs), attrs, None, foreign))

    def _add_blobs(self, layer_name: str, kind: str, layer: Message, needed: bool) -> list[str]:
        inline = [_inline_blob(layer_name, message) for message in _all(layer, "blobs", dict)]
        blobs = self._blobs.get(layer_name) or inline
        if needed and not blobs and not self._weightless:
            where = f"{self._weights.name} has none for it" if self._weights else "no .caffemodel was given"
            raise ModelError(f"the weights of layer `{layer_name}` ({kind}) are missing: {where}")
        names = []
        for number, (values, old) in enumerate(blobs):
            rank = schema.LEARNED.get(kind, 1) if number == 0 else 1
            while old and values.ndim > rank and values.shape[0] == 1:
                values = values[0]
            names.append(f"{layer_name}#blob{number}")
            self.graph.constants[names[-1]] = constant(values)
        return names


def _upgraded(layer: Message) -> Message:
    """One of the old `layers`, with its type under today's name."""
    kinds = [kind for kind in _all(layer, "type", str) if kind.isupper()]
    names = [schema.OLD_TYPES.get(kind, kind.title().replace("_", "")) for kind in kinds]
    return layer | {"type": names} if names else layer


def _parameters(kind: str, layer: Message) -> tuple[dict[str, Any], dict[str, Any]]:
    """The fields of the layer's messages: those that caffe.proto has for this type, and the others."""
    attrs: dict[str, Any] = {}
    foreign: dict[str, Any] = {}
    own = schema.FIELDS.get(schema.MESSAGES.get(kind, ""))
    for message in layer:
        if not message.endswith("_param") or message in schema.IDLE:
            continue
        known = schema.FIELDS.get(message, {})
        if own and known and known != own:
            continue  # Caffe never looks at another type's message
        for name, values in _flattened(_all(layer, message, dict)):
            names = schema.ENUMS.get((message, name), {})
            values = [names.get(value, value) if type(value) is int else value for value in values]
            if values:
                repeats = known.get(name, len(values) > 1)
                (attrs if name in known else foreign)[name] = values if repeats else values[-1]
    return attrs, foreign


def _flattened(messages: list[Message]) -> Iterator[tuple[str, list[Any]]]:
    for message in messages:
        for name, values in message.items():
            if name in schema.IDLE:
                continue
            if name == "shape":
                yield name, list(_shapes(message, name))
            elif any(isinstance(value, dict) for value in values):
                yield from _flattened(_all(message, name, dict))
            else:
                yield name, values


def _runs_in_test(layer: Message) -> bool:
    def applies(rule: Message) -> bool:
        return rule.get("phase", ["TEST"])[-1:] in (["TEST"], [1]) and "stage" not in rule

    included = _all(layer, "include", dict)
    return any(map(applies, included)) if included else not any(map(applies, _all(layer, "exclude", dict)))


def _inline_blob(name: str, message: Message) -> Blob:
    values = message.get("data") or message.get("double_data", [])
    if not all(type(value) in (int, float) and abs(value) < 1e39 for value in values):
        raise ModelError(f"the blobs of layer `{name}` must hold float32 numbers")
    shapes = _shapes(message, "shape")
    old = [_last(message, axis, int) or 0 for axis in ("num", "channels", "height", "width")]
    return caffe_weights.blob(name, np.array(values, np.float64), shapes[0] if shapes else old, not shapes)


def _shapes(message: Message, name: str) -> list[list[int]]:
    return [_all(shape, "dim", int) for shape in _all(message, name, dict)]


def _all(message: Message, name: str, kind: type[_T]) -> list[_T]:
    values = message.get(name, [])
    for value in values:
        if type(value) is not kind:
            raise ModelError(
                f"not a valid Caffe prototxt: `{name}` is {value!r:.40}, but must be {_KINDS[kind]}"
            )
    return values


def _last(message: Message, name: str, kind: type[_T]) -> _T | None:
    values = _all(message, name, kind)
    return values[-1] if values else None
