import gc
import threading
import weakref
from dataclasses import replace

import numpy as np
import pytest

from opwright_runtime._cpu.run import workspaces
from opwright_runtime._cpu.run.folding import fold
from opwright_runtime._cpu.run.program import NativeProgram
from opwright_runtime._errors import ArgumentTypeError, ExecutionError, OutOfRangeError, TooLargeError
from opwright_runtime._host import results, target
from opwright_runtime._ir import arena
from opwright_runtime._ir.kernel import Kernel
from opwright_runtime._ir.launch import Launch
from opwright_runtime._ir.views import constant, fresh
from tests.support.native_kernels import affine_launch, calling_launch, integers, run_launches


def test_rows_run_in_order_through_temporaries():
    x, *middle, y = chain = integers(100, 6)
    program = NativeProgram(
        [affine_launch(a, b, bias=1) for a, b in zip(chain, chain[1:])], [x.buffer], [y.buffer]
    )
    result = np.empty(100, np.int64)
    assert program.run(np.arange(100), result) is None
    np.testing.assert_array_equal(result, 32 * np.arange(100) + 31)
    assert program.arena_bytes == 2 * 832, "only two of the four temporaries are alive at a time"


def test_temporaries_that_are_alive_together_never_overlap():
    rng = np.random.default_rng(0)
    views = [fresh((int(n),), "int64") for n in rng.integers(1, 500, 60)]
    launches = [affine_launch(views[rng.integers(i)], views[i]) for i in range(1, 60)]
    offsets, total = arena.place([launch.buffers for launch in launches], (), 64)
    for number in range(len(launches)):
        before, after = (
            {view.buffer for launch in part for view in launch.reads + launch.writes}
            for part in (launches[: number + 1], launches[number:])
        )
        spans = sorted((offsets[b], offsets[b] + b.nbytes) for b in before & after)
        assert all(start % 64 == 0 and end <= total for start, end in spans)
        assert all(a[1] <= b[0] for a, b in zip(spans, spans[1:]))
    assert total < sum(view.buffer.nbytes for view in views)


def test_a_view_may_start_before_its_arrays_data_pointer():
    x, y = integers(5, 2)
    result = run_launches([affine_launch(replace(x, offset=-4), y)], x, y, np.arange(5)[::-1])
    assert result.tolist() == [0, 2, 4, 6, 8]


def test_run_alone_keeps_the_constants_alive():
    weights, (y,) = np.arange(9), integers(9, 1)
    alive = weakref.ref(weights)
    run = NativeProgram([affine_launch(constant(weights), y)], [], [y.buffer]).run
    del weights
    gc.collect()
    result = np.empty(9, np.int64)
    run(result)
    assert result[-1] == 16 and alive() is not None
    del run
    gc.collect()
    assert alive() is None


def test_a_row_with_no_units_is_neither_compiled_nor_run():
    x, y = integers(3, 2)
    launches = [Launch(Kernel("no.such.module", "kernel", 0), (), (x,), (y,), 0, 0), affine_launch(x, y)]
    assert run_launches(launches, x, y, np.arange(3)).tolist() == [0, 2, 4]


def test_a_kernel_calls_another():
    x, y = integers(3, 2)
    assert run_launches([calling_launch(x, y)], x, y, np.arange(3)).tolist() == [7, 9, 11]


def test_a_failure_is_the_rows_own_error_and_stops_the_run():
    x, middle, y = integers(4, 3)
    program = NativeProgram([affine_launch(x, middle), affine_launch(middle, y)], [x.buffer], [y.buffer])
    result = np.full(4, 99)
    with pytest.raises(OutOfRangeError, match=r"x\[2\] is -7"):
        program.run(np.array([0, 1, -7, -8]), result)
    assert (result == 99).all()
    program.run(np.arange(4), result)
    assert result.tolist() == [0, 4, 8, 12]
    with pytest.raises(ExecutionError, match="affine failed with status 2"):
        run_launches([replace(affine_launch(x, y), failure=None)], x, y, -np.arange(4))


@pytest.mark.skipif(target.BOUNDS_CHECKED, reason="about the native launcher")
@pytest.mark.parametrize("arguments", [(), (np.arange(3),), (np.arange(3), [0, 0, 0]), (np.arange(3),) * 3])
def test_wrong_arguments_are_refused(arguments):
    x, y = integers(3, 2)
    with pytest.raises(ArgumentTypeError, match="takes 2 NumPy arrays"):
        NativeProgram([affine_launch(x, y)], [x.buffer], [y.buffer]).run(*arguments)


