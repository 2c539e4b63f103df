"""The tests of this folder again, with the other instruction sets and with every access checked."""

import platform
from pathlib import Path

import pytest

from opwright_runtime._host import target
from tests.support.processes import run_python

SETTINGS = {
    "bounds checked": {"OPWRIGHT_BOUNDS_CHECK": "1"},
    "haswell": {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": ""},
    "generic": {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""},
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SETTINGS)
def test_another_target(name):
    if name == "haswell" and not target.AVX2:
        pytest.skip(f"this {platform.machine()} processor has no AVX2")
    chosen = "not (another_target or large or reach_their_walks or threads or float16 or float64)"
    arguments = [str(Path(__file__).parent), "-q", "-x", "-p", "no:cacheprovider", "-k", chosen]
    printed = run_python(f"import pytest; pytest.main({arguments})", **SETTINGS[name])
    assert " passed" in printed and " failed" not in printed and " error" not in printed, printed
