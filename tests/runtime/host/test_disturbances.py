"""Ctrl-C and `fork` while Opwright imports, plans and compiles, and platforms that it cannot run on."""

import importlib.util
import os
import signal
import textwrap
import threading

import numpy as np
import pytest

import opwright as ow
from opwright_runtime import _critical
from opwright_runtime._critical import allow_interrupt, critical_section
from tests.support import onnx_builder
from tests.support.processes import run_python

# OPWRIGHT_TEST_THOROUGH=1 tries ten times as many points.
DENSITY = 10 if os.environ.get("OPWRIGHT_TEST_THOROUGH") else 1
START = "import pickle, sys, numpy as np, opwright as ow\nx = np.float32([[-1, 2]])\n"
OPS = """
    ow.set_num_threads(2)
    assert ow.relu(np.full(1 << 20, 2, np.float32)).min() == 2
    assert ow.matmul(x, ow.constant(x.T)).tolist() == [[5]]
    assert ow.adapter("onnx", "Neg")(x).tolist() == [[1, -2]]
    assert ow.quantize(x, 0.5).data.tolist() == [[-2, 4]]
"""
MODEL = """
    if "model" not in globals():
        globals()["model"] = ow.load("model.onnx")
    assert model.outputs["y"].dtype == "float32"
    for rows in (1, 3):
        assert model.run({"x": x.repeat(rows, 0)})["y"].tolist() == [[4, 8]] * rows
"""
ONE_OP = """
    assert ow.relu(x).tolist() == [[0, 2]]
"""


@pytest.fixture(autouse=True)
def model_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "w = Add(half, half); p = MatMul(x, w); y = Relu(p)"
    half = np.float32([[0, 2], [1, 3]])
    onnx_builder.save(onnx_builder.build(text, {"x": ["rows", 2]}, half=half), tmp_path)


def failing_points(disturbance, work, count, **settings):
    script = f"{START}from tests.support.disturbing import *\ndef work():{work}\n"
    script += "assert exit_code(forked(work)) == 0\n" if not settings else ""  # fills the cache
    return run_python(
        f"{script}print(failing_points({disturbance}, work, {count * DENSITY}))", 900, **settings
    )


@pytest.mark.parametrize("disturbance", ["interrupted", "forked_meanwhile"])
@pytest.mark.parametrize("work", [OPS, MODEL], ids=["ops", "model"])
def test_first_use_survives(disturbance, work):
    assert failing_points(disturbance, work, 4) == "[]"


@pytest.mark.parametrize("disturbance", ["interrupted", "forked_meanwhile"])
def test_compiling_survives(disturbance):
    assert failing_points(disturbance, ONE_OP, 2, OPWRIGHT_CACHE_DIR="") == "[]"


OTHER_CALLS = """
    ow.get_num_threads()
    ow.registry["MaxPool"].infer(ow.TensorType((1, 1, 4, 4), "float32"), ksize=2)
    ow.registry["Relu"].reference(x)
    ow.relu([1.0]), ow.relu(x.view(np.recarray)), ow.top_k(x, 1)
"""
# For each library that the program has imported, its first calls.
FIRST_CALLS = {
    "numpy": OTHER_CALLS + OPS + MODEL,
    "onnx": "ow.onnx_backend.run_model(onnx.load_from_string(open('model.onnx', 'rb').read()), x)",
    "dask.array": "ow.relu(dask.array.from_array(x))",
    "torch": "ow.torch.relu(torch.ones(2, requires_grad=True)).sum().backward()",
}


@pytest.mark.parametrize("library", FIRST_CALLS)
def test_nothing_is_imported_outside_a_critical_section(library):
    if importlib.util.find_spec(library) is None:
        pytest.skip(f"{library} is not installed")
    script = f"""
        import threading, {library}
        from opwright_runtime._critical import _gate
        exposed = []

        class Watcher:
            def find_spec(self, name, path=None, target=None):
                if threading.get_ident() not in _gate.inside:
                    exposed.append(name)

        sys.meta_path.insert(0, Watcher())
    """
    parts = [START, *map(textwrap.dedent, [script, FIRST_CALLS[library]]), "print(exposed)"]
    assert run_python("\n".join(parts)) == "[]"


