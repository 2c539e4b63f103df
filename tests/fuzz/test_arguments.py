"""Whatever its arguments, an op gives a result or a clear error, and its kernels stay within their arrays."""

import os
import sys

import pytest

import opwright as ow
from tests.support.processes import run_python

ROUNDS = int(os.environ.get("OPWRIGHT_FUZZ_ROUNDS", "500")) // 16  # for each op


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="limits the memory of a process as Linux does")
@pytest.mark.parametrize("family", sorted({op.signature.family for op in ow.registry.values()}))
def test_spoilt_arguments(family):
    script = f"from tests.support.argument_fuzzer import fuzz; fuzz({family!r}, {ROUNDS})"
    assert (
        run_python(script, seconds=300 + 3 * ROUNDS, OPWRIGHT_BOUNDS_CHECK=1, OPWRIGHT_COMPILE_JOBS=1) == ""
    )
