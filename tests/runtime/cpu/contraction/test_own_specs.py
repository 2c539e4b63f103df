"""A user's sums over two tensors get register tiles too."""

from pathlib import Path

import numpy as np
import pytest

from tests.support.contractions import kernels, planned, tensor
from tests.support.libraries import generated


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return generated(Path(__file__).with_name("specs"), tmp_path_factory.mktemp("own"), "own_contractions")


@pytest.mark.parametrize(
    ("name", "attrs", "kernel"),
    [
        ("SquaredDistances", {}, "squared_distances_d_contraction"),
        ("MeanExcess", {"margin": 0.25}, "mean_excess_d_contraction"),
        ("TanhKernel", {"gain": 0.5}, "product_tiles"),
    ],
)
def test_tiles_agree_with_the_reference(library, name, attrs, kernel):
    op = library.registry[name]
    for rows, columns, depth in ((1, 1, 1), (7, 31, 5), (9, 33, 1030), (40, 1, 3), (17, 70, 16)):
        a, b = tensor("float32", rows, depth), tensor("float32", columns, depth, seed=1, terms=depth)
        assert kernel in kernels(planned(op, a, b, **attrs))
        np.testing.assert_allclose(op(a, b, **attrs), op.reference(a, b, **attrs), rtol=2e-5, atol=1e-5)
