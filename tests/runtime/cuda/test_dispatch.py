"""Calls on device arrays, seen through Numba's simulated ones."""

import ctypes
from importlib import metadata
from types import ModuleType
from unittest import mock

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._calls.op import Op
from opwright_runtime._cuda.compiler import cubins as kernels
from opwright_runtime._cuda.run import api
from opwright_runtime._cuda.run.program import CardProgram
from tests.support import cuda
from tests.support.catalogs import catalog
from tests.support.cuda import simulated
from tests.support.processes import run_python


def ramp(*shape, dtype=np.float32):
    return simulated(np.arange(np.prod(shape), dtype=dtype).reshape(shape))


def test_the_catalogs_ops_list_both_dtypes():
    rows, adapted = [row["op"] for row in catalog("lite_ops") if row["gpu"]], catalog("adapter_ops")
    assert (len(rows), len(adapted)) == (38, 53)
    for name in rows + [row["op"] for row in adapted]:
        assert {"float16", "float32"} <= set(ow.registry[name].dtypes.get("cuda", ())), name


def test_numbas_switch_for_the_simulator_works():
    script = """
        import numpy as np, opwright as ow
        from numba import cuda

        x = cuda.to_device(np.float16([-1, 2]))
        y = ow.relu(x)
        print(type(y) is type(x), y.dtype, y.copy_to_host())
    """
    assert run_python(script, NUMBA_ENABLE_CUDASIM=1).strip() == "True float16 [0. 2.]"


def test_numbers_and_lists_join_device_arrays():
    x = ramp(3)
    assert ow.sub(1, x).copy_to_host().tolist() == [1, 0, -1]
    assert ow.sub(2, x).copy_to_host().tolist() == [2, 1, 0]
    assert ow.mul(x, np.float32(3)).copy_to_host().tolist() == [0, 3, 6]
    assert ow.add(x, [5, 6, 8]).copy_to_host().tolist() == [5, 7, 10]


@pytest.mark.parametrize("place", [list, np.array, lambda sizes: simulated(np.array(sizes))])
def test_a_shape_argument_may_be_anywhere_and_may_change(place):
    for shape in ([2, 6], [4, 3]):
        assert tuple(ow.reshape(ramp(12), place(shape)).shape) == tuple(shape)


def test_only_a_dense_reshape_is_a_view():
    x = np.arange(12, dtype=np.float32).reshape(3, 4)
    assert ow.reshape(simulated(x), [12]).ctypes.data == x.ctypes.data
    assert ow.reshape(simulated(x.T), [12]).copy_to_host().tolist() == x.T.ravel().tolist()


def test_an_adapter_stays_on_the_device():
    x = ramp(1, 1, 4, 4)
    pooled = ow.adapter("mindspore", "MaxPool")(x, kernel_size=2, strides=2)
    flat = ow.adapter("onnx", "Flatten")(pooled)
    assert type(flat) is type(x) and flat.copy_to_host().tolist() == [[5, 7, 13, 15]]


@pytest.mark.parametrize(
    ("source", "target"),
    [(np.s_[:900], np.s_[1000:1900]), (np.s_[:], np.s_[:]), (np.s_[:-4], np.s_[4:]), (np.s_[:], np.s_[::-1])],
)
def test_out_may_overlap_an_input(source, target):
    memory = np.arange(2000, dtype=np.float32)
    expected, out = -memory[source], simulated(memory[target])
    assert ow.neg(simulated(memory[source]), out=out) is out
    np.testing.assert_array_equal(memory[target], expected)


def test_a_product_may_replace_its_factor():
    x = np.random.default_rng(0).integers(-3, 4, (200, 200)).astype(np.float32)
    expected = x @ x
    ow.matmul(simulated(x), simulated(x), out=simulated(x))
    np.testing.assert_array_equal(x, expected)


def test_out_alone_puts_a_call_on_the_device():
    with cuda.recorded() as launches:
        out = ow.fill([2, 2], np.float32(7), out=ramp(2, 2))
    assert launches and out.copy_to_host().tolist() == [[7, 7], [7, 7]]


def test_a_bad_index_fails_the_call_and_leaves_out_alone():
    x, out = ramp(5, 3), simulated(np.zeros((2, 3), np.float32))
    with pytest.raises(IndexError, match="GatherV2: the index 7 .* length 5"):
        ow.gather_v2(x, simulated(np.array([1, 7])), out=out)
    assert not out.copy_to_host().any()
    assert ow.gather_v2(x, simulated(np.array([1, 4])), out=out).copy_to_host()[1, 0] == 12


