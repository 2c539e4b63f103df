"""What the driver is asked to do, and in which order, as a stand-in that runs nothing records it."""

import ctypes
import gc
import itertools
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cuda.run import api, driver, resources
from opwright_runtime._interop.gpu import dispatch, libraries
from tests.support import onnx_builder

ATTRIBUTES = {16: 132, 75: 9, 76: 0, 97: 227 * 1024}
WAITS = ("cuCtxSynchronize", "cuStreamSynchronize", "cuMemFree_v2", "cuMemFreeHost", "cuMemcpyDtoHAsync_v2")
ORDERING = ("cuEventRecord", "cuStreamWaitEvent", "cuLaunchKernelEx", *WAITS)


class Recording:
    def __init__(self):
        self.calls, self._handles, self._memory = [], itertools.count(1 << 20, 1 << 20), []
        self.modes_at_frees, self._mode = [], 0

    def _answer(self, name, arguments):
        if name == "cuMemHostAlloc":
            self._memory.append(ctypes.create_string_buffer(arguments[1].value))
            return ctypes.addressof(self._memory[-1])
        fixed = {"cuDeviceGetCount": 1, "cuDeviceGet": 0, "cuPointerGetAttribute": 0, "cuEventElapsedTime": 1}
        return (
            ATTRIBUTES[arguments[1]]
            if name == "cuDeviceGetAttribute"
            else fixed.get(name, next(self._handles))
        )

    def __getattr__(self, name):
        def call(*arguments):
            if name == "cuLaunchKernelEx":
                self.calls.append((name, arguments[0]._obj.stream))
                return 0
            if name == "cuMemFreeAsync":
                self.modes_at_frees.append(self._mode)
            if name == "cuThreadExchangeStreamCaptureMode":
                self._mode, arguments[0]._obj.value = arguments[0]._obj.value, self._mode
            elif hasattr(arguments[0], "_obj"):
                arguments[0]._obj.value = self._answer(name, arguments)
            self.calls.append((name, *(getattr(each, "value", each) for each in arguments)))
            return 0

        return call

    def during(self, action):
        self.calls.clear()
        action()
        return list(self.calls)


@pytest.fixture
def fake(monkeypatch):
    recording = Recording()
    for module in (api, driver, resources):
        monkeypatch.setattr(module, "library", lambda: recording)
    monkeypatch.setattr(driver, "machine_code", lambda *_: b"")
    card = driver.Gpu(0)
    monkeypatch.setattr(driver, "gpu", lambda _: card)
    monkeypatch.setattr(dispatch, "_plans", plans := {})
    yield recording
    plans.clear()
    gc.collect()


def names(calls):
    return [name for name, *_ in calls]


def model():
    content = onnx_builder.build(
        "a = Gather(w, x); y = Softmax(a)", {"x": np.zeros(3, int)}, w=onnx_builder.normal(9, 5)
    )
    return ow.load(content.SerializeToString(), device="cuda")


def test_a_shape_that_comes_again_is_one_launch_of_a_graph(fake):
    loaded = model()
    first, second, third = (names(fake.during(lambda: loaded.run(np.arange(3)))) for _ in range(3))
    assert first.count("cuLaunchKernelEx") == 2 and "cuGraphLaunch" not in first
    assert second.count("cuGraphInstantiateWithFlags") == 1
    work = [name for name in third if not name.startswith(("cuCtx", "cuStream", "cuEvent"))]
    assert work == ["cuMemcpyHtoDAsync_v2", "cuGraphLaunch", "cuMemcpyDtoHAsync_v2"]
    assert [step.nanoseconds for step in loaded.profile(np.arange(3))] == [1_000_000] * 2


def test_freeing_waits_for_nothing_and_comes_after_the_last_use(fake):
    kept = [model()]
    made = names(fake.during(lambda: [kept[0].run(np.arange(3)) for _ in range(2)]))
    used = fake.calls[names(fake.calls).index("cuEventRecord")][1]
    calls = fake.during(lambda: (kept.clear(), gc.collect()))
    assert not set(names(calls)) & set(WAITS)
    frees = [number for number, name in enumerate(names(calls)) if name == "cuMemFreeAsync"]
    assert len(frees) == made.count("cuMemAllocAsync") == 2 and "cuGraphExecDestroy" in names(calls)
    assert calls.index(("cuStreamWaitEvent", calls[frees[0]][2], used, 0)) < frees[0]
    assert fake.modes_at_frees == [resources.RELAXED] * 2


class OnStream:
    __cuda_ndarray__, dtype, shape, strides = True, np.dtype(np.float32), (8,), (4,)

    def __init__(self, stream):
        self.stream, self.device_ctypes_pointer = stream, SimpleNamespace(value=stream << 12)


def test_two_arrays_streams_wait_for_each_other_and_the_host_for_neither(fake):
    with mock.patch.object(libraries, "_by_type", {}):
        calls = fake.during(lambda: ow.neg(OnStream(11), out=OnStream(22)))
    ordered = [(name, own[name == "cuEventRecord"]) for name, *own in calls if name in ORDERING]
    before, after = (
        [("cuEventRecord", 22), ("cuStreamWaitEvent", 11)],
        [("cuEventRecord", 11), ("cuStreamWaitEvent", 22)],
    )
    assert ordered == [*before, ("cuLaunchKernelEx", 11), *after]
