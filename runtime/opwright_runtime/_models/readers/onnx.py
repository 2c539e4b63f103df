"""ONNX files."""

import importlib.util
import math
import runpy
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from ..._adapters.opsets import NEWEST_IR, NEWEST_OPSETS
from ..._adapters.type_codes import SUPPORTED, type_name
from ..._dtypes import HALVES, STORAGE, Array
from ..._ir.views import constant
from ..._tensors import TensorType
from ..graph import Graph, ModelError, Node, Port, check_shape, check_size
from .files import contents, external_file, extra
from .onnx_fields import check_fields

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
_EXTERNAL = 1
_EXTERNAL_KEYS = ("location", "offset", "length", "checksum", "basepath")
_DEFAULT_DOMAINS = ("", "ai.onnx")


class _Refusal(Exception):
    """A tensor of a kind that we cannot hold."""


def _schema() -> Any:
    """ONNX's message classes. Importing the whole package takes about as long as planning a large model."""
    package = None if "onnx" in sys.modules else importlib.util.find_spec("onnx")
    if package is not None and package.origin is not None:
        with suppress(OSError, ImportError):
            return SimpleNamespace(**runpy.run_path(str(Path(package.origin).with_name("onnx_ml_pb2.py"))))
    return extra("onnx", "onnx")


def read(file: Path) -> Graph:
    schema = _schema()
    decode_error = extra("google.protobuf.message", "onnx").DecodeError
    try:
        model = schema.ModelProto.FromString(contents(file))
    except decode_error:
        raise ModelError("not a valid ONNX file: it is truncated, corrupt or of another kind") from None
    return from_proto(model, file.parent)


def from_proto(model: Any, folder: Path | None = None) -> Graph:
    """The graph of a ModelProto, whose external data lies in `folder`."""
    if not model.HasField("graph") or not model.opset_import:
        lacks = "opset" if model.HasField("graph") else "graph"
        raise ModelError(f"not a valid ONNX file: it has no {lacks}, so it is truncated or of another kind")
    if model.ir_version > NEWEST_IR:
        raise ModelError(f"the IR version is {model.ir_version}, but the newest that is known is {NEWEST_IR}")
    check_fields(model)
    return _OnnxReader(folder).graph(model)