def op_with_plan(plan):
    """An op of Neg's signature. `plan` takes the planner and x."""
    module = ModuleType("planned")
    module.SIGNATURE = ow.registry["Neg"].signature
    module.plan = lambda scope, x, **_: plan(scope.planner, x)
    return Op(ow.registry, module, {})


def test_temporaries_share_memory_only_once_they_are_dead():
    def plan(planner, x):
        kept = y = planner.call("Mul", x, x)
        for _ in range(6):
            y = planner.call("Add", planner.call("Transpose", y, perm=[1, 0]), x)
        return planner.call("Sub", y, kept)

    x = np.random.default_rng(0).integers(-9, 9, (16, 16)).astype(np.float32)
    expected = x * x
    for _ in range(6):
        expected = expected.T + x
    with mock.patch.object(CardProgram, "run", autospec=True, side_effect=CardProgram.run) as run:
        result = op_with_plan(plan)(simulated(x))
    np.testing.assert_array_equal(result.copy_to_host(), expected - x * x)
    program = run.call_args.args[0]
    assert len(program.offsets) >= 7 and program.arena_bytes == 3 * x.nbytes


def test_no_temporary_is_taken_for_the_report_of_a_bad_index():
    def plan(planner, x):
        y = planner.call("GatherV2", x, planner.call("Argmax", x, axis=0))
        for _ in range(4):
            y = planner.call("Add", y, y)
        return y

    op = op_with_plan(plan)
    assert op(simulated(np.float32([1, 5, 2]))).copy_to_host().item() == 80


def test_a_plan_cannot_read_a_computed_tensor():
    op = op_with_plan(lambda planner, x: planner.read(planner.call("Neg", x)))
    with pytest.raises(ow.Error, match="reads a computed tensor"):
        op(ramp(5000))


class Foreign:
    __cuda_array_interface__ = {}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (
            lambda: ow.add(ramp(3), np.ones(3, np.float32)),
            "Add: . is on the CPU, but other arrays are on a GPU",
        ),
        (lambda: ow.add(np.ones(9000, np.float32), ramp(9000)), "Add: . is on the CPU"),
        (lambda: ow.neg(ramp(3), out=np.ones(3, np.float32)), "Neg: out is on the CPU"),
        (lambda: ow.neg(np.ones(3, np.float32), out=ramp(3)), "Neg: x is on the CPU"),
        (lambda: ow.add(ramp(3), ow.QTensor(np.int8([1, 2, 3]), 1)), "is on the CPU"),
        (
            lambda: ow.neg(ramp(3, dtype=np.float64)),
            "float64, but on cuda must be one of float16, bfloat16, float32",
        ),
        (lambda: ow.neg(ramp(3, dtype=np.complex64)), "complex64, which has no CUDA kernels"),
        (lambda: ow.unique(ramp(3)), "no cuda kernel; move the arrays to the CPU"),
        (lambda: ow.neg(ramp(3), out_quant=(1, 0)), "quantised results, which have no CUDA kernels"),
        (lambda: ow.neg(ramp(3), out=ramp(4)), r"out has shape \(4,\)"),
        (lambda: ow.neg(ramp(3), out=ramp(3, dtype=np.float16)), "out is float16"),
        (lambda: ow.neg(ramp(3), out=simulated(np.broadcast_to(np.float32(0), 3))), "broadcast view"),
        (lambda: ow.split(ramp(6), sizes=[3, 3], out=[ramp(3)] * 2), "overlap each other"),
        (lambda: ow.reshape(ramp(3), ramp(5000, dtype=np.int64)), "reads back at most 4,096"),
        (lambda: ow.neg(Foreign()), "CUDA Array Interface of a Foreign has a mask, or lacks a key"),
        (lambda: ow.registry["Neg"].reference(ramp(3)), "runs on the CPU only"),
    ],
)
def test_bad_arguments_are_refused(call, words):
    with pytest.raises(ow.Error, match=words):
        call()


def test_a_missing_driver_is_reported():
    with (
        mock.patch.object(ctypes, "CDLL", side_effect=OSError),
        pytest.raises(ow.Error, match="NVIDIA driver"),
    ):
        api.library.__wrapped__()


def test_a_missing_extra_is_reported():
    missing = mock.patch.object(metadata, "version", side_effect=metadata.PackageNotFoundError)
    with missing, pytest.raises(ow.Error, match=r"pip install 'opwright\[cuda\]'") as caught:
        kernels._compiler_version.__wrapped__()
    assert isinstance(caught.value, ImportError)


def test_calls_on_the_cpu_load_nothing_of_cuda():
    script = """
        import sys, numpy as np, opwright as ow

        ow.relu(np.ones(3, np.float32))
        print([name for name in sys.modules if "._cuda" in name or name == "numba.cuda"])
    """
    assert run_python(script).strip() == "[]"
