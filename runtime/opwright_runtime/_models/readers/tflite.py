"""TFLite files. The schema's accessors check nothing, so every count and index is checked here."""

import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..._dtypes import DTYPES, QUANTIZED_AS, STORAGE, Array
from ..._errors import Error, UnknownNameError, UnsupportedError
from ..._ir.views import Buffer, View, constant, dense_strides
from ..._tensors import Quant, TensorType, checked_quant
from ..graph import (
    MOST_DEPTH,
    Graph,
    ModelError,
    Naming,
    Node,
    Port,
    UnsupportedNodeError,
    check_shape,
    check_size,
)
from .files import extra
from .tflite_control import Subgraph, check_passed, spelt_out
from .tflite_int16 import on_real_values
from .tflite_kernels import LSTMS, follow_kernels
from .tflite_packed import (
    BLOCKWISE,
    BLOCKWISE_USES,
    Blocks,
    BlockwiseQuantization,
    checked_lookup,
    unpacked,
    with_blocks,
)
from .tflite_schema import (
    accessors,
    definition,
    enum,
    integer_field,
    slot_count,
    takes_options,
    unknown_field,
)
from .tflite_signatures import Signature, add_names, chosen
from .tflite_sparse import densified

# The schema's enum for each option that is one.
_ENUMS = {
    "fused_activation_function": "ActivationFunctionType",
    "padding": "Padding",
    "mode": "MirrorPadMode",
    "weights_format": "FullyConnectedOptionsWeightsFormat",
    "kernel_type": "LSTMKernelType",
    **dict.fromkeys(
        ("output_type", "out_type", "in_data_type", "out_data_type", "idx_out_type", "quantized_bias_type"),
        "TensorType",
    ),
}
_DETAILS = {1: "CustomQuantization", 3: "MultiAxisQuantization"}
_VERSION = 3
_MOST_SPARSITY = 256  # bytes of a dense tensor that count as one of the file
_BUILTIN_CODE, _EXTERNAL_BUFFER = 3, 10  # the numbers of these fields in OperatorCode and Tensor
_CORRUPTION = (struct.error, IndexError, KeyError, TypeError, ValueError, OverflowError, RecursionError)


def read(data: bytes, signature: str | None = None) -> Graph:
    if data[4:8] != b"TFL3":
        raise ModelError("not a valid TFLite file: it lacks the identifier TFL3")
    reader = _TfliteReader(data)
    try:
        return reader.graph(signature)
    except (ModelError, UnknownNameError, UnsupportedError):
        raise
    except Error as error:
        raise ModelError(str(error)) from None
    except _CORRUPTION:
        raise ModelError("not a valid TFLite file: it is truncated or corrupt") from None


