"""The third tier: the kernels on a GPU, against their references."""

import numpy as np
import pytest

from opwright_runtime._cuda.run import driver
from tests.support import cuda
from tests.support.cuda_cases import NESTS, PRODUCTS, TILINGS, assert_right, dtype_for

pytestmark = [pytest.mark.gpu, pytest.mark.usefixtures("gpu")]


@pytest.mark.parametrize(("name", "dtype"), cuda.CELLS)
def test_cell(name, dtype):
    cuda.assert_passes_harness(cuda.Gpu, name, dtype)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize("name", NESTS)
def test_nest(name, dtype):
    assert_right(cuda.Gpu, NESTS[name], dtype)


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("name", PRODUCTS)
def test_product(name, tiling):
    card, tiling = driver.gpu(0).target, TILINGS[tiling]
    if tiling.shared_bytes > card.shared_bytes or (tiling.engine == "wgmma" and card.capability != (9, 0)):
        pytest.skip("this card never gets this tiling")
    assert_right(cuda.Gpu, PRODUCTS[name], dtype_for(tiling), tiling)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize(
    ("op", "shapes", "attrs"),
    [
        ("MatMul", [(1500, 2100), (2100, 1300)], {}),
        ("Conv2d", [(8, 48, 30, 30), (96, 48, 3, 3)], {"pads": 1}),
        ("Softmax", [(3, 1_000_003)], {}),
        ("LayerNorm", [(300, 32768)], {}),
        ("ReduceSum", [(5000, 1000)], {"axes": 0}),
        ("ReduceMean", [(10_000_019,)], {}),
    ],
)
def test_calls_that_fill_the_card(op, shapes, attrs, dtype):
    rng = np.random.default_rng(0)
    inputs = [rng.standard_normal(shape, np.float32).astype(dtype) for shape in shapes]
    cuda.assert_matches_reference(cuda.Gpu, op, *inputs, **attrs)
