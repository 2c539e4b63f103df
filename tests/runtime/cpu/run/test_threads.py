import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from opwright_runtime._cpu.run import threads
from opwright_runtime._cpu.run.program import NativeProgram
from opwright_runtime._errors import ArgumentError, ArgumentTypeError, OutOfRangeError
from tests.support.native_kernels import affine_launch, integers, run_launches
from tests.support.processes import run_python

SHARED_WORK = """
import os, sys, threading
import numpy as np
from opwright_runtime._cpu.run import threads
from tests.support.native_kernels import affine_launch, integers, run_launches

def work(nanoseconds=1e6):
    x, y = integers(100_000, 2)
    result = run_launches([affine_launch(x, y, add=True, nanoseconds=nanoseconds)], x, y, np.arange(100_000))
    return bool((result == 2 * np.arange(100_000)).all())

def thread_count():
    return len(os.listdir("/proc/self/task"))
"""
SETTINGS = {"OPWRIGHT_NUM_THREADS": 3, "OPWRIGHT_BOUNDS_CHECK": None, "OPENBLAS_NUM_THREADS": 1}
on_linux = pytest.mark.skipif("sys.platform != 'linux'", reason="counts threads in /proc")


@pytest.fixture(autouse=True)
def restored_thread_count():
    count = threads.get_num_threads()
    yield
    threads.set_num_threads(count)


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_every_unit_runs_exactly_once(count):
    threads.set_num_threads(count)
    assert threads.get_num_threads() == count
    for units in (1, 2, 3, 8, 63, 1000, 50_001):
        x, y = integers(units, 2)
        launches = [affine_launch(x, y, add=True, nanoseconds=time) for time in (1, 3e3, 2e4, 1e5, 1e9)] * 10
        np.testing.assert_array_equal(run_launches(launches, x, y, np.arange(units)), 100 * np.arange(units))
        time.sleep(0.002)  # the workers fall asleep


def test_a_failure_is_the_first_whichever_thread_meets_one():
    threads.set_num_threads(4)
    x, y = integers(100_000, 2)
    values = np.arange(100_000)
    values[[24_999, 25_000, 99_999]] = -1, -2, -3
    for _ in range(20):
        with pytest.raises(OutOfRangeError, match=r"x\[24999\] is -1"):
            run_launches([affine_launch(x, y, nanoseconds=1e6)], x, y, values)
    assert run_launches([affine_launch(x, y, nanoseconds=1e6)], x, y, abs(values))[-1] == 6


def test_concurrent_callers_of_one_program_keep_their_own_temporaries():
    threads.set_num_threads(2)
    x, middle, y = integers(30_000, 3)
    launches = [affine_launch(x, middle, nanoseconds=3e4), affine_launch(middle, y, nanoseconds=3e4)]
    program = NativeProgram(launches, [x.buffer], [y.buffer])

    def call(value):
        result = np.empty(30_000, np.int64)
        program.run(np.full(30_000, value), result)
        return set(np.unique(result).tolist())

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(call, range(200))) == [{4 * value} for value in range(200)]


@pytest.mark.parametrize(
    ("count", "error"),
    [(0, ArgumentError), (257, ArgumentError), (2.0, ArgumentTypeError), (True, ArgumentTypeError)],
)
def test_a_wrong_count_is_refused(count, error):
    with pytest.raises(error, match="set_num_threads: count is"):
        threads.set_num_threads(count)


def test_a_wrong_setting_is_named():
    script = """
        from opwright_runtime._cpu.run import threads
        try:
            threads.get_num_threads()
        except ValueError as error:
            print(error)
    """
    assert run_python(script, OPWRIGHT_NUM_THREADS="many").startswith("OPWRIGHT_NUM_THREADS is 'many'")


@on_linux
def test_workers_start_when_needed_do_work_and_then_sleep():
    script = """
import time
assert work(100) and thread_count() == 1
assert work() and thread_count() == 3

def workers_state():
    others = set(os.listdir("/proc/self/task")) - {str(os.getpid())}
    return {open(f"/proc/self/task/{task}/stat").read().split()[2] for task in others}

from opwright_runtime._cpu.frames import program as layout
while threads.pool[layout.FINISHED] == 0:  # counts the chunks that workers did
    assert work()
while workers_state() != {"S"}:
    time.sleep(0.01)
print("done")
"""
    assert run_python(SHARED_WORK + script, **SETTINGS) == "done"


@on_linux
def test_a_thread_leaves_its_core_and_may_then_use_all_again():
    script = """
from numba import njit
from opwright_runtime._cpu.run.placement import current_core, leave_core

@njit
def moves():
    core = current_core()
    leave_core(core)
    return current_core() != core

allowed = os.sched_getaffinity(0)
assert (sum(moves() for _ in range(20)) > 10) == (len(allowed) > 1)
assert os.sched_getaffinity(0) == allowed
os.sched_setaffinity(0, [min(allowed)])
assert not moves() and os.sched_getaffinity(0) == {min(allowed)}
print("done")
"""
    assert run_python(SHARED_WORK + script, **SETTINGS) == "done"


@on_linux
def test_fork_during_threaded_calls_gives_a_child_with_workers_of_its_own():
    script = """
import warnings
warnings.simplefilter("ignore", DeprecationWarning)
assert work()
def keep_working():
    while True:
        work()
threading.Thread(target=keep_working, daemon=True).start()  # also still running at exit
for _ in range(5):
    child = os.fork()
    if child == 0:
        os._exit(0 if work() and thread_count() == 3 else 1)
    print(os.waitpid(child, 0)[1], work())
"""
    assert run_python(SHARED_WORK + script, **SETTINGS).splitlines() == ["0 True"] * 5


def test_spawn_after_threaded_calls(tmp_path):
    script = """
if __name__ == "__main__":
    import multiprocessing
    assert work()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.apply(work))
"""
    (tmp_path / "script.py").write_text(SHARED_WORK + script)
    assert run_python(tmp_path / "script.py", **SETTINGS) == "True"
