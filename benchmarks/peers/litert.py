"""LiteRT, with its default XNNPACK delegate, as a peer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

from ..case import Array, Peer


@dataclass(frozen=True, eq=False)
class Tensor:
    """`data` gives the shape and dtype; its values matter for inputs and constants alone."""

    data: Array
    scale: Any = None
    zero_point: int = 0
    axis: int = 0
    constant: bool = False


@dataclass(frozen=True)
class Node:
    op: str
    inputs: Sequence[Tensor]
    output: Tensor
    options: str | None = None  # the schema's table, such as Conv2DOptions
    fields: Mapping[str, Any] = field(default_factory=dict)


def runner(model: bytes, inputs: Sequence[Array], threads: int) -> Callable[[], list[Array]]:
    """The whole job of a call, as for every other side: arrays go in, and new arrays come out."""
    interpreter = Interpreter(model_content=model, num_threads=threads)
    interpreter.allocate_tensors()
    feeds = [(detail["index"], array) for detail, array in zip(interpreter.get_input_details(), inputs)]
    outputs = [detail["index"] for detail in interpreter.get_output_details()]

    def run() -> list[Array]:
        for index, array in feeds:
            interpreter.set_tensor(index, array)
        interpreter.invoke()
        return [interpreter.get_tensor(index) for index in outputs]

    return run


def litert(nodes: Sequence[Node], threads: int) -> Peer:
    """A model of these nodes. It takes the tensors that nothing computes, and gives the last result."""
    tensors = list(dict.fromkeys(tensor for node in nodes for tensor in (*node.inputs, node.output)))
    computed = [node.output for node in nodes]
    inputs = [tensor for tensor in tensors if not tensor.constant and tensor not in computed]
    graph = schema.SubGraphT(
        tensors=[_tensor(tensor, number + 1) for number, tensor in enumerate(tensors)],
        inputs=[tensors.index(tensor) for tensor in inputs],
        outputs=[tensors.index(computed[-1])],
        operators=[_operator(node, number, tensors) for number, node in enumerate(nodes)],
    )
    codes = [getattr(schema.BuiltinOperator, node.op) for node in nodes]
    contents = [tensor.data.ravel().view(np.uint8) if tensor.constant else None for tensor in tensors]
    model = schema.ModelT(
        version=3,
        operatorCodes=[schema.OperatorCodeT(deprecatedBuiltinCode=min(c, 127), builtinCode=c) for c in codes],
        subgraphs=[graph],
        buffers=[schema.BufferT(data=data) for data in (None, *contents)],
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    run = runner(bytes(builder.Output()), [tensor.data for tensor in inputs], threads)
    return Peer("LiteRT", run, composed=len(nodes) > 1)


def _tensor(tensor: Tensor, buffer: int) -> Any:
    kind = getattr(schema.TensorType, tensor.data.dtype.name.upper())
    made = schema.TensorT(shape=list(tensor.data.shape), type=kind, buffer=buffer, name=f"t{buffer}")
    if tensor.scale is not None:
        scales = np.atleast_1d(tensor.scale).tolist()
        made.quantization = schema.QuantizationParametersT(
            scale=scales, zeroPoint=[tensor.zero_point] * len(scales), quantizedDimension=tensor.axis
        )
    return made


def _operator(node: Node, code: int, tensors: list[Tensor]) -> Any:
    inputs = [tensors.index(tensor) for tensor in node.inputs]
    made = schema.OperatorT(opcodeIndex=code, inputs=inputs, outputs=[tensors.index(node.output)])
    if node.options is not None:
        made.builtinOptionsType = getattr(schema.BuiltinOptions, node.options)
        made.builtinOptions = getattr(schema, f"{node.options}T")(**node.fields)
    return made
