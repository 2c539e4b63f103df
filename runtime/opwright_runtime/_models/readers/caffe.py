"""Caffe nets: the layers and their parameters from the prototxt, and the blobs from the caffemodel."""

from collections import Counter
from pathlib import Path

import numpy as np

from ..._ir.views import constant
from ..._tensors import TensorType
from ..graph import Graph, ModelError, Node, Port, check_shape
from . import caffe_fillers, caffe_layers, caffe_weights, prototxt
from . import caffe_schema as schema
from .caffe_layers import Layer, shapes
from .caffe_weights import Blob
from .files import contents
from .prototxt import Message, check_fields, every, single


def read(file: Path, weights: Path | None, weightless: bool) -> Graph:
    net = prototxt.parse(contents(file).decode("utf-8-sig", errors="replace"))
    return _CaffeReader(net, caffe_layers.active_layers(net), weights, weightless and weights is None).graph


class _CaffeReader:
    def __init__(self, net: Message, layers: list[Layer], weights: Path | None, weightless: bool) -> None:
        self.graph = Graph("caffe")
        self._weights, self._weightless = weights, weightless
        inputs = every(net, "input", str)
        self._versions_left = Counter([*inputs, *(top for layer in layers for top in layer.tops)])
        self._current: dict[str, str] = {}
        self._unread: dict[str, None] = {}
        self._memory: dict[str, list[str]] = {}  # for a tensor, all those that Caffe keeps in its memory
        self._overwritten: dict[str, str] = {}  # tensors that a layer changes under another name
        sizes = every(net, "input_dim", int)
        old_shapes = [sizes[start : start + 4] for start in range(0, len(sizes), 4)]
        self._add_inputs(inputs, old_shapes or shapes(net, "input_shape"))
        stored = caffe_weights.read(weights) if weights else {}
        names = {layer.name for layer in layers}
        self._weights_fit = bool(weights) and all(name in names for name, blobs in stored.items() if blobs)
        for layer, blobs in zip(layers, _blobs(layers, stored)):
            self._add_layer(layer, blobs)
        self.graph.outputs = list(self._unread)
        self._check_intact(self.graph.outputs)

    def _write(self, blob: str) -> str:
        """A layer may work in place. The blob's last value has its name, and earlier ones a suffix."""
        self._versions_left[blob] -= 1
        left = self._versions_left[blob]
        self._current[blob] = f"{blob}#-{left}" if left else blob
        return self._current[blob]

    def _add_inputs(self, names: list[str], given: list[list[int]]) -> None:
        if len(given) not in (0, 1, len(names)):
            raise ModelError(f"the inputs {', '.join(names)} have {len(given)} shapes, but need one each")
        for number, name in enumerate(names):
            shape = given[number % len(given)] if given else []
            check_shape(name, shape)
            # A net reshapes itself to any batch and image, but its weights fix the channels.
            sizes = tuple(size if axis == 1 else None for axis, size in enumerate(shape))
            port = Port(self._write(name), TensorType(tuple(shape), "float32"), sizes if given else None)
            self.graph.inputs[name] = port

    def _add_layer(self, layer: Layer, blobs: list[Blob]) -> None:
        if layer.kind == "Input":
            self._add_inputs(layer.tops, _input_shapes(layer))
            return
        # A blob that is not there yet keeps its name, so that the graph can tell a cycle from a typo.
        bottoms = [self._current.get(blob, blob) for blob in layer.bottoms]
        self._check_intact(bottoms)
        if layer.kind == "Silence" and not layer.tops:  # it only keeps its bottoms from being outputs
            self._unread = {name: None for name in self._unread if name not in bottoms}
            return
        attrs = caffe_layers.attrs(layer)
        if not blobs and not self._weightless:
            blobs = caffe_fillers.filled(layer, attrs, self._weights_fit)
            if blobs and layer.kind in caffe_fillers.PRODUCTS:
                attrs["filled"] = True
        inputs = (*bottoms, *self._add_blobs(layer, blobs))
        outputs = [self._write(top) for top in layer.tops]
        self._follow_memory(layer, bottoms, outputs)
        for tensor in bottoms:
            self._unread.pop(tensor, None)
        self._unread.update(dict.fromkeys(outputs))
        self.graph.nodes.append(Node(layer.name, layer.kind, inputs, tuple(outputs), attrs))

    def _follow_memory(self, layer: Layer, bottoms: list[str], outputs: list[str]) -> None:
        if len(bottoms) == 1 and (layer.kind in schema.SHARING or (layer.kind, len(outputs)) == ("Slice", 1)):
            sharers = self._memory.setdefault(bottoms[0], [bottoms[0]])
            sharers += outputs
            self._memory.update(dict.fromkeys(outputs, sharers))
            return
        for bottom, top, before, after in zip(layer.bottoms, layer.tops, bottoms, outputs):
            if bottom == top and before in self._memory:
                sharers = self._memory[after] = self._memory[before]
                if layer.kind != "Dropout":
                    self._overwritten.update(dict.fromkeys(sharers, layer.name))
                sharers.append(after)

    def _check_intact(self, tensors: list[str]) -> None:
        for tensor in tensors:
            if tensor in self._overwritten:
                raise ModelError(
                    f"layer `{self._overwritten[tensor]}` works in place on memory that Caffe shares with "
                    f"`{tensor}`, which is used afterwards; this is not supported"
                )

    def _add_blobs(self, layer: Layer, blobs: list[Blob]) -> list[str]:
        name, kind = layer.name, layer.kind
        learns = kind in schema.LEARNED and (kind, len(layer.bottoms)) != ("Scale", 2)
        if learns and len(layer.bottoms) != 1:
            raise ModelError(f"layer `{name}` ({kind}) has {len(layer.bottoms)} bottoms, but 1 is supported")
        if learns and not blobs and not self._weightless:
            where = f"{self._weights.name} has none for it" if self._weights else "no .caffemodel was given"
            raise ModelError(f"the weights of layer `{name}` ({kind}) are missing: {where}")
        names = []
        for number, (values, old) in enumerate(blobs):
            rank = schema.LEARNED.get(kind, 1) if number == 0 else 1
            while old and values.ndim > rank and values.shape[0] == 1:
                values = values[0]
            names.append(f"{name}#blob{number}")
            if names[-1] in self.graph.constants:
                raise ModelError(f"two layers with weights are named `{name}`")
            self.graph.constants[names[-1]] = constant(values)
        return names


