import numpy as np
import pytest

from opwright_runtime._compiler import compiler
from opwright_runtime._errors import ExecutionError
from opwright_runtime._host import target
from opwright_runtime._ir.kernel import Kernel
from opwright_runtime._ir.launch import Launch
from tests.support import native_kernels
from tests.support.native_kernels import integers, run_launches
from tests.support.processes import run_python


def kernel(factory):
    return Kernel(native_kernels.__name__, factory, 0)


def test_kernels_may_use_libm_builtins_and_tables_and_divide_by_zero():
    x, y = integers(4, 2)
    launch = Launch(kernel("library_calls"), (0,), (x,), (y,), 4, 1)
    assert run_launches([launch], x, y, np.array([0, 1, 2, 99])).tolist() == [5, 792, 1118, 1413]


def test_a_kernel_that_does_not_compile_is_a_short_error_of_ours(monkeypatch):
    monkeypatch.delenv("OPWRIGHT_DEBUG", raising=False)
    with pytest.raises(ExecutionError, match=r"ill_typed could not be compiled.*no_such_thing") as caught:
        compiler.address(kernel("ill_typed"))
    assert caught.value.__suppress_context__ and caught.value.__cause__ is None
    assert "\n" not in str(caught.value) and "native_kernels.py:" in str(caught.value)


def test_a_missing_symbol_is_an_error_and_not_an_abort():
    with pytest.raises(ExecutionError, match="unlinked could not be loaded"):
        compiler.address(kernel("unlinked"))


def test_the_users_own_numba_is_left_as_it_was():
    script = """
        import numba, numpy as np
        from opwright_runtime._compiler import compiler
        from opwright_runtime._ir.kernel import Kernel

        def theirs():
            return numba.njit(lambda n: min(n, 1400) + np.ones(n).sum())(5)

        compiler.address(Kernel("tests.support.native_kernels", "library_calls", 1))
        print(theirs())
        compiler.address(Kernel("tests.support.native_kernels", "library_calls", 2))
    """
    assert run_python(script, OPWRIGHT_CACHE_DIR="") == "10.0"


@pytest.mark.parametrize(
    ("name", "features", "present", "absent"),
    [
        ("generic", "", set(), {"avx", "fma"}),
        ("haswell", "", {"avx2", "fma", "f16c"}, {"avx512f"}),
        ("haswell", "-avx", set(), {"avx2", "fma", "f16c"}),
        ("znver4", "+avx2,-avx512f", {"avx2"}, {"avx512bw", "avx512vnni"}),
        ("generic", "+avx512vnni", {"avx512f", "avx2", "fma"}, {"avx512bw"}),
    ],
)
def test_features_follow_the_name_and_the_flags(name, features, present, absent):
    enabled = target.enabled_features(name, features)
    assert present <= enabled and not absent & enabled


def test_the_bounds_checked_mode_catches_planted_overruns():
    script = """
        from dataclasses import replace
        import numpy as np
        from opwright_runtime._errors import Error
        from opwright_runtime._ir.kernel import Kernel
        from opwright_runtime._ir.launch import Launch
        from opwright_runtime._ir.views import fresh
        from tests.support.native_kernels import affine_launch, calling_launch, integers, run_launches

        def attempt(launches, x, y, values):
            try:
                print(run_launches(launches, x, y, values).tolist())
            except Error as error:
                print(str(error).partition("out of bounds: ")[2].partition(" (variant")[0])

        x, middle, y = integers(3, 3)
        values = np.arange(9)[3:6]
        attempt([calling_launch(x, y)], x, y, values)
        attempt([affine_launch(x, y, units=4)], x, y, values)
        attempt([affine_launch(x, replace(middle, offset=-1))], x, y, values)
        attempt([calling_launch(x, replace(y, offset=1))], x, y, values)
        x, y = fresh((3,), "float32"), fresh((3,), "float32")
        for count in (3, 4, 8):
            copy = Kernel("tests.support.native_kernels", "vector_copy", 0)
            attempt([Launch(copy, (count,), (x,), (y,), 1, 1)], x, y, np.ones(3, np.float32))
    """
    printed = run_python(script, OPWRIGHT_BOUNDS_CHECK=1).splitlines()
    assert printed[:5] == [
        "[13, 15, 17]",
        "8 bytes at offset 24 of operand 0, which has 24 bytes",
        "8 bytes at offset -8 of operand 1, which has 24 bytes",
        "8 bytes at offset 24 of operand 1, which has 24 bytes",
        "[1.0, 1.0, 1.0]",
    ]
    assert len(printed) == 7 and all(line.endswith("operand 0, which has 12 bytes") for line in printed[5:])
