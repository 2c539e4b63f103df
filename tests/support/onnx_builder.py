"""Writes ONNX models from their text form, and runs them on ONNX Runtime."""

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(np.float32)


def build(text, inputs, outputs="y", opset=17, **constants):
    """`text` has a node on each line. `inputs` maps names to arrays, or to the shapes of float32 tensors."""
    nodes = [onnx.parser.parse_node(line) for line in text.replace(";", "\n").splitlines() if line.strip()]
    declared = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(given.dtype), given.shape)
        if isinstance(given, np.ndarray)
        else helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, given)
        for name, given in inputs.items()
    ]
    weights = [
        numpy_helper.from_array(np.asarray(value, np.float32 if type(value) is float else None), name)
        for name, value in constants.items()
    ]
    results = [helper.make_empty_tensor_value_info(name) for name in outputs.split()]
    graph = helper.make_graph(nodes, "test", declared, results, weights)
    domains = {"": opset} | {node.domain: 1 for node in nodes if node.domain}
    return helper.make_model(
        graph, opset_imports=[helper.make_opsetid(*each) for each in domains.items()], ir_version=10
    )


def save(model, folder):
    path = folder / "model.onnx"
    path.write_bytes(model.SerializeToString())
    return path


def run_onnx_runtime(model, inputs):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return {value.name: array for value, array in zip(session.get_outputs(), session.run(None, inputs))}
