"""Writes one-node TFLite models, and runs them on LiteRT."""

from dataclasses import dataclass, replace

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from flatbuffers import flexbuffers

ENUMS = {
    "padding": schema.Padding,
    "fused_activation_function": schema.ActivationFunctionType,
    "mode": schema.MirrorPadMode,
    "weights_format": schema.FullyConnectedOptionsWeightsFormat,
}


@dataclass(frozen=True)
class Tensor:
    """`role` is "fed", "constant" or "state". An output has only a dtype and a shape that matter."""

    data: np.ndarray
    role: str = "constant"
    scale: tuple = ()
    zero_point: tuple = ()
    axis: int = 0

    def real(self):
        if not self.scale:
            return self
        along = [-1 if axis == self.axis else 1 for axis in range(self.data.ndim)]
        shape = along if len(self.scale) > 1 else ()
        steps = self.data.astype(np.float64) - np.reshape(self.zero_point, shape)
        return Tensor(np.asarray(steps * np.reshape(self.scale, shape), np.float32), self.role)

    def holding(self, real):
        """These real values under this tensor's quantisation."""
        along = [-1 if axis == self.axis else 1 for axis in range(real.ndim)]
        shape = along if len(self.scale) > 1 else ()
        steps = np.rint(real / np.reshape(self.scale, shape)) + np.reshape(self.zero_point, shape)
        limits = np.iinfo(self.data.dtype)
        return replace(self, data=np.asarray(np.clip(steps, limits.min, limits.max), self.data.dtype))


def build(name, inputs, outputs, table=None, options=None, edit=None):
    """The bytes of a model whose tensors are in0, in1, ... and out0, out1, ... `edit` may change it first."""
    model, graph, node = schema.ModelT(), schema.SubGraphT(), schema.OperatorT()
    model.version, model.subgraphs, model.buffers = 3, [graph], [schema.BufferT()]
    graph.tensors, graph.operators = [], [node]

    def add(label, tensor):
        if tensor is None:
            return -1
        graph.tensors.append(_tensor(label, tensor, model.buffers))
        return len(graph.tensors) - 1

    node.inputs = [add(f"in{i}", tensor) for i, tensor in enumerate(inputs)]
    node.outputs = [add(f"out{i}", replace(tensor, role="fed")) for i, tensor in enumerate(outputs)]
    graph.inputs = [i for i, tensor in zip(node.inputs, inputs) if tensor and tensor.role == "fed"]
    graph.outputs = node.outputs
    code = schema.OperatorCodeT()
    model.operatorCodes = [code]
    if name.startswith("custom:"):
        code.builtinCode, code.customCode = schema.BuiltinOperator.CUSTOM, name.removeprefix("custom:")
        node.customOptions = list(flexbuffers.Dumps(options))
    else:
        code.builtinCode = getattr(schema.BuiltinOperator, name)
    code.version = 2 if name == "BROADCAST_TO" else 1  # LiteRT has no first version of it
    code.deprecatedBuiltinCode = min(code.builtinCode, 127)
    if table:
        node.builtinOptionsType = getattr(schema.BuiltinOptions, f"{table}Options")
        node.builtinOptions = _options(table, options or {})
    if edit:
        edit(model)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def feeds(inputs):
    return {f"in{i}": tensor.data for i, tensor in enumerate(inputs) if tensor and tensor.role == "fed"}


def run_litert(content, inputs, optimized=False):
    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES if optimized else OpResolverType.BUILTIN_REF
    interpreter = Interpreter(model_content=content, experimental_op_resolver_type=resolver, num_threads=1)
    interpreter.allocate_tensors()
    for detail in interpreter.get_input_details():
        interpreter.set_tensor(detail["index"], feeds(inputs)[detail["name"]])
    interpreter.invoke()
    return [
        np.asarray(interpreter.get_tensor(detail["index"])) for detail in interpreter.get_output_details()
    ]


def _tensor(label, tensor, buffers):
    made = schema.TensorT()
    made.name, made.shape = label, list(tensor.data.shape)
    made.type = getattr(schema.TensorType, tensor.data.dtype.name.upper())
    made.isVariable = tensor.role == "state"
    if tensor.role == "constant":
        made.buffer = len(buffers)
        buffers.append(schema.BufferT())
        buffers[-1].data = np.frombuffer(tensor.data.tobytes(), np.uint8)
    if tensor.scale:
        made.quantization = schema.QuantizationParametersT()
        made.quantization.scale, made.quantization.zeroPoint = list(tensor.scale), list(tensor.zero_point)
        made.quantization.quantizedDimension = tensor.axis
    return made


def _options(table, options):
    made = getattr(schema, f"{table}OptionsT")()
    for name, value in options.items():
        first, *others = name.split("_")
        field = first + "".join(word.title() for word in others)
        assert hasattr(made, field), f"{table}Options has no {name}"
        setattr(
            made,
            field,
            getattr(ENUMS.get(name, schema.TensorType), value) if isinstance(value, str) else value,
        )
    return made
