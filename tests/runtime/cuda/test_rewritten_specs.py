"""Equations that were rewritten for the CPU's chains and tiles still mean the same on CUDA."""

import numpy as np
import pytest

from tests.support import cuda
from tests.support.libraries import generated, write
from tests.support.tiled import SPECS, arguments, packed, routed

CALLS = {
    "Causal": arguments("Causal", 1, 9, 130, 1, 2),
    "Clauses": arguments("Clauses", 1, 9, 130, 1, 2),
    "TwoBits": packed("TwoBits", 5, 6, 32),
    "Words": packed("Words", 1, 6, 32),
    "Routed": routed(7, 1, 2, 5, 6),
}


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    folder, paths = tmp_path_factory.mktemp("on_cuda"), (path for path in SPECS.iterdir() if path.is_file())
    texts = {path.name: path.read_text().replace("{cpu:", "{cuda: [float32], cpu:") for path in paths}
    return generated(write(folder / "specs", texts), folder, "tiled_on_cuda").registry


@pytest.mark.parametrize("name", CALLS)
def test_in_the_simulator(ops, name):
    [result] = cuda.Simulator.run(ops[name], *CALLS[name])
    np.testing.assert_allclose(result, ops[name].reference(*CALLS[name]), atol=1e-4)
