"""ONNX files."""

import importlib.util
import math
import runpy
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from ..._adapters.opsets import NEWEST_IR
from ..._adapters.type_codes import SUPPORTED, NarrowType, narrow_type, type_name
from ..._dtypes import HALVES, STORAGE, Array
from ..._ir.views import constant
from ..._tensors import TensorType
from ..graph import Graph, ModelError, Node, Port, check_shape, check_size
from .files import contents, external_file, extra
from .onnx_fields import check_fields
from .onnx_narrow import packed_size, unpack, widen
from .onnx_nodes import FlatNode, text
from .onnx_random import add_seeds
from .onnx_scopes import FlatModel, HasAdapter

# By our dtype, the field that holds values where there is no raw data. Other dtypes use int32_data.
_VALUE_FIELDS = {
    "float32": "float_data",
    "float64": "double_data",
    "int64": "int64_data",
    "uint32": "uint64_data",
    "uint64": "uint64_data",
}
_FIELD_DTYPES = {
    "float_data": np.float32,
    "double_data": np.float64,
    "int32_data": np.int32,
    "int64_data": np.int64,
    "uint64_data": np.uint64,
}
_WITHIN_ONLY = ("sequence_type", "optional_type")
_EXTERNAL = 1
_EXTERNAL_KEYS = ("location", "offset", "length", "checksum", "basepath")


class _Refusal(Exception):
    """A tensor of a kind that we cannot hold."""


def _schema() -> Any:
    """ONNX's message classes. Importing the whole package takes about as long as planning a large model."""
    package = None if "onnx" in sys.modules else importlib.util.find_spec("onnx")
    if package is not None and package.origin is not None:
        with suppress(OSError, ImportError):
            return SimpleNamespace(**runpy.run_path(str(Path(package.origin).with_name("onnx_ml_pb2.py"))))
    return extra("onnx", "onnx")


def read(data: bytes, file: Path | None, has_adapter: HasAdapter | None) -> Graph:
    schema = _schema()
    decode_error = extra("google.protobuf.message", "onnx").DecodeError
    try:
        model = schema.ModelProto.FromString(data)
    except decode_error:
        raise ModelError("not a valid ONNX file: it is truncated, corrupt or of another kind") from None
    return from_proto(model, file, has_adapter)


def from_proto(model: Any, file: Path | None = None, has_adapter: HasAdapter | None = None) -> Graph:
    """The graph of a ModelProto, whose external data lies beside `file`."""
    if not model.HasField("graph") or not model.opset_import:
        lacks = "opset" if model.HasField("graph") else "graph"
        raise ModelError(f"not a valid ONNX file: it has no {lacks}, so it is truncated or of another kind")
    if model.ir_version > NEWEST_IR:
        raise ModelError(f"the IR version is {model.ir_version}, but the newest that is known is {NEWEST_IR}")
    check_fields(model)
    return _OnnxReader(file).graph(model, has_adapter)


