"""The second tier: kernels run in the simulator against their references."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cuda.run.simulator.memory import Global, Shared
from tests.support import cuda
from tests.support.cuda_cases import NESTS, PRODUCTS, TILINGS, assert_right, dtype_for


@pytest.mark.parametrize(("name", "dtype"), cuda.SAMPLED_CELLS)
def test_cell(name, dtype):
    cuda.assert_passes_harness(cuda.Simulator, name, dtype, most_elements=600, most_cases=8)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "dtype"), cuda.THOROUGH_CELLS)
def test_cell_in_all_small_cases(name, dtype):
    cuda.assert_passes_harness(cuda.Simulator, name, dtype, most_elements=5000)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize("name", NESTS)
def test_nest(name, dtype):
    assert_right(cuda.Simulator, NESTS[name], dtype)


@pytest.mark.parametrize(
    ("name", "tiling"),
    [
        pytest.param(
            name, tiling, marks=[] if name == "row-major" or "64x128" in tiling else [pytest.mark.slow]
        )
        for name in PRODUCTS
        for tiling in TILINGS
    ],
)
def test_product(name, tiling):
    assert_right(cuda.Simulator, PRODUCTS[name], dtype_for(TILINGS[tiling]), TILINGS[tiling])


@pytest.mark.parametrize(
    ("offset", "words"), [(64, "out of bounds"), (-4, "out of bounds"), (2, "misaligned")]
)
def test_a_bad_address_is_caught(offset, words):
    array = np.zeros(16, np.float32)
    with pytest.raises(ow.Error, match=words):
        Global([(array.ctypes.data, array.nbytes)]).read(np.array([array.ctypes.data + offset]), 4)


def test_a_missing_barrier_or_wait_is_caught():
    shared, content = Shared(8), np.ones((2, 4), np.uint8)
    cells, own, swapped = np.array([0, 4]), np.array([0, 1]), np.array([1, 0])
    shared.write(cells, content, own)
    with pytest.raises(ow.Error, match="race"):
        shared.read(cells, 4, swapped)
    shared.barrier()
    assert shared.read(cells, 4, swapped).all()
    with pytest.raises(ow.Error, match="race"):
        shared.write(cells, content, own)
    shared.barrier()
    shared.start_write(cells, content, own)
    shared.barrier()
    with pytest.raises(ow.Error, match="race"):
        shared.read(cells, 4, own)