def test_ctrl_c_from_a_terminal_stops_the_compiling_processes_and_keeps_the_cache_sound(tmp_path):
    script = """
        import os, signal, numpy as np, opwright as ow
        from opwright_runtime._compiler import compiler, jobs
        from opwright_runtime._host.cache import Shelf

        os.setpgid(0, 0)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        jobs._KERNELS_PER_JOB, write = 1, Shelf.write

        def press(*entry):
            Shelf.write = write
            os.killpg(0, signal.SIGINT)
            write(*entry)

        Shelf.write, model = press, ow.load("model.onnx", without=["constants"])
        try:
            model.warm()
        except KeyboardInterrupt:
            stopped_at = compiler.counts()[1]
        try:
            os.wait()
        except ChildProcessError:
            print(model.run({"x": np.float32([[-1, 2]])})["y"], stopped_at < compiler.counts()[1])
    """
    printed = run_python(script, OPWRIGHT_CACHE_DIR=tmp_path / "cache", OPWRIGHT_COMPILE_JOBS=2)
    assert printed == "[[4. 8.]] True"


@pytest.fixture
def presses():
    """The signals that have reached the program's own handler."""
    seen = []
    before = signal.signal(signal.SIGINT, lambda number, frame: seen.append(number))
    yield seen
    signal.signal(signal.SIGINT, before)


def test_a_programs_own_handler_gets_a_held_signal_once(presses):
    with critical_section():
        with critical_section():
            signal.raise_signal(signal.SIGINT)
        elsewhere = threading.Thread(target=allow_interrupt)
        elsewhere.start()
        elsewhere.join()
        assert presses == []
    assert presses == [signal.SIGINT]


def test_a_section_that_is_stuck_can_be_interrupted(presses, monkeypatch):
    with critical_section():
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)
        assert presses == []
        monkeypatch.setattr(_critical, "_STUCK_SECONDS", -1)
        signal.raise_signal(signal.SIGINT)
        assert presses == [signal.SIGINT]


@pytest.mark.parametrize(
    "lock", ["numba.core.compiler_lock.global_compiler_lock", "llvmlite.binding.ffi.lib._lock"]
)
def test_fork_waits_for_a_compilers_lock_that_is_held_outside_opwright(lock):
    script = f"""
        import threading, time, llvmlite, numba, opwright
        from tests.support.disturbing import exit_code, forked

        def hold(seconds):
            with {lock}:
                held.set()
                time.sleep(seconds)

        held = threading.Event()
        threading.Thread(target=hold, args=(0.2,)).start()
        held.wait()
        print(exit_code(forked(hold, 0)))
    """
    assert run_python(script) == "0"


def test_ctrl_c_while_fork_waits_is_delivered():
    script = """
        import os, signal, threading, time
        from opwright_runtime._critical import _gate, critical_section
        from tests.support.disturbing import forked

        @critical_section()
        def press():
            inside.set()
            while not _gate._waiting_forks:
                time.sleep(0.001)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        inside = threading.Event()
        threading.Thread(target=press).start()
        inside.wait()
        try:
            forked(int)
            for _ in range(3000):
                time.sleep(0.01)
        except KeyboardInterrupt:
            print("delivered")
    """
    assert run_python(script) == "delivered"


@pytest.mark.parametrize(
    ("change", "need"),
    [
        ("del os.register_at_fork, time.CLOCK_MONOTONIC", "a POSIX system"),
        ("sys.maxsize = 2**31 - 1", "a 64-bit"),
        ("sys.abiflags = 't'", "has the GIL"),
    ],
)
def test_an_unsupported_platform_is_told_so(change, need):
    script = f"""
        import concurrent.futures.thread, logging, os, random, sys, time, numpy as np
        {change}
        import opwright as ow
        for call in (lambda: ow.neg(np.ones(3)), lambda: ow.load("model.onnx").warm()):
            try:
                call()
            except ow.Error as error:
                print(error)
    """
    lines = run_python(script).splitlines()
    assert len(lines) == 2 and all("is not supported" in line and need in line for line in lines)


def test_a_call_that_finds_its_plan_enters_no_section(monkeypatch):
    model, x = ow.load("model.onnx"), np.float32([[-1, 2]])
    for _ in range(2):
        assert ow.matmul(x, x.T).tolist() == [[5]]
        for rows in (1, 3):
            assert model.run({"x": x.repeat(rows, 0)})["y"].shape == (rows, 2)
        monkeypatch.setattr(_critical, "_gate", None)
