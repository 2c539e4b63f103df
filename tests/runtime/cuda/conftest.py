import importlib.util

import pytest

import opwright as ow
from opwright_runtime._cuda.run import driver
from tests.support import cuda
from tests.support.libraries import ROOT, generated


@pytest.fixture(scope="session")
def extra():
    if importlib.util.find_spec("numba_cuda") is None:
        pytest.skip("numba-cuda, the `cuda` extra, is not installed")


@pytest.fixture(scope="session")
def gpu(extra):
    try:
        driver.gpu(0)
    except ow.Error as error:
        pytest.skip(str(error))


@pytest.fixture(params=["simulator", pytest.param("gpu", marks=pytest.mark.gpu)])
def device(request, monkeypatch):
    """Models that are loaded with device="cuda" run there too."""
    if request.param == "gpu":
        request.getfixturevalue("gpu")
        return cuda.Gpu
    monkeypatch.setattr("opwright_runtime._cuda.device.is_simulated", lambda: True)
    return cuda.Simulator


@pytest.fixture(scope="session")
def custom(tmp_path_factory):
    return generated(
        ROOT / "benchmarks/custom_specs", tmp_path_factory.mktemp("custom"), "custom_on_cuda"
    ).registry