class _OnnxReader:
    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._graph = Graph("onnx")
        self._external: dict[Path, bytes] = {}
        self._narrow: dict[str, int] = {}  # type numbers, by tensor

    def graph(self, model: Any, has_adapter: HasAdapter | None) -> Graph:
        graph, flat = self._graph, FlatModel(model, has_adapter)
        for name, tensor in flat.initializers:
            try:
                graph.constants[name] = constant(self._array(tensor))
                self._note_type([name], tensor.data_type)
            except _Refusal as refusal:
                graph.refused[name] = str(refusal)
        graph.refused |= dict.fromkeys(flat.sparse, "sparse tensors are not supported")
        for name, type in flat.declared:
            self._declare(name, type)
        for value in (*model.graph.output, *model.graph.input):  # a branch may have declared it otherwise
            self._declare(text(value.name), value.type)
            if (kind := value.type.WhichOneof("value")) in _WITHIN_ONLY:
                graph.refused[text(value.name)] = f"{kind} is not supported as a model's input or output"
        for value in model.graph.input:
            self._add_input(value)
        graph.nodes = [*map(self._node, flat.nodes)]
        add_seeds(graph)
        graph.outputs = [text(value.name) for value in model.graph.output]
        fed = [value for value in model.graph.input if text(value.name) not in graph.constants]
        for value in fed:
            self._note_type([text(value.name)], value.type.tensor_type.elem_type)
        widen(graph, self._narrow, [*(text(value.name) for value in fed), *graph.outputs])
        return graph

    def _note_type(self, names: Iterable[str | None], code: int) -> None:
        if narrow_type(code):
            self._narrow |= dict.fromkeys(filter(None, names), code)

    def _declare(self, name: str, type: Any) -> None:
        kind, declared = type.WhichOneof("value"), type.tensor_type
        if kind not in (None, "tensor_type", *_WITHIN_ONLY):
            self._graph.refused[name] = f"{kind.removesuffix('_type')} values are not supported"
        elif (dtype := type_name(declared.elem_type)) in SUPPORTED:
            shape = tuple(_size(dim) for dim in declared.shape.dim)
            self._graph.types[name] = TensorType(shape, dtype)
        elif declared.elem_type:
            self._graph.refused[name] = _unknown_dtype(declared.elem_type)

    def _add_input(self, value: Any) -> None:
        graph, name = self._graph, text(value.name)
        if name not in graph.types:
            if name not in graph.refused and name not in graph.constants:
                raise ModelError(f"input `{name}` has no type")
            return
        declared = graph.types[name]
        sizes = tuple(size if isinstance(size, int) else None for size in declared.shape)
        port = Port(name, declared, sizes if value.type.tensor_type.HasField("shape") else None)
        (graph.overridable if name in graph.constants else graph.inputs)[name] = port

    def _node(self, node: FlatNode) -> Node:
        attrs, refusal = {}, node.refusal
        for key, attr in node.attrs.items():
            if (node.full_op, key) == ("Optional", "type"):  # nothing depends on the type of an empty one
                continue
            try:
                attrs[key] = attr if isinstance(attr, int | list) else self._attr(attr)
            except _Refusal as error:
                refusal = f"attribute `{key}`: {error}"
        if node.full_op in ("Constant", "ConstantOfShape") and isinstance(attrs.get("value"), np.ndarray):
            self._note_type(node.outputs, node.attrs["value"].t.data_type)
        loop = node.loop and node.loop._replace(
            nodes=(*map(self._node, node.loop.nodes),), joins=(*map(self._node, node.loop.joins),)
        )
        name, op, control = node.name, node.full_op, (node.conditions, node.chooses, loop)
        return Node(name, op, node.inputs, node.outputs, attrs, node.opset, refusal, *control)

    def _attr(self, attr: Any) -> Any:
        match type(attr).AttributeType.Name(attr.type):
            case "FLOAT":
                return attr.f
            case "INT":
                return attr.i
            case "STRING":
                return text(attr.s)
            case "TENSOR":
                return self._array(attr.t)
            case "FLOATS":
                return list(attr.floats)
            case "INTS":
                return list(attr.ints)
            case "STRINGS":
                return [text(each) for each in attr.strings]
            case kind:
                raise _Refusal(f"attributes of type {kind} are not supported")

    def _array(self, tensor: Any) -> Array:
        dtype, narrow = type_name(tensor.data_type), narrow_type(tensor.data_type)
        if dtype not in SUPPORTED and not narrow:
            raise _Refusal(_unknown_dtype(tensor.data_type))
        if tensor.HasField("segment"):
            raise _Refusal("tensors that are stored in segments are not supported")
        name, shape = text(tensor.name), tuple(tensor.dims)
        check_shape(name, shape)
        if narrow:
            return _reshape(name, unpack(name, self._packed(tensor, narrow), shape, narrow), shape)
        values_field = _VALUE_FIELDS.get(dtype, "int32_data")
        storage = STORAGE[dtype]
        if tensor.data_location == _EXTERNAL:
            data = self._external_data(tensor, math.prod(shape) * storage.itemsize)
        elif tensor.HasField("raw_data"):
            data = memoryview(tensor.raw_data)
        else:
            values = np.fromiter(getattr(tensor, values_field), _FIELD_DTYPES[values_field])
            check_size(name, shape, values.size)
            # The 16-bit floats are stored as their bits.
            flat = values.astype(np.uint16).view(storage) if dtype in HALVES else values.astype(storage)
            return _reshape(name, flat, shape)
        check_size(name, shape, len(data), storage.itemsize)
        flat = np.frombuffer(data, np.uint8) != 0 if dtype == "bool" else np.frombuffer(data, storage)
        return _reshape(name, flat, shape)

    def _packed(self, tensor: Any, narrow: NarrowType) -> Array:
        if tensor.data_location == _EXTERNAL:
            return np.frombuffer(self._external_data(tensor, packed_size(tensor.dims, narrow)), np.uint8)
        if tensor.HasField("raw_data"):
            return np.frombuffer(tensor.raw_data, np.uint8)
        return np.fromiter(tensor.int32_data, np.int32).astype(np.uint8)  # a byte in each

    def _external_data(self, tensor: Any, size: int) -> memoryview:
        name = text(tensor.name)
        entries = {text(entry.key): text(entry.value) for entry in tensor.external_data}
        for key in entries:
            # ONNX Runtime can store its packed copy of a weight beside the weight.
            if key not in _EXTERNAL_KEYS and not key.startswith("prepacked"):
                raise ModelError(f"tensor `{name}`: external data has the unknown key {key!r}")
        file = self._external_file(name, entries.get("location", ""))
        try:
            start, length = int(entries.get("offset", 0)), int(entries.get("length", size))
        except ValueError:
            start = length = -1
        if start < 0 or length < 0:
            raise ModelError(f"tensor `{name}`: the offset and length of external data must be whole numbers")
        # Tensors are slices of one copy, so a file that many of them name is held once.
        if file not in self._external:
            self._external[file] = contents(file)
        return memoryview(self._external[file])[start : start + length]

    def _external_file(self, name: str, location: str) -> Path:
        if self._file is None:
            raise ModelError(f"tensor `{name}` has external data, which needs the model's path")
        if location not in self._graph.external:
            try:
                self._graph.external[location] = external_file(self._file, location)
            except ModelError as error:
                raise ModelError(f"tensor `{name}`: {error}") from None
        return self._graph.external[location]


def _reshape(name: str, flat: Array, shape: tuple[int, ...]) -> Array:
    try:
        return flat.reshape(shape)
    except ValueError:  # an empty tensor whose other sizes overflow
        raise ModelError(f"tensor `{name}` declares shape {shape}, which is too large") from None


def _size(dim: Any) -> int | str | None:
    if dim.HasField("dim_value"):
        return int(dim.dim_value) if dim.dim_value >= 0 else None
    return text(dim.dim_param) or None


def _unknown_dtype(number: int) -> str:
    names = {value: name for name, value in _schema().TensorProto.DataType.items()}
    return f"dtype {names.get(number, str(number)).lower()} is not supported"
