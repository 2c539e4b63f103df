"""The ops that users write today, which the benchmark times, pass `opwright test` as they are written."""

import numpy as np
import pytest

from opwright_runtime._calls.open_call import argument_view
from opwright_runtime._ir.program import Program
from opwright_runtime._plan.planner import Planner
from opwright_runtime._testing import Checker
from tests.support.libraries import ROOT, generated

SPECS = ROOT / "benchmarks/custom_specs"
NAMES = sorted(path.read_text().split()[1] for path in SPECS.glob("*.yaml"))


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    return generated(SPECS, tmp_path_factory.mktemp("custom"), "custom_ops")


def temporary_bytes(ops, name, *inputs, **attrs):
    planner, views = Planner(ops.registry), [argument_view(array, None) for array in inputs]
    results = planner.call(name, *views, **attrs)
    outside = [view.buffer for view in (*views, *(results if isinstance(results, tuple) else [results]))]
    program = Program(planner.launches, outside, [launch.buffers for launch in planner.launches], 64)
    return program.arena_bytes + max(launch.scratch for launch in planner.launches)


def empty(*shapes):
    return [np.empty(shape, np.float32) for shape in shapes]


@pytest.mark.parametrize("name", NAMES)
def test_an_op_agrees_with_its_reference(ops, name):
    checker = Checker(ops.registry[name])
    for dtype in ops.registry[name].dtypes["cpu"]:
        report = checker.check(dtype, quick=True)
        assert not report.failures, report.failures[0]
        assert report.compared


def test_a_state_that_is_no_output_is_not_stored_for_every_step(ops):
    inputs = empty((1, 4096, 256), (1, 4096, 256), (256, 16), (1, 4096, 16), (1, 4096, 16))
    assert temporary_bytes(ops, "SelectiveScan", *inputs) < 4 * 4096 * 256 * 16 / 100


@pytest.mark.parametrize(
    ("name", "shapes", "attrs"),
    [
        ("Attention", [(1, 8, 4096, 64), (1, 2, 4096, 64), (1, 2, 4096, 64)], {"causal": True}),
        ("Attention", [(1, 8, 4096, 64), (1, 2, 4096, 64), (1, 2, 4096, 64)], {}),
        ("LinearCrossEntropy", [(512, 128), (32000, 128)], {}),
        ("Nearest", [(4096, 3), (4096, 3)], {}),
        ("Bilateral", [(3, 512, 512)], {}),
    ],
)
def test_an_intermediate_of_two_long_axes_is_not_stored(ops, name, shapes, attrs):
    targets = [np.zeros(512, np.int64)] if name == "LinearCrossEntropy" else []
    assert temporary_bytes(ops, name, *empty(*shapes), *targets, **attrs) < 12 << 20


@pytest.mark.parametrize(("offsets", "bad"), [([0, 4], 3), ([-1, 2], -1), ([2**62, 2**62 + 1], 2**62)])
def test_an_offset_outside_its_tensor_is_refused(ops, offsets, bad):
    with pytest.raises(IndexError, match=f"the index {bad} is out of range for ids"):
        ops.embedding_bag(np.ones((2, 40), np.float32), [0, 1, 1], offsets)


def test_a_range_that_ends_before_it_starts_is_empty(ops):
    assert ops.embedding_bag(np.ones((2, 1), np.float32), [0, 1], [9, 0, 2, -5]).tolist() == [[0], [2], [0]]
