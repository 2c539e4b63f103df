"""ONNX's own node cases, through the backend. Select with `-k resize`."""

from dataclasses import replace

import numpy as np
import pytest

from opwright import Error, onnx_backend, registry
from opwright_runtime._adapters.lookup import entries
from opwright_runtime._models.readers.onnx import from_proto
from tests.support.direct import run_directly
from tests.support.onnx_cases import (
    arrays,
    assert_agree,
    check_case,
    is_plain,
    is_required,
    node_cases,
    ops_of,
)

OUR_OPS = entries(registry.package, "onnx").keys()
# Forms of further ops that are not implemented.
REFUSED = ("test_gridsample_bicubic", "test_gridsample_volumetric")
REQUIRED = [case for case in node_cases() if is_required(case)]
FURTHER = [
    case for case in node_cases() if is_plain(case) and not is_required(case) and ops_of(case) <= OUR_OPS
]


def corrected(case):
    """The inverse DFT's case expects a rounding error of NumPy's float32, where the exact value is 0."""
    if case.name not in ("test_dft_inverse", "test_dft_inverse_opset19"):
        return case
    [(inputs, _)] = case.data_sets
    x = arrays(inputs)[0].astype(np.float64)
    y = np.fft.ifft(x[..., 0] + 1j * x[..., 1], axis=1)
    return replace(case, data_sets=[(inputs, [np.stack([y.real, y.imag], -1).astype(np.float32)])])


FURTHER = [corrected(case) for case in FURTHER if not case.name.startswith(REFUSED)]


def test_no_required_case_is_lost():
    assert len(REQUIRED) >= 751


@pytest.mark.parametrize("case", REQUIRED, ids=lambda case: case.name)
def test_required(case):
    check_case(onnx_backend, case)


@pytest.mark.slow
@pytest.mark.parametrize("case", FURTHER, ids=lambda case: case.name)
def test_further(case):
    check_case(onnx_backend, case)


@pytest.mark.parametrize(
    "case", [case for case in node_cases() if case.name.startswith(REFUSED)], ids=lambda case: case.name
)
def test_refused(case):
    with pytest.raises(Error, match="mode is 'cubic'|x is a float32 tensor"):
        check_case(onnx_backend, case)


@pytest.mark.slow
@pytest.mark.parametrize("case", REQUIRED + FURTHER, ids=lambda case: case.name)
def test_direct_call(case):
    graph = from_proto(case.model)
    for inputs, outputs in case.data_sets:
        results = run_directly(graph, dict(zip(graph.inputs, arrays(inputs))))
        assert_agree([results[name] for name in graph.outputs], outputs, case.rtol, case.atol)
