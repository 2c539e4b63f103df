"""ONNX's own node cases, and how a backend's results are judged."""

import warnings
from functools import cache

import numpy as np
import onnx
from onnx.backend.test.loader import load_model_tests

from tests.support.catalogs import catalog

_PLAIN_TYPES = {onnx.helper.np_dtype_to_tensor_dtype(np.dtype(code)) for code in "efdbhiqBHIQ?"}
REQUIRED_OPS = frozenset(catalog("onnx_ops"))


@cache
def node_cases():
    with warnings.catch_warnings(action="ignore"):
        return sorted(load_model_tests(kind="node"), key=lambda case: case.name)


def ops_of(case):
    return {f"{node.domain}:{node.op_type}".lstrip(":") for node in case.model.graph.node}


def is_plain(case):
    """Whether the case is one op in inference, on float, integer or bool tensors."""
    graph = case.model.graph
    types = {value.type.tensor_type.elem_type for value in (*graph.input, *graph.output)}
    return types <= _PLAIN_TYPES and "_expanded" not in case.name and "training" not in case.name


def is_required(case):
    return is_plain(case) and ops_of(case) <= REQUIRED_OPS


def arrays(values):
    return [_array(value) for value in values]


def _array(value):
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    return np.asarray(value) if isinstance(value, np.generic) else value


def assert_agree(results, expected, rtol, atol):
    assert len(results) == len(expected)
    for result, wanted in zip(results, arrays(expected)):
        if isinstance(wanted, list):
            assert_agree(result, wanted, rtol, atol)
        elif wanted is None:
            assert result is None
        elif wanted.dtype.kind in "OSUT":
            np.testing.assert_array_equal(np.asarray(result).astype(str), wanted.astype(str))
        elif wanted.dtype.kind in "iub":
            np.testing.assert_array_equal(result, wanted, strict=True)
        else:
            assert (result.dtype, result.shape) == (wanted.dtype, wanted.shape)
            np.testing.assert_allclose(result.astype(np.float64), wanted.astype(np.float64), rtol, atol)


def check_case(backend, case):
    prepared = backend.prepare(case.model, "CPU")
    assert case.data_sets
    for inputs, outputs in case.data_sets:
        assert_agree(prepared.run(arrays(inputs)), outputs, case.rtol, case.atol)
