"""Stages that run block by block give what their equations say, store little, and skip what masks discard."""

import numpy as np
import pytest

import opwright as ow
from tests.support.libraries import generated
from tests.support.processes import run_python
from tests.support.tiled import SPECS, arguments, assert_agrees, labels, schedules

MASKED = ["Causal", "Strict", "Band", "Prefix", "Lengths", "Finite", "Clauses", "Linear"]
# Samples, queries, keys, heads and depth: around the ends of blocks, tiles and ranges of open sizes.
SHAPES = [
    (1, 256, 256, 2, 16),
    (2, 191, 330, 3, 24),
    (1, 333, 129, 1, 7),
    (3, 9, 700, 2, 32),
    (2, 1, 300, 2, 16),
    (1, 513, 1025, 1, 8),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tiled")


@pytest.fixture(scope="module")
def ops(folder):
    return generated(SPECS, folder, "chained_ops").registry


@pytest.mark.parametrize("name", MASKED)
def test_a_mask_keeps_its_meaning(ops, name):
    for shape in SHAPES:
        assert_agrees(ops[name], *arguments(name, *shape))
    assert_agrees(ops[name], *arguments(name, *SHAPES[1], dtype="float16"))


@pytest.mark.parametrize("name", MASKED)
@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_a_special_value_spoils_just_what_the_formula_says(ops, name, value):
    for tensor, place in [(0, 70), (1, 5), (1, 250), (2, 5), (2, 250)]:
        arrays = arguments(name, *SHAPES[0])
        arrays[tensor][0, place, 1, 2] = value
        assert_agrees(ops[name], *arrays)


@pytest.mark.parametrize("attr", [-5, 0, 1, 63, 64, 255, 2**40, 2**62])
def test_any_reach_or_prefix(ops, attr):
    assert_agrees(ops["Band"], *arguments("Band", *SHAPES[1]), reach=attr)
    assert_agrees(ops["Prefix"], *arguments("Prefix", *SHAPES[1]), prefix=attr)


@pytest.mark.parametrize("name", ["Causal", "Clauses"])
def test_lengths_that_change_from_call_to_call(ops, name):
    for length in [*range(120, 136, 3), 191, 192, 193, 255, 257, 320, 383]:
        assert_agrees(ops[name], *arguments(name, 1, length, length, 1, 8))


def test_views_and_threads_change_no_bit(ops):
    arrays, threads = arguments("Causal", *SHAPES[1]), ow.get_num_threads()
    assert_agrees(ops["Causal"], *(np.asfortranarray(each)[:, ::-1] for each in arrays))
    try:
        results = [(ow.set_num_threads(count), ops["Causal"](*arrays))[1] for count in (1, 3)]
    finally:
        ow.set_num_threads(threads)
    np.testing.assert_array_equal(*results)


@pytest.mark.parametrize("name", MASKED)
def test_scores_are_never_stored_whole(ops, name):
    found = labels(ops[name], *arguments(name, 1, 2048, 2048, 2, 16))
    assert any(label.origin.schedule.startswith("chain (contraction") for label in found)
    assert sum(label.temporary_bytes + label.scratch_bytes for label in found) < 2 * 2048 * 2048 * 4 / 4


@pytest.mark.parametrize("name", [name for name in MASKED if name != "Finite"])
def test_keys_that_every_row_discards_are_not_read(ops, folder, name):
    """They lie in pages that cannot be."""
    script = f"""
import ctypes, mmap, sys
import numpy as np
sys.path.insert(0, {str(folder)!r})
from chained_ops import registry

pages = mmap.mmap(-1, 2048 * 64 * 4)
k = np.frombuffer(pages, np.float32).reshape(1, 2048, 1, 64)
q, v = np.ones((1, 128, 1, 64), np.float32), np.ones((1, 2048, 1, 8), np.float32)
assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(k.ctypes.data + k.nbytes // 4), k.nbytes * 3 // 4, 0) == 0
print(registry[{name!r}](q, k, v, *[np.array([200])] * ({name!r} == "Lengths"))[0, -1, 0, 0].round(3))
"""
    assert run_python(script).strip() == ("0.0" if name == "Linear" else "1.0")


def test_small_work_is_left_as_it_is(ops):
    assert not any("chain" in each for each in schedules(ops["Causal"], *arguments("Causal", 1, 6, 6, 2, 4)))


@pytest.mark.slow
def test_blocks_stay_within_their_tensors(ops, folder):
    script = f"""
import sys
sys.path.insert(0, {str(folder)!r})
from chained_ops import registry
from tests.runtime.cpu.test_chains import SHAPES, arguments, assert_agrees

for name in ("Band", "Lengths", "Clauses"):
    for shape in SHAPES[1:4]:
        assert_agrees(registry[name], *arguments(name, *shape))
print("done")
"""
    assert run_python(script, seconds=600, OPWRIGHT_BOUNDS_CHECK=1).strip() == "done"