def test_profile_runs_the_program_and_times_each_launch():
    x, middle, y = integers(10_000, 3)
    result = np.empty(10_000, np.int64)
    program = NativeProgram([affine_launch(x, middle), affine_launch(middle, y)], [x.buffer], [y.buffer])
    times = program.profile(np.arange(10_000), result)
    assert len(times) == 2 and min(times) > 0 and result[5] == 20


@pytest.mark.parametrize("elements", [1 << 43, 1 << 70])
def test_a_temporary_that_is_too_large_is_an_error(elements):
    x, y = integers(3, 2)
    huge = fresh((elements,), "int64").narrowed(0, 0, 3)
    with pytest.raises(TooLargeError, match="too large"):
        run_launches([affine_launch(x, huge), affine_launch(huge, y)], x, y, np.arange(3))


@pytest.mark.skipif(target.BOUNDS_CHECKED, reason="about the native launcher")
def test_programs_share_one_workspace_and_a_large_one_goes_with_its_program():
    def program_with(elements):
        x, y = integers(3, 2)
        middle = fresh((elements,), "int64").narrowed(0, 0, 3)
        program = NativeProgram([affine_launch(x, middle), affine_launch(middle, y)], [x.buffer], [y.buffer])
        program.run(np.arange(3), np.empty(3, np.int64))
        return program

    programs = [program_with(1 << 17)]
    held = workspaces.held_bytes()
    programs += [program_with(1 << 17) for _ in range(100)]
    assert workspaces.held_bytes() == held
    programs.append(program_with(100 << 20))
    assert workspaces.held_bytes() >= 800 << 20
    programs.clear()
    assert workspaces.held_bytes() <= held


def test_fold_runs_what_constants_decide():
    x, packed, repacked, y = integers(4, 4)
    launches = [affine_launch(constant(np.arange(4)), packed), affine_launch(packed, repacked)]
    launches += [affine_launch(repacked, y), affine_launch(x, y, add=True)]
    left = fold(launches)
    assert left == launches[2:] and y.value is None
    assert repacked.value.tolist() == [0, 4, 8, 12]
    assert run_launches(left, x, y, np.ones(4, np.int64)).tolist() == [2, 10, 18, 26]


def test_fold_leaves_a_buffer_that_a_call_adds_to_and_all_that_reads_it():
    x, mixed, early, y = integers(4, 4)
    launches = [affine_launch(constant(np.arange(4)), mixed), affine_launch(mixed, early)]
    assert fold([*launches, affine_launch(x, mixed, add=True)])[:2] == launches
    assert fold([launches[0], affine_launch(mixed, y)], keep=[y.buffer]) == [affine_launch(mixed, y)]
    assert mixed.value is not None and early.value is None and y.value is None


def test_small_results_are_plain_arrays():
    result = results.allocator((2, 3), "qint8")()
    assert result.flags.owndata and result.shape == (2, 3) and result.dtype == np.int8


@pytest.mark.parametrize("hold", [lambda a: a, lambda a: a[3:].T[::2], memoryview, lambda a: a.__dlpack__()])
def test_a_large_result_is_reused_only_when_nothing_refers_to_it(hold):
    allocate = results.allocator((333, 777), "float32")
    first = allocate()
    address, held = first.ctypes.data, hold(first)
    assert address % 64 == 0 and first.flags.c_contiguous and first.flags.writeable
    del first
    others = [allocate() for _ in range(3)]
    assert len({address, *(other.ctypes.data for other in others)}) == 4
    del held
    assert allocate().ctypes.data == address


def test_threads_never_get_the_same_result():
    allocate, clashes = results.allocator((5000,), "int64"), []

    def work(mark):
        for _ in range(3000):
            result = allocate()
            result[:] = mark
            if (result != mark).any():
                clashes.append(mark)

    workers = [threading.Thread(target=work, args=(mark,)) for mark in range(4)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert not clashes


def test_the_pool_of_results_is_bounded():
    for megabytes in (*range(10, 300, 17), 600):
        results.allocator((megabytes << 20,), "uint8")()
        assert results.pooled_bytes() <= results.POOL_BYTES


@pytest.mark.parametrize("shape", [(1 << 45,), (1 << 40, 1 << 40), (0, 1 << 40, 1 << 40)])
def test_a_result_that_is_too_large_is_an_error(shape):
    with pytest.raises(TooLargeError, match="a result of shape"):
        results.allocator(shape, "float32")()
