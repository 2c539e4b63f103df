"""TFLite files. The schema's accessors check nothing, so every count and index is checked here."""

import re
import struct
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ..._dtypes import QUANTIZED, STORAGE, Array
from ..._errors import Error
from ..._plan.views import Buffer, View, constant, dense_strides
from ..._tensors import Quant, TensorType, checked_quant
from ..graph import Graph, ModelError, Node, Port, check_shape, check_size
from .files import extra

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
_BUILTIN_CODE_SLOT = 10
_CORRUPTION = (struct.error, IndexError, KeyError, TypeError, ValueError, OverflowError, RecursionError)


def read(data: bytes) -> Graph:
    if data[4:8] != b"TFL3":
        raise ModelError("not a valid TFLite file: it lacks the identifier TFL3")
    reader = _Reader(data)
    try:
        return reader.graph()
    except ModelError:
        raise
    except Error as error:
        raise ModelError(str(error)) from None
    except _CORRUPTION:
        raise ModelError("not a valid TFLite file: it is truncated or corrupt") from None


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._schema = extra("tflite", "tflite")
        self._data = data
        self._graph = Graph("tflite")
        self._names: list[str] = []
        self._buffers: dict[tuple[int, int], Buffer] = {}
        # Tables can share parts, so a small file could otherwise describe a huge model.
        self._allowance = 4 * len(data) + 4096

    def graph(self) -> Graph:
        graph, model = self._graph, self._schema.Model.GetRootAs(self._data, 0)
        if not model.SubgraphsLength():
            raise ModelError("not a valid TFLite file: it has no graph")
        main = model.Subgraphs(0)
        buffers = self._tables(model.Buffers, model.BuffersLength())
        tensors = self._tables(main.Tensors, main.TensorsLength())
        self._name_tensors(tensors)
        for name, tensor in zip(self._names, tensors):
            self._add_tensor(name, tensor, buffers)
        for index in self._vector(main.InputsAsNumpy()):
            self._add_input(self._name(index), tensors[index])
        graph.outputs = [self._name(index) for index in self._vector(main.OutputsAsNumpy())]
        ops = [self._op(code) for code in self._tables(model.OperatorCodes, model.OperatorCodesLength())]
        for number, operator in enumerate(self._tables(main.Operators, main.OperatorsLength())):
            graph.nodes.append(self._node(number, operator, ops))
        return graph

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

    def _name(self, index: int) -> str:
        if not 0 <= index < len(self._names):
            raise ModelError(f"tensor index {index} is out of range: the file has {len(self._names)} tensors")
        return self._names[index]

    def _name_tensors(self, tensors: list[Any]) -> None:
        """The format allows names to be empty or repeated; such a name gets the tensor's index."""
        taken = {""}
        for index, tensor in enumerate(tensors):
            name = self._text(tensor.Name())
            while name in taken:
                name += f"#{index}"
            taken.add(name)
            self._names.append(name)

    def _add_tensor(self, name: str, tensor: Any, buffers: list[Any]) -> None:
        graph, shape = self._graph, tuple(self._vector(tensor.ShapeAsNumpy()))
        if tensor.Buffer() >= max(len(buffers), 1):
            raise ModelError(
                f"tensor `{name}` names buffer {tensor.Buffer()}, but the file has {len(buffers)}"
            )
        data = self._stored(name, buffers[tensor.Buffer()]) if buffers else None
        stored = data is not None or tensor.IsVariable()
        check_shape(name, shape if stored else [abs(size) for size in shape])
        dtype = _enum("TensorType").get(tensor.Type(), str(tensor.Type())).lower()
        parameters = tensor.Quantization()
        scales = self._vector(parameters.ScaleAsNumpy()) if parameters else []
        if refusal := _refusal(dtype, any(scales), tensor.Sparsity() is not None):
            graph.refused[name] = refusal
            return
        quant = None
        if any(scales) and f"q{dtype}" in QUANTIZED:
            dtype = f"q{dtype}"
            quant = self._quant(name, dtype, shape, scales, parameters)
        graph.types[name] = TensorType(tuple(n if n >= 0 else None for n in shape), dtype, *(quant or ()))
        if data is not None:
            check_size(name, shape, data.size, STORAGE[dtype].itemsize)
            graph.constants[name] = View(
                self._buffer(data, dtype), dtype, shape, dense_strides(shape), 0, quant
            )
        elif stored or 0 in shape:
            # State starts from zero in every run.
            zero = constant(np.full(1, quant.zero_points[0] if quant else 0, STORAGE[dtype]))
            graph.constants[name] = View(zero.buffer, dtype, shape, (0,) * len(shape), 0, quant)

    def _quant(self, name: str, dtype: str, shape: tuple[int, ...], scales: list[float], table: Any) -> Quant:
        points = self._vector(table.ZeroPointAsNumpy()) or [0]
        # Older converters give a depthwise bias the axis of its weights, and an unused channel a scale of 0.
        axis = None if len(scales) == 1 else 0 if len(shape) == 1 else table.QuantizedDimension()
        tiny = float(np.finfo(np.float32).tiny)
        scales = [tiny if 0 <= scale < tiny else scale for scale in scales]
        return checked_quant(f"tensor `{name}`", dtype, shape, scales, points, axis)

    def _stored(self, name: str, buffer: Any) -> Array | None:
        if buffer.Offset() > 1:  # large models keep their weights after the FlatBuffer
            start, size = buffer.Offset(), buffer.Size()
            if start + size > len(self._data):
                raise ModelError(f"the file is truncated: it ends before the weights of `{name}`")
            return np.frombuffer(self._data, np.uint8, size, start) if size else None
        try:
            return buffer.DataAsNumpy() if buffer.DataLength() else None
        except ValueError:
            raise ModelError(
                f"the file is truncated or corrupt: it ends within the data of `{name}`"
            ) from None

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
        table = code._tab
        offset = table.Offset(_BUILTIN_CODE_SLOT)
        newer = struct.unpack_from("<i", self._data, table.Pos + offset)[0] if offset else 0
        number = max(newer, code.DeprecatedBuiltinCode())
        name = _enum("BuiltinOperator").get(number, f"builtin:{number}")
        return f"custom:{self._text(code.CustomCode())}" if name == "CUSTOM" else name

    def _node(self, number: int, operator: Any, ops: list[str]) -> Node:
        if operator.OpcodeIndex() >= len(ops):
            raise ModelError(
                f"operator {number} has code {operator.OpcodeIndex()}, but the file has {len(ops)}"
            )
        op = ops[operator.OpcodeIndex()]
        inputs, outputs = (
            tuple(None if index == -1 else self._name(index) for index in self._vector(indices))
            for indices in (operator.InputsAsNumpy(), operator.OutputsAsNumpy())
        )
        for name in filter(None, outputs):
            if name in self._graph.constants and not self._graph.constants[name].size:
                del self._graph.constants[name]
        attrs = self._custom_options(operator) if op.startswith("custom:") else self._options(operator)
        return Node(next(filter(None, outputs), f"#{number}"), op, inputs, outputs, attrs)

    def _options(self, operator: Any) -> dict[str, Any]:
        kind, table = _enum("BuiltinOptions").get(operator.BuiltinOptionsType()), operator.BuiltinOptions()
        if table is None or kind in (None, "NONE"):
            return {}
        options = getattr(self._schema, str(kind))()
        options.Init(table.Bytes, table.Pos)
        attrs: dict[str, Any] = {}
        for name, accessor in _fields(str(kind)).items():
            value = getattr(options, accessor)()
            if accessor.endswith("AsNumpy"):
                if not isinstance(value, int):
                    attrs[name] = self._vector(value)
            elif name in _ENUMS:
                attrs[name] = _enum(_ENUMS[name]).get(value, str(value))
            elif value is not None:
                attrs[name] = self._text(value) if isinstance(value, bytes) else value
        return attrs

    def _custom_options(self, operator: Any) -> dict[str, Any]:
        data = bytes(self._vector(operator.CustomOptionsAsNumpy()))
        if not data:
            return {}
        try:
            options = self._flexible(extra("flatbuffers.flexbuffers", "tflite").GetRoot(data))
        except ModelError:
            raise
        except _CORRUPTION:
            options = None
        # A custom op is free to keep its options in a form of its own.
        return options if isinstance(options, dict) else {"custom_options": list(data)}

    def _flexible(self, reference: Any) -> Any:
        self._spend(4)
        if reference.IsMap:
            entries = reference.AsMap
            keys = entries.Keys
            return {self._flexible(keys[n]): self._flexible(entries.Values[n]) for n in range(len(keys))}
        for kind in ("Vector", "TypedVector", "FixedTypedVector"):
            if getattr(reference, f"Is{kind}"):
                items = getattr(reference, f"As{kind}")
                return [self._flexible(items[n]) for n in range(len(items))]
        value = reference.Value
        self._spend(len(value) if isinstance(value, str | bytes | bytearray) else 0)
        return value


def _refusal(dtype: str, quantized: bool, sparse: bool) -> str | None:
    if dtype not in STORAGE:
        return f"dtype {dtype} is not supported"
    if quantized and dtype in ("int16", "uint16"):
        return f"quantised {dtype} activations are not supported; use int8, uint8 or float"
    return "sparse tensors are not supported" if sparse else None


@cache
def _enum(name: str) -> dict[int, str]:
    members = vars(getattr(extra("tflite", "tflite"), name))
    return {value: member for member, value in members.items() if member[0] != "_"}


@cache
def _fields(kind: str) -> dict[str, str]:
    """The accessor of each field of an options table, by the field's name in the schema."""
    members = vars(getattr(extra("tflite", "tflite"), kind))
    helpers = {f"{name}{end}" for name in members for end in ("AsNumpy", "Length", "IsNone")} | {"Init"}
    return {
        re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower(): name + "AsNumpy" * (f"{name}AsNumpy" in members)
        for name, member in members.items()
        if callable(member) and name not in helpers
    }
