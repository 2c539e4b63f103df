"""`opwright warm`"""

import pytest

from tests.support.onnx_builder import build, normal, save
from tests.support.processes import run_opwright, run_python


def warm(cache, *arguments):
    return run_opwright(None, "warm", *arguments, OPWRIGHT_CACHE_DIR=cache)


def compiles(cache, calls):
    script = f"import sys, numpy as np, opwright as ow\n{calls}\nprint('numba' in sys.modules)"
    return run_python(script, OPWRIGHT_CACHE_DIR=cache) == "True"


def test_warmed_ops_need_no_compiler_at_any_size(tmp_path):
    done = warm(tmp_path, "Gelu", "add", "Softmax", "--dtype", "float32")
    assert done.returncode == 0, done.stderr
    calls = """for shape in [(5,), (3, 1000), (4096, 4096)]:
        x = np.ones(shape, np.float32)
        ow.gelu(x), ow.gelu(x, approximate="tanh"), ow.add(x, x), ow.add(x, 1.0), ow.softmax(x)"""
    assert not compiles(tmp_path, calls)
    assert compiles(tmp_path, "ow.gelu(np.ones(5))")
    assert ": 0 compiled" in warm(tmp_path, "Gelu", "--dtype", "float32").stdout


def test_a_warmed_model_needs_no_compiler(tmp_path):
    path = save(build("h = MatMul(x, w); y = Tanh(h)", {"x": (4, 8)}, w=normal(8, 3)), tmp_path)
    assert warm(tmp_path / "cache", path).returncode == 0
    assert not compiles(tmp_path / "cache", f"ow.load({str(path)!r}).run({{'x': np.ones((4, 8), 'f')}})")


@pytest.mark.parametrize(
    ("argument", "message"), [("Geluu", "`Gelu`"), ("absent.onnx", "absent.onnx"), ("--dtype=int7", "int7")]
)
def test_wrong_usage(tmp_path, argument, message):
    done = warm(tmp_path, argument)
    assert done.returncode == 2 and message in done.stderr


def test_with_nowhere_to_keep_kernels_it_says_so():
    done = warm("", "Gelu")
    assert done.returncode == 1 and "OPWRIGHT_CACHE_DIR" in done.stderr