def _input_shapes(layer: Layer) -> list[list[int]]:
    message = single(layer.message, "input_param", dict) or {}
    check_fields(f"the input_param of layer `{layer.name}`", message, schema.STRUCTURE["input_param"])
    known = {*schema.STRUCTURE["layer"], *schema.FIELDS, *schema.OTHER_MESSAGES}
    check_fields(f"layer `{layer.name}`", layer.message, known)
    return shapes(message, "shape")


def _blobs(layers: list[Layer], stored: dict[str, list[Blob]]) -> list[list[Blob]]:
    """Each layer's blobs. Caffe copies stored ones, in order, to the first layer of their name."""
    found = [
        [_inline_blob(each.name, blob) for blob in every(each.message, "blobs", dict)] for each in layers
    ]
    first: dict[str, int] = {}
    shared: dict[str, Blob] = {}
    for number, layer in enumerate(layers):
        if layer.kind != "Input":
            first.setdefault(layer.name, number)
        shared = dict(zip(layer.shared, found[number])) | shared
    for name, blobs in stored.items():
        if name in first and blobs:
            found[first[name]] = blobs
            shared.update(zip(layers[first[name]].shared, blobs))
    shared.pop("", None)
    return [_with_shared(layer, blobs, shared) for layer, blobs in zip(layers, found)]


def _with_shared(layer: Layer, own: list[Blob], shared: dict[str, Blob]) -> list[Blob]:
    blobs = list(own)
    for number, name in enumerate(layer.shared):
        if name not in shared or number > len(blobs):
            continue
        if number == len(blobs):
            blobs.append(shared[name])
        values, old = blobs[number]
        if values.size != shared[name].values.size:
            raise ModelError(f"the layers that share the param `{name}` hold it in different sizes")
        blobs[number] = Blob(shared[name].values.reshape(values.shape), old)
    return blobs


def _inline_blob(name: str, message: Message) -> Blob:
    check_fields(f"a blob of layer `{name}`", message, schema.STRUCTURE["blobs"])
    values = message.get("double_data") or message.get("data", [])
    if not all(type(value) in (int, float) and abs(value) < 1e39 for value in values):
        raise ModelError(f"the blobs of layer `{name}` must hold float32 numbers")
    given = shapes(message, "shape")
    old = [single(message, axis, int) or 0 for axis in ("num", "channels", "height", "width")]
    return caffe_weights.blob(name, np.array(values, np.float64), given[0] if given else old, not given)
