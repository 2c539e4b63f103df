import importlib.util

import pytest

import opwright as ow
from opwright_runtime._cuda.run import driver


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
