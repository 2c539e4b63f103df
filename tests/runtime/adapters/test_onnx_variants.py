"""Random one-node models against ONNX Runtime. The first input is fed, and the others are weights."""

import numpy as np
import onnx
import pytest
from onnx import helper

from opwright import onnx_backend
from tests.support.onnx_builder import run_onnx_runtime
from tests.support.onnx_variants import VARIANTS, Draw

SEEDS = 40


def one_node(op, inputs, attrs, opset=17, outputs=1):
    domain, _, name = op.rpartition(":")
    names = ["" if x is None else f"in{i}" for i, x in enumerate(inputs)]
    node = helper.make_node(name, names, [f"out{i}" for i in range(outputs)], domain=domain, **attrs)
    fed = helper.make_tensor_value_info(
        "in0", helper.np_dtype_to_tensor_dtype(inputs[0].dtype), inputs[0].shape
    )
    weights = [onnx.numpy_helper.from_array(np.asarray(x), n) for n, x in zip(names[1:], inputs[1:]) if n]
    results = [helper.make_empty_tensor_value_info(name) for name in node.output]
    opsets = [helper.make_opsetid(*each) for each in ({domain: 1} | {"": opset}).items()]
    graph = helper.make_graph([node], op, [fed], results, weights)
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), {
        "in0": np.array(inputs[0], order="C")
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.__name__)
def test_variant(variant, seed):
    model, feeds = one_node(*variant(Draw(seed)))
    node = " ".join(onnx.printer.to_text(model.graph.node[0]).split())
    for result, expected in zip(
        onnx_backend.run_model(model, feeds), run_onnx_runtime(model, feeds).values()
    ):
        assert (result.dtype, result.shape) == (expected.dtype, expected.shape), node
        steps = 1 if expected.itemsize == 1 else 1e-4
        np.testing.assert_allclose(result.astype(float), expected.astype(float), 1e-5, steps, err_msg=node)
