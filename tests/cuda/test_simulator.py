"""The second tier: kernels run in the simulator against their references."""

import pytest

from tests.support import cuda
from tests.support.cuda_cases import NESTS, PRODUCTS, TILINGS, assert_right

pytestmark = pytest.mark.usefixtures("extra")


@pytest.mark.parametrize(("name", "dtype"), cuda.CELLS)
def test_cell(name, dtype):
    cuda.assert_passes_harness(cuda.Simulator, name, dtype, most_elements=1500)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize("name", NESTS)
def test_nest(name, dtype):
    assert_right(cuda.Simulator, NESTS[name], dtype)


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("name", PRODUCTS)
def test_product(name, tiling):
    assert_right(
        cuda.Simulator, PRODUCTS[name], "float32" if tiling.startswith("fma") else "float16", TILINGS[tiling]
    )
