"""The harness on tiny, large and offset inputs, on domains, and on derived gradients."""

import re
from pathlib import Path

import numpy as np
import pytest
import yaml

from opwright_runtime._testing import Checker
from opwright_runtime._testing.cases import Cases
from opwright_runtime._testing.values import leaves, real_values
from tests.support.libraries import LEAKY, edited, generated, write
from tests.support.processes import run_opwright

SPECS = yaml.safe_load(Path(__file__).with_name("ranges.yaml").read_text())
USUAL = {"doc": "A test.", "inputs": {"x": "T"}, "outputs": {"y": "T"}, "dtypes": {"cpu": ["float32"]}}
BOUNDED = """
op: Bounded
doc: A domain on each kind of input.
inputs:
  x: {type: "T[N]", min: 0.1, max: 0.7}
  parts: {type: ["T[...]"], max: -2}
  at: {type: "index[N]", min: 1}
  count: {type: "int32[N]", min: 3, max: 500}
outputs: {y: "T[N]"}
dtypes: {cpu: [float16, float32, qint8]}
same_as: Blend(x, parts[0])
reference: x * parts[0]
"""
BLEND = """
op: Blend
doc: Domains on an elementwise op.
inputs: {a: {type: T, min: 0.1, max: 0.7}, b: {type: T, max: -2}}
outputs: {y: T}
dtypes: {cpu: [float16, float32, qint8]}
compute: y = a * b
reference: b * a
"""


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranges")
    specs = {name: spec for group in SPECS.values() for name, spec in group.items()}
    files = {f"{n}.yaml": yaml.safe_dump({"op": n} | USUAL | s, sort_keys=False) for n, s in specs.items()}
    files |= {"bounded.yaml": BOUNDED, "blend.yaml": BLEND}
    return generated(write(folder / "specs", files), folder, "ranges").registry


def reports(op, seed=0):
    checker = Checker(op, seed)
    return [checker.check(dtype, quick=True) for dtype in op.dtypes["cpu"]]


@pytest.mark.parametrize("name", SPECS["right"])
def test_a_stable_spec_passes_with_every_seed(registry, name):
    found = [
        finding for seed in range(3) for each in reports(registry[name], seed) for finding in each.findings
    ]
    assert [str(finding) for finding in found if finding.excuse != "special values"] == []


@pytest.mark.parametrize("name", ["Softplus", "FastWave", "LayerNorm"])
def test_a_right_gradient_passes(registry, name):
    report = Checker(registry[name]).check_gradient("float32", quick=True)
    assert len(report.compared) >= 5 and not report.findings


@pytest.mark.parametrize("name", SPECS["warned"])
def test_a_lost_tail_and_an_overflow_far_out_are_warnings(registry, name):
    [report] = reports(registry[name])
    assert report.warnings and not report.failures


@pytest.mark.parametrize("name", SPECS["wrong"])
def test_a_spec_that_is_wrong_on_usual_inputs_fails(registry, name):
    [report] = reports(registry[name])
    assert any("but the reference gives" in failure.text for failure in report.failures)


@pytest.mark.parametrize("dtype", ["float16", "float32", "qint8"])
@pytest.mark.parametrize("name", ["Bounded", "Blend"])
def test_every_case_keeps_to_the_domains(registry, name, dtype):
    op = registry[name]
    cases = [*Cases(op, 0).of(dtype), *Cases(op, 0).for_gradient(dtype)]
    assert {"random", "exact", "wide"} <= {case.data for case in cases}
    for number, tensor in enumerate(op.signature.inputs):
        members = leaves([case.call.inputs[number] for case in cases])
        values = np.concatenate([real_values(member).ravel().astype(np.float64) for member in members])
        assert tensor.domain.min <= values.min() and values.max() <= tensor.domain.max
        assert len(np.unique(values)) > (10 if tensor.type != "index" else 0)


def test_a_derived_gradient_seven_times_too_large_fails(tmp_path):
    write(
        tmp_path / "specs",
        {"leaky.yaml": edited(LEAKY, "float16, float32, float64, qint8, quint8", "float32")},
    )
    assert run_opwright(tmp_path, "generate", "--out", ".", "--package", "mine").returncode == 0
    assert run_opwright(tmp_path, "test", "--package", "mine", "--quick").returncode == 0
    kernels = min(tmp_path.glob("mine/_cpu/*_backward.py"), key=lambda path: len(path.name))
    kernels.write_text(
        edited(kernels.read_text(), "read(Y_GRAD, outer, real)", "read(Y_GRAD, outer, real) * real(7.0)")
    )
    done = run_opwright(tmp_path, "test", "--package", "mine", "--quick")
    assert done.returncode == 1
    got, wanted = re.search(
        r"grad\(x\).* is (\S+), but finite differences .* give (\S+)", done.stdout
    ).groups()
    assert float(got) == pytest.approx(7 * float(wanted), rel=1e-4)
