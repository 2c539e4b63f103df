"""Constructs of the language that the project's own specs use little or not at all."""

from pathlib import Path

import numpy as np
import pytest
import yaml

from opwright_gen._model.names import snake_case
from opwright_runtime._testing import Checker
from tests.support.libraries import STANDARDIZE, edited, generated, write

SPECS = yaml.load(Path(__file__).with_name("unusual_specs.yaml").read_text(), yaml.BaseLoader)


@pytest.fixture(scope="module")
def unusual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unusual")
    shared = "op: {}\ndoc: A test.\n"
    files = {
        f"{name}.yaml": shared.format(name) + text + "dtypes: {cpu: [float32]}\n" * ("dtypes:" not in text)
        for name, text in SPECS.items()
    }
    return generated(write(folder / "specs", files), folder, "unusual_ops")


@pytest.mark.parametrize("name", SPECS)
def test_an_op_agrees_with_its_reference(unusual, name):
    op = unusual.registry[name]
    checker = Checker(op, 0)
    for dtype in op.dtypes["cpu"]:
        report = checker.check(dtype, True)
        assert not report.failures, report.failures[0]
        assert report.compared


def test_a_subscript_outside_its_tensor_is_refused(unusual):
    with pytest.raises(unusual.Error, match="Shift: it would read x at 4, on an axis of length 4"):
        unusual.shift(np.zeros(4, np.float32), by=2)
    with pytest.raises(IndexError, match="Histogram: the index 3 is out of range"):
        unusual.histogram(np.ones(2, np.float16), [0, 3], bins=3)


def test_a_branch_that_the_attrs_rule_out_is_not_planned(unusual):
    x = np.arange(3, dtype=np.float32)
    assert unusual.maybe(x).tolist() == [0, 1, 2]
    assert unusual.maybe(x, at=2).tolist() == [-2, -1, 0]


@pytest.mark.parametrize(
    ("op", "function"),
    [
        ("PReLU", "prelu"),
        ("SwiGLU", "swiglu"),
        ("SiLUGrad", "silu_grad"),
        ("ApplyRoPE", "apply_rope"),
        ("RMSNorm", "rms_norm"),
        ("MaxPool3DGrad", "max_pool3d_grad"),
    ],
)
def test_a_function_is_named_as_people_write_it(op, function):
    assert snake_case(op) == function


def test_a_difference_of_attrs_keeps_its_digits(unusual):
    y, unbiased = unusual.decay(np.float32(1), np.float32(1), beta=0.99999, step=1)
    assert y == pytest.approx(1.99999e-5, rel=1e-6) and unbiased == pytest.approx(1e5, rel=1e-6)


def test_an_op_that_takes_no_call_is_told_why(tmp_path):
    text = edited(STANDARDIZE, "gain[k]", "gain[k + 1]")
    op = generated(write("specs", {"a.yaml": text}), tmp_path, "refusing_ops").registry["Standardize"]
    [failure] = Checker(op, 0).check("float32", True).failures
    assert "it would read gain at" in str(failure)
