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
    is_int4: bool = False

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
    if tensor.is_int4:
        made.type = schema.TensorType.INT4
        halves = np.append(tensor.data.ravel(), [0] * (tensor.data.size % 2)).astype(np.uint8) & 15
        buffers[-1].data = halves[::2] | halves[1::2] << 4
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


def in_blocks(scales, block_size, **fields):
    """An `edit` that gives the second input a scale for each block."""

    def edit(model):
        graph = model.subgraphs[0]
        graph.tensors.append(_tensor("scales", Tensor(scales), model.buffers))
        given = {"scales": len(graph.tensors) - 1, "zeroPoints": -1, "blockSize": block_size}
        graph.tensors[1].quantization = schema.QuantizationParametersT(
            detailsType=schema.QuantizationDetails.BlockwiseQuantization,
            details=schema.BlockwiseQuantizationT(**given | fields),
        )

    return edit


def signature(key, subgraph, inputs, outputs):
    """`inputs` and `outputs` map names to the indices of tensors."""
    sides = ([schema.TensorMapT(*pair) for pair in side.items()] for side in (inputs, outputs))
    return schema.SignatureDefT(*sides, key, subgraph)


def fed(*shape, dtype=np.float32):
    return Tensor(np.zeros(shape, dtype), "fed")


def file_of(*subgraphs, signatures=None):
    """Each has tensors by name, inputs, outputs and nodes. A node is an op, inputs, outputs and options."""
    model = schema.ModelT(version=3, operatorCodes=[], subgraphs=[], buffers=[schema.BufferT()])
    model.signatureDefs = signatures
    for tensors, inputs, outputs, nodes in subgraphs:

        def indices(names, known=tuple(tensors)):
            return [known.index(name) for name in names.split()]

        made = [_tensor(name, tensor, model.buffers) for name, tensor in tensors.items()]
        graph = schema.SubGraphT(made, indices(inputs), indices(outputs), [])
        for op, reads, writes, *options in nodes:
            code = getattr(schema.BuiltinOperator, op)
            node = schema.OperatorT(len(model.operatorCodes), indices(reads), indices(writes))
            for table in options:
                kind = type(table).__name__.removesuffix("T")
                if hasattr(schema.BuiltinOptions, kind):
                    node.builtinOptionsType, node.builtinOptions = getattr(schema.BuiltinOptions, kind), table
                else:
                    node.builtinOptions2Type = getattr(schema.BuiltinOptions2, kind)
                    node.builtinOptions2 = table
            model.operatorCodes.append(schema.OperatorCodeT(min(code, 127), builtinCode=code))
            graph.operators.append(node)
        model.subgraphs.append(graph)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())