class _OnnxReader:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._graph = Graph("onnx")
        self._external: dict[Path, bytes] = {}
        self._functions: set[tuple[str, str]] = set()

    def graph(self, model: Any) -> Graph:
        graph, source = self._graph, model.graph
        for tensor in source.initializer:
            try:
                graph.constants[_text(tensor.name)] = constant(self._array(tensor))
            except _Refusal as refusal:
                graph.refused[_text(tensor.name)] = str(refusal)
        for sparse in source.sparse_initializer:
            graph.refused[_text(sparse.values.name)] = "sparse tensors are not supported"
        for value in (*source.value_info, *source.output, *source.input):
            self._declare(value)
        for value in source.input:
            self._add_input(value)
        opsets = _opsets(model)
        self._functions = {(_domain(each.domain), _text(each.name)) for each in model.functions}
        graph.nodes = [self._node(node, number, opsets) for number, node in enumerate(source.node)]
        graph.outputs = [_text(value.name) for value in source.output]
        return graph

    def _declare(self, value: Any) -> None:
        name, kind = _text(value.name), value.type.WhichOneof("value")
        declared = value.type.tensor_type
        if kind not in (None, "tensor_type"):
            self._graph.refused[name] = f"{kind.removesuffix('_type')} values are not supported"
        elif (dtype := type_name(declared.elem_type)) in SUPPORTED:
            shape = tuple(_size(dim) for dim in declared.shape.dim)
            self._graph.types[name] = TensorType(shape, dtype)
        elif declared.elem_type:
            self._graph.refused[name] = _unknown_dtype(declared.elem_type)

    def _add_input(self, value: Any) -> None:
        graph, name = self._graph, _text(value.name)
        if name not in graph.types:
            if name not in graph.refused and name not in graph.constants:
                raise ModelError(f"input `{name}` has no type")
            return
        declared = graph.types[name]
        sizes = tuple(size if isinstance(size, int) else None for size in declared.shape)
        port = Port(name, declared, sizes if value.type.tensor_type.HasField("shape") else None)
        (graph.overridable if name in graph.constants else graph.inputs)[name] = port

    def _node(self, node: Any, number: int, opsets: dict[str, int]) -> Node:
        domain, op = _domain(node.domain), _text(node.op_type)
        inputs = tuple(_text(name) or None for name in node.input)
        outputs = tuple(_text(name) or None for name in node.output)
        name = _text(node.name) or next(filter(None, outputs), f"#{number}")
        if not domain and domain not in opsets:
            raise ModelError(
                f"node `{name}` ({op}) is of the default domain, for which the file has no opset"
            )
        attrs, refusal = {}, None
        # In a domain of the user's own, an adapter stands for the function of its name.
        if node.overload or (domain in NEWEST_OPSETS and (domain, op) in self._functions):
            refusal = f"the file defines {op} as a function, and functions are not supported"
        for attr in node.attribute:
            key = _text(attr.name)
            if key in attrs:
                raise ModelError(f"node `{name}` ({op}) has the attribute `{key}` twice")
            try:
                attrs[key] = self._attr(attr)
            except _Refusal as error:
                refusal = f"attribute `{key}`: {error}"
        if refusal is not None:
            self._graph.refused.update(dict.fromkeys(filter(None, outputs), refusal))
        return Node(name, f"{domain}:{op}" if domain else op, inputs, outputs, attrs, opsets.get(domain))

    def _attr(self, attr: Any) -> Any:
        if attr.ref_attr_name:
            raise _Refusal("ref_attr_name has a meaning only within a function")
        match type(attr).AttributeType.Name(attr.type):
            case "FLOAT":
                return attr.f
            case "INT":
                return attr.i
            case "STRING":
                return _text(attr.s)
            case "TENSOR":
                return self._array(attr.t)
            case "FLOATS":
                return list(attr.floats)
            case "INTS":
                return list(attr.ints)
            case "STRINGS":
                return [_text(text) for text in attr.strings]
            case kind:
                raise _Refusal(f"attributes of type {kind} are not supported")

    def _array(self, tensor: Any) -> Array:
        if (dtype := type_name(tensor.data_type)) not in SUPPORTED:
            raise _Refusal(_unknown_dtype(tensor.data_type))
        if tensor.HasField("segment"):
            raise _Refusal("tensors that are stored in segments are not supported")
        name, shape = _text(tensor.name), tuple(tensor.dims)
        check_shape(name, shape)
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

    def _external_data(self, tensor: Any, size: int) -> memoryview:
        name = _text(tensor.name)
        entries = {_text(entry.key): _text(entry.value) for entry in tensor.external_data}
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
        if self._folder is None:
            raise ModelError(f"tensor `{name}` has external data, which needs the model's path")
        if location not in self._graph.external:
            try:
                self._graph.external[location] = external_file(self._folder, location)
            except ModelError as error:
                raise ModelError(f"tensor `{name}`: {error}") from None
        return self._graph.external[location]


def _opsets(model: Any) -> dict[str, int]:
    opsets: dict[str, int] = {}
    for entry in model.opset_import:
        domain = _domain(entry.domain)
        if opsets.setdefault(domain, entry.version) != entry.version:
            raise ModelError(f"the domain {domain!r} has two opsets, {opsets[domain]} and {entry.version}")
    return opsets


def _reshape(name: str, flat: Array, shape: tuple[int, ...]) -> Array:
    try:
        return flat.reshape(shape)
    except ValueError:  # an empty tensor whose other sizes overflow
        raise ModelError(f"tensor `{name}` declares shape {shape}, which is too large") from None


def _size(dim: Any) -> int | str | None:
    if dim.HasField("dim_value"):
        return int(dim.dim_value) if dim.dim_value >= 0 else None
    return _text(dim.dim_param) or None


def _domain(name: str | bytes) -> str:
    return "" if name in _DEFAULT_DOMAINS else _text(name)


def _text(value: str | bytes) -> str:
    # protobuf hands over a string that is not valid UTF-8 as bytes.
    return value if isinstance(value, str) else value.decode(errors="replace")


def _unknown_dtype(number: int) -> str:
    names = {value: name for name, value in _schema().TensorProto.DataType.items()}
    return f"dtype {names.get(number, str(number)).lower()} is not supported"
