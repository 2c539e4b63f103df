"""Every op in every dtype, against its reference. A new spec is tested here with no further work."""

import functools
import os

import pytest

import opwright as ow
from opwright_runtime._testing import Checker
from opwright_runtime._testing.forms import usual_dtype
from tests.support.findings import is_tolerated
from tests.support.processes import run_python

THOROUGH = bool(os.environ.get("OPWRIGHT_TEST_THOROUGH"))
OPS = list(ow.registry.values())
FAMILIES = sorted({op.signature.family for op in OPS})


@functools.cache
def checker(op):
    return Checker(op)


@pytest.mark.parametrize(
    ("op", "dtype"),
    [
        pytest.param(
            op,
            dtype,
            id=f"{op.signature.family}-{op.signature.function}-{dtype}",
            marks=[] if dtype == usual_dtype(op.dtypes["cpu"]) else [pytest.mark.slow],
        )
        for op in OPS
        for dtype in op.dtypes["cpu"]
    ],
)
def test_op_agrees_with_its_reference(op, dtype):
    report = checker(op).check(dtype, quick=not THOROUGH)
    findings = report.failures + [finding for finding in report.warnings if not is_tolerated(op, finding)]
    assert not findings, "\n".join(map(str, findings))
    examples = [e for e in op.signature.examples if e.get("T") == dtype]
    assert len(report.compared) > len(examples)


@pytest.mark.parametrize("op", OPS, ids=lambda op: op.signature.function)
def test_op_has_an_example(op):
    assert op.signature.examples


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_no_kernel_leaves_its_arrays(family):
    """The usual dtype and the narrowest, whose vectors are longest. Maps differ little, so a few will do."""
    ops = [op for op in OPS if op.signature.family == family]
    maps = [op.name for op in ops if op.signature.is_elementwise]
    names = [op.name for op in ops if op.name not in maps] + maps[::8]
    script = f"""
        import opwright as ow
        from opwright_runtime._dtypes import itemsize
        from opwright_runtime._host import target
        from opwright_runtime._testing import Checker
        from opwright_runtime._testing.forms import usual_dtype

        assert target.BOUNDS_CHECKED
        for op in map(ow.registry.get, {names!r}):
            checker, dtypes = Checker(op, seed=1, wanted=lambda case: case.data != "wide"), op.dtypes["cpu"]
            for dtype in {{usual_dtype(dtypes), min(reversed(dtypes), key=itemsize)}}:
                for finding in checker.check(dtype, quick=True).failures:
                    print(op.name, dtype, finding)
    """
    assert run_python(script, seconds=900, OPWRIGHT_BOUNDS_CHECK=1) == ""


def test_the_checked_mode_catches_an_overrun_planted_in_a_plan():
    script = """
        import dataclasses
        import opwright as ow
        from opwright_runtime._plan.scope import Scope
        from opwright_runtime._testing import Checker

        def one_further(self, name, *subscripts, at=Scope.at):
            access = at(self, name, *subscripts)
            return dataclasses.replace(access, offset=access.offset + (name == "x"))

        Scope.at = one_further
        print(Checker(ow.registry["Tanh"], seed=1).check("float32", quick=True).failures[0])
    """
    assert "went out of bounds" in run_python(script, OPWRIGHT_BOUNDS_CHECK=1)
