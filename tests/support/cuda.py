"""Calls on Numba's device arrays, real or simulated, from NumPy arrays to NumPy arrays."""

import itertools
from contextlib import contextmanager, nullcontext
from unittest import mock

import numpy as np
import pytest
from numpy.lib.array_utils import byte_bounds

import opwright as ow
from opwright_runtime._cuda.frames import launch
from opwright_runtime._cuda.run.program import CardProgram
from opwright_runtime._dtypes import STORAGE
from opwright_runtime._interop.gpu import dispatch
from opwright_runtime._testing import Checker, judging
from opwright_runtime._testing.calls import SampleCall
from opwright_runtime._testing.judging import Judge
from opwright_runtime._testing.values import leaves, mapped
from tests.support.findings import is_tolerated

CELLS = [(name, dtype) for name, op in ow.registry.items() for dtype in op.dtypes.get("cuda", ())]


# Between them these have every cell. bfloat16 differs from float16 only in its conversions.
THOROUGH_CELLS = [(name, dtype) for name, dtype in CELLS if dtype != "bfloat16"]
SAMPLED_CELLS = [
    pytest.param(name, dtype, marks=[pytest.mark.slow] if dtype == "bfloat16" else [])
    for name, dtype in CELLS
    if dtype not in ("float16", "int64")
]
H100 = launch.Target((9, 0), 132, 227 * 1024)
HALF_STEPS = {"float16": 2.0**-11, "bfloat16": 2.0**-8}


def simulated(array):
    """It shares the array's memory."""
    from numba.cuda.simulator.cudadrv.devicearray import FakeCUDAArray

    return FakeCUDAArray(array)


class Simulator:
    @staticmethod
    def moved(array):
        return simulated(array)

    @classmethod
    def run(cls, op, *inputs, **attrs):
        if not list(leaves(inputs)):  # only `out` can say where it runs
            result = op.infer(**attrs)
            attrs["out"] = cls.moved(np.empty(result.shape, STORAGE[result.dtype]))
        results = op(*mapped(cls.moved, inputs), **attrs)
        return [result.copy_to_host() for result in (results if isinstance(results, tuple) else [results])]


class Gpu(Simulator):
    @staticmethod
    def moved(array):
        """A copy with the same strides and the same misalignment."""
        from numba import cuda
        from numba.cuda.cudadrv.devicearray import DeviceNDArray

        if array.size == 0:
            return cuda.device_array(array.shape, array.dtype)
        low, high = byte_bounds(array)
        first = array.ctypes.data - low + low % 16
        content = np.zeros(low % 16 + high - low, np.uint8)
        np.ndarray(array.shape, array.dtype, content, first, array.strides)[...] = array
        memory = cuda.to_device(content).gpu_data
        return DeviceNDArray(array.shape, array.strides, array.dtype, gpu_data=memory.view(first))


@contextmanager
def recorded(target=launch.A100):
    """Plans afresh, with this target for the simulator, and lists the launches."""
    launches, build, token = [], CardProgram.__init__, launch.target.set(target)

    def recording(self, card, planned, *buffers):
        launches.extend(planned)
        build(self, card, planned, *buffers)

    with mock.patch.object(CardProgram, "__init__", recording), mock.patch.object(dispatch, "_plans", {}):
        try:
            yield launches
        finally:
            launch.target.reset(token)


@contextmanager
def with_rounded_factors(dtype):
    """The bounds for a product with a factor that is worked out, and then rounded for the tensor cores."""
    with mock.patch.dict(judging.RELATIVE, {4: HALF_STEPS.get(dtype, judging.RELATIVE[4])}):
        yield


def rounds_a_factor(op, dtype):
    recurrent = "GRU", "GruLayer", "LSTM", "ProjectedLSTM", "RNN"
    in_bfloat16 = *recurrent, "Int4Matmul", "MatMul4Bits", "MatMul8Bits", "SwigluMlp"
    return op.name in ("Attention", "CausalAttention") or (dtype == "bfloat16" and op.name in in_bfloat16)


def assert_matches_reference(device, op, *inputs, **attrs):
    op = ow.registry[op] if isinstance(op, str) else op
    results = device.run(op, *inputs, **attrs)
    inputs += (None,) * (len(op.signature.inputs) - len(inputs))
    assert [
        miss for miss in Judge(op, SampleCall(inputs, attrs)).misses(results) if miss.excuse is None
    ] == []


def is_for_gpu(case, most_elements):
    tensors = list(leaves(case.call.inputs))
    is_plain = not any(isinstance(tensor, ow.QTensor) for tensor in tensors) and case.out is None
    return is_plain and all(tensor.size <= most_elements for tensor in tensors)


def assert_passes_harness(device, op, dtype, most_elements=np.inf, most_cases=np.inf, excused=()):
    counter = itertools.count()

    def wanted(case):
        return is_for_gpu(case, most_elements) and (next(counter) < most_cases or case.stated is not None)

    op = ow.registry[op] if isinstance(op, str) else op
    with with_rounded_factors(dtype) if rounds_a_factor(op, dtype) else nullcontext():
        report = Checker(op, run=device.run, wanted=wanted).check(dtype)
    warnings = [each for each in report.warnings if not is_tolerated(op, each) and each.excuse not in excused]
    findings = report.failures + warnings
    # Argmax and Argmin call TopK, an algorithm, for more than one winner.
    findings = [finding for finding in findings if "TopK: it has no cuda kernel" not in finding.text]
    assert not findings, "\n".join(map(str, findings))