class _TfliteReader:
    def __init__(self, data: bytes) -> None:
        self._root = definition("Model")
        self._data = data
        self._graph = Graph("tflite")
        self._names: list[str] = []  # of the subgraph that is being read
        self._outer_names: list[str] = []  # of the one that runs first
        self._blocks: dict[str, Blocks] = {}  # the current one's blockwise weights
        self._taken = {""}
        self._subgraphs, self._stored, self._codes = list[Any](), list[Any](), list[Any]()
        self._buffers: dict[tuple[int, int], Buffer] = {}
        self._nibbles: dict[tuple[int, int, int], Array] = {}
        self._int4: set[str] = set()  # the weights that were unpacked
        # Tables can share parts, so a small file could otherwise describe a huge model.
        self._allowance = 4 * len(data) + 4096

    def graph(self, key: str | None) -> Graph:
        graph, model = self._graph, self._root.GetRootAs(self._data, 0)
        if not model.SubgraphsLength():
            raise ModelError("not a valid TFLite file: it has no graph")
        if model.Version() != _VERSION:
            raise UnsupportedError(
                f"the file's schema has version {model.Version()}, but must have {_VERSION}"
            )
        if refusal := self._unknown_field_refusal(model):
            raise UnsupportedError(refusal)
        self._subgraphs = self._tables(model.Subgraphs, model.SubgraphsLength())
        self._stored = self._tables(model.Buffers, model.BuffersLength())
        self._codes = self._tables(model.OperatorCodes, model.OperatorCodesLength())
        signatures = [*map(self._signature, self._tables(model.SignatureDefs, model.SignatureDefsLength()))]
        signature = chosen(signatures, key)
        graph.nodes, _, graph.outputs = self._subgraph((), signature.subgraph, "", None)
        graph.naming = Naming(tuple(each.key for each in signatures))
        add_names(graph, signature, self._outer_names, is_asked_for=key is not None)
        return graph

    def _signature(self, table: Any) -> Signature:
        sides = (
            self._tables(table.Inputs, table.InputsLength()),
            self._tables(table.Outputs, table.OutputsLength()),
        )
        inputs, outputs = ({self._text(each.Name()): each.TensorIndex() for each in side} for side in sides)
        return Signature(self._text(table.SignatureKey()), table.SubgraphIndex(), inputs, outputs)

    def _subgraph(
        self, callers: tuple[int, ...], number: int, prefix: str, given: Sequence[str] | None
    ) -> Subgraph:
        graph, table = self._graph, self._callee(callers, number)
        tensors = self._tables(table.Tensors, table.TensorsLength())
        self._names = [self._new_name(prefix, index, tensor) for index, tensor in enumerate(tensors)]
        self._blocks = {}
        for name, tensor in zip(self._names, tensors):
            self._add_tensor(name, tensor, self._stored)
            if callers and tensor.IsVariable():
                graph.refused[name] = "variable tensors within a subgraph are not supported"
        indices = self._vector(table.InputsAsNumpy())
        inputs = [*map(self._name, indices)]
        if not callers:
            self._outer_names = self._names
            for name, index in zip(inputs, indices):
                self._add_input(name, tensors[index])
        elif given is not None:
            check_passed(graph, given, inputs)
            for name, index in zip(given, indices):
                self._names[index] = name
        outputs = [self._name(index) for index in self._vector(table.OutputsAsNumpy())]
        operators = self._tables(table.Operators, table.OperatorsLength())
        nodes = [self._node(place, operator, tensors) for place, operator in enumerate(operators)]
        nodes = [checked_lookup(graph, node, self._int4) for node in nodes]
        nodes = with_blocks(graph, nodes, self._blocks, self._names)
        read = partial(self._subgraph, (*callers, number))
        nodes = [
            each for node in follow_kernels(graph, nodes, outputs) for each in on_real_values(graph, node)
        ]
        spelt = (spelt_out(graph, node, read) for node in nodes)
        return Subgraph([node for each in spelt for node in each], inputs, outputs)

    def _callee(self, callers: tuple[int, ...], number: int) -> Any:
        if not 0 <= number < len(self._subgraphs):
            caller = "a node" if callers else "the signature"
            raise ModelError(f"{caller} calls subgraph {number}, but the file has {len(self._subgraphs)}")
        if number in callers:
            raise ModelError(f"subgraph {number} calls itself")
        if len(callers) > MOST_DEPTH:
            raise ModelError(f"its subgraphs lie more than {MOST_DEPTH} deep within each other")
        if refusal := self._unknown_field_refusal(self._subgraphs[number]):
            raise UnsupportedError(refusal)
        return self._subgraphs[number]

    def _spend(self, amount: int) -> None:
        self._allowance -= amount
        if self._allowance < 0:
            raise ModelError("not a valid TFLite file: it is corrupt, and declares more than it can hold")

    def _tables(self, table: Callable[[int], Any], count: int) -> list[Any]:
        self._spend(16 * count)
        return [table(index) for index in range(count)]

    def _vector(self, array: Array | int) -> list[Any]:
        if isinstance(array, int):  # how the accessors say that it is absent
            return []
        self._spend(array.size)
        return list(array.tolist())

    def _text(self, value: bytes | None) -> str:
        self._spend(len(value or b""))
        return (value or b"").decode(errors="replace")

    def _unknown_field_refusal(self, *tables: Any) -> str | None:
        """The refusal of a field beyond our schema, which could change what any other means."""
        for table in filter(None, tables):
            self._spend(slot_count(table))
            if field := unknown_field(table):
                return f"{field} is not supported"
        return None

    def _name(self, index: int) -> str:
        if not 0 <= index < len(self._names):
            raise ModelError(f"tensor index {index} is out of range: the file has {len(self._names)} tensors")
        return self._names[index]

    def _new_name(self, prefix: str, index: int, tensor: Any) -> str:
        """The format allows names to be empty or repeated; such a name gets the tensor's index."""
        name = prefix + self._text(tensor.Name())
        while name in self._taken:
            name += f"#{index}"
        self._taken.add(name)
        return name

    def _add_tensor(self, name: str, tensor: Any, buffers: list[Any]) -> None:
        graph, shape = self._graph, tuple(self._vector(tensor.ShapeAsNumpy()))
        if tensor.Buffer() >= max(len(buffers), 1):
            raise ModelError(
                f"tensor `{name}` names buffer {tensor.Buffer()}, but the file has {len(buffers)}"
            )
        buffer = buffers[tensor.Buffer()] if tensor.Buffer() else None  # the first stands for none
        data = self._buffer_data(name, buffer) if buffer else None
        stored = data is not None or tensor.IsVariable()
        check_shape(name, shape if stored else [abs(size) for size in shape])
        dtype = enum("TensorType").get(tensor.Type(), str(tensor.Type())).lower()
        parameters = tensor.Quantization()
        scales = self._vector(parameters.ScaleAsNumpy()) if parameters else []
        if dtype == "int4" and data is not None and tensor.Sparsity() is None:
            if parameters and parameters.DetailsType() == BLOCKWISE and parameters.Details():
                self._spend(data.size)
                if not self._unknown_field_refusal(tensor, parameters, buffer):
                    self._blocks[name] = Blocks(data, shape, BlockwiseQuantization(parameters.Details()))
            else:
                dtype, data = "int8", self._unpacked(name, data, shape)
        refusal = (
            _storage_refusal(tensor, data is not None)
            or _type_refusal(dtype, any(scales))
            or self._unknown_field_refusal(tensor, parameters, buffer)
        )
        if refusal:
            graph.refused[name] = refusal
            return
        quant = None
        if any(scales) and dtype in QUANTIZED_AS:
            dtype = QUANTIZED_AS[dtype]
            quant = self._quant(name, dtype, shape, scales, parameters)
        graph.types[name] = TensorType(tuple(n if n >= 0 else None for n in shape), dtype, *(quant or ()))
        if data is not None and (sparsity := tensor.Sparsity()) is not None:
            self._spend(math.prod(shape) * STORAGE[dtype].itemsize // _MOST_SPARSITY)
            dense = constant(densified(name, sparsity, data.view(STORAGE[dtype]), shape))
            graph.constants[name] = replace(dense, dtype=dtype, quant=quant)
        elif data is not None:
            check_size(name, shape, data.size, STORAGE[dtype].itemsize)
            graph.constants[name] = View(
                self._buffer(data, dtype), dtype, shape, dense_strides(shape), 0, quant
            )
        elif stored or 0 in shape:
            # State starts from zero in every run.
            zero = constant(np.full(1, quant.zero_points[0] if quant else 0, STORAGE[dtype]))
            graph.constants[name] = View(zero.buffer, dtype, shape, (0,) * len(shape), 0, quant)

    def _unpacked(self, name: str, data: Array, shape: tuple[int, ...]) -> Array:
        self._int4.add(name)
        key = (data.ctypes.data, data.size, math.prod(shape))
        if key not in self._nibbles:
            self._spend(data.size)
            self._nibbles[key] = unpacked(name, data, shape).view(np.uint8)
        return self._nibbles[key]

    def _quant(self, name: str, dtype: str, shape: tuple[int, ...], scales: list[float], table: Any) -> Quant:
        points = self._vector(table.ZeroPointAsNumpy()) or [0]
        # Older converters give a depthwise bias the axis of its weights, and an unused channel a scale of 0.
        axis = None if len(scales) == 1 else 0 if len(shape) == 1 else table.QuantizedDimension()
        tiny = float(np.finfo(np.float32).tiny)
        scales = [tiny if 0 <= scale < tiny else scale for scale in scales]
        return checked_quant(f"tensor `{name}`", dtype, shape, scales, points, axis)

    def _buffer_data(self, name: str, buffer: Any) -> Array | None:
        if not buffer.DataLength() and buffer.Offset() > 1 and buffer.Size():
            return self._trailing_data(f"the weights of `{name}`", buffer.Offset(), buffer.Size())
        try:
            return buffer.DataAsNumpy() if buffer.DataLength() else None
        except ValueError:
            raise ModelError(
                f"the file is truncated or corrupt: it ends within the data of `{name}`"
            ) from None

    def _trailing_data(self, what: str, start: int, size: int) -> Array:
        """Large models keep data after the FlatBuffer."""
        if start + size > len(self._data):
            raise ModelError(f"the file is truncated: it ends before {what}")
        return np.frombuffer(self._data, np.uint8, size, start)

    def _buffer(self, data: Array, dtype: str) -> Buffer:
        key = (data.ctypes.data, STORAGE[dtype].num << 48 | data.size)
        if key not in self._buffers:
            self._spend(data.size)
            self._buffers[key] = constant(data != 0 if dtype == "bool" else data.view(STORAGE[dtype])).buffer
        return self._buffers[key]

    def _add_input(self, name: str, tensor: Any) -> None:
        if (declared := self._graph.types.get(name)) is None:
            return
        signature = self._vector(tensor.ShapeSignatureAsNumpy())
        sizes: list[int | None] = [None] * len(declared.shape)
        # As in LiteRT, any size may change, but other channels would only run by accident.
        if len(sizes) > 1 and signature[-1:] != [-1]:
            sizes[-1] = declared.shape[-1]
        self._graph.constants.pop(name, None)
        self._graph.inputs[name] = Port(name, declared, tuple(sizes))

    def _op(self, code: Any) -> str:
        # The accessor prefers the old field even where a writer set the new one alone.
        number = max(integer_field(code, _BUILTIN_CODE), code.DeprecatedBuiltinCode())
        name = enum("BuiltinOperator").get(number, f"builtin:{number}")
        return f"custom:{self._text(code.CustomCode())}" if name == "CUSTOM" else name

    def _node(self, number: int, operator: Any, tensors: list[Any]) -> Node:
        codes = self._codes
        if operator.OpcodeIndex() >= len(codes):
            raise ModelError(
                f"operator {number} has code {operator.OpcodeIndex()}, but the file has {len(codes)}"
            )
        code = codes[operator.OpcodeIndex()]
        op = self._op(code)
        inputs, outputs = (
            tuple(None if index == -1 else self._name(index) for index in self._vector(indices))
            for indices in (operator.InputsAsNumpy(), operator.OutputsAsNumpy())
        )
        for name in filter(None, outputs):
            if name in self._graph.constants and not self._graph.constants[name].size:
                del self._graph.constants[name]
        node = Node(next(filter(None, outputs), f"#{number}"), op, inputs, outputs, {})
        try:
            attrs = (
                self._custom_options(operator) if op.startswith("custom:") else self._options(op, operator)
            )
        except UnsupportedNodeError as error:
            return replace(node, refusal=str(error))
        x = self._graph.types.get(next(iter(inputs), None) or "")
        if op in LSTMS and x and x.scale:
            indices = self._vector(operator.IntermediatesAsNumpy())
            attrs["intermediates"] = [self._intermediate(index, tensors) for index in indices]
        return replace(node, attrs=attrs, refusal=self._unknown_field_refusal(operator, code))

    def _intermediate(self, index: int, tensors: list[Any]) -> list[float]:
        """Only its scale and zero point matter, and converters give it any dtype."""
        self._name(index)
        if (parameters := tensors[index].Quantization()) is None:
            return [0.0, 0]
        vectors = parameters.ScaleAsNumpy(), parameters.ZeroPointAsNumpy()
        return [next(iter(self._vector(vector)), 0) for vector in vectors]

    def _options(self, op: str, operator: Any) -> dict[str, Any]:
        attrs: dict[str, Any] = {}
        # The first union of options is full, so newer ops have theirs in a second.
        for union in ("BuiltinOptions", "BuiltinOptions2"):
            number, table = getattr(operator, f"{union}Type")(), getattr(operator, union)()
            if not number or table is None:
                continue
            if (kind := enum(union).get(number)) is None:
                raise UnsupportedNodeError(f"options of kind {number} in {union} are not supported")
            if accessors(kind) and not takes_options(op, kind):
                raise UnsupportedNodeError(f"it has {kind}, which belong to another op")
            options = definition(kind)()
            options.Init(table.Bytes, table.Pos)
            if refusal := self._unknown_field_refusal(options):
                raise UnsupportedNodeError(refusal)
            attrs |= self._fields(options)
        return attrs

    def _fields(self, options: Any) -> dict[str, Any]:
        attrs: dict[str, Any] = {}
        for name, accessor in accessors(type(options).__name__).items():
            value = getattr(options, accessor)()
            if accessor.endswith("AsNumpy"):
                if not isinstance(value, int):
                    attrs[name] = self._vector(value)
            elif name in _ENUMS:
                if value not in enum(_ENUMS[name]):
                    raise UnsupportedNodeError(f"{name} is {value}, which is no known {_ENUMS[name]}")
                attrs[name] = enum(_ENUMS[name])[value]
            elif value is not None:
                attrs[name] = self._text(value) if isinstance(value, bytes) else value
        return attrs

    def _custom_options(self, operator: Any) -> dict[str, Any]:
        if (form := operator.CustomOptionsFormat()) not in enum("CustomOptionsFormat"):
            raise UnsupportedNodeError(f"custom_options_format {form} is not supported")
        stored = operator.CustomOptionsAsNumpy()
        if operator.CustomOptionsIsNone() and operator.LargeCustomOptionsOffset() > 1:
            start, size = operator.LargeCustomOptionsOffset(), operator.LargeCustomOptionsSize()
            stored = self._trailing_data("a custom op's options", start, size)
        data = bytes(self._vector(stored))
        if not data:
            return {}
        try:
            options = self._flexbuffer_value(extra("flatbuffers.flexbuffers", "tflite").GetRoot(data))
        except ModelError:
            raise
        except _CORRUPTION:
            options = None
        # A custom op is free to keep its options in a form of its own.
        return options if isinstance(options, dict) else {"custom_options": list(data)}

    def _flexbuffer_value(self, reference: Any) -> Any:
        self._spend(4)
        if reference.IsMap:
            entries = reference.AsMap
            keys = entries.Keys
            return {
                self._flexbuffer_value(keys[n]): self._flexbuffer_value(entries.Values[n])
                for n in range(len(keys))
            }
        for kind in ("Vector", "TypedVector", "FixedTypedVector"):
            if getattr(reference, f"Is{kind}"):
                items = getattr(reference, f"As{kind}")
                return [self._flexbuffer_value(items[n]) for n in range(len(items))]
        value = reference.Value
        self._spend(len(value) if isinstance(value, str | bytes | bytearray) else 0)
        return value


def _type_refusal(dtype: str, is_quantized: bool) -> str | None:
    if dtype == "int4":
        return "dtype int4 is supported only for dense weights"
    if dtype not in DTYPES:
        return f"dtype {dtype} is not supported"
    if is_quantized and dtype == "uint16":
        return "quantised uint16 is not supported"
    return None


def _storage_refusal(tensor: Any, has_data: bool) -> str | None:
    if tensor.Sparsity() is not None and not has_data:
        return "sparse tensors that are no weights are not supported"
    if integer_field(tensor, _EXTERNAL_BUFFER):
        return "tensors with an external_buffer are not supported"
    if has_data and tensor.IsVariable():
        return "variable tensors with stored values are not supported"
    parameters = tensor.Quantization()
    if parameters and (kind := parameters.DetailsType()):
        if kind == BLOCKWISE:
            return BLOCKWISE_USES
        return f"quantisation details of the kind {_DETAILS.get(kind, kind)} are not supported"
    return None
