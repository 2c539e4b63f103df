"""Gradients through recurrences, ranges, edges, scatters and pieces."""

import pytest
import yaml

import opwright as ow
from tests.support import sequence_specs
from tests.support.libraries import ROOT, opwright, write
from tests.support.sequence_specs import assert_slopes

COMPUTES = yaml.safe_load((ROOT / "tests/generator/lower/constructs.yaml").read_text())
del COMPUTES["Angles"]  # differences cannot see its `stop_gradient`
NOT_DERIVED = {
    "Pointers": "its recurrence looks up which step to read",
    "Filter": "its recurrence looks up which step to read",
    "Triangular": "its recurrence looks up which step to read",
}


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    return sequence_specs.library(
        tmp_path_factory.mktemp("constructs"), "differentiated_ops", COMPUTES
    ).registry


@pytest.mark.parametrize("name", COMPUTES)
def test_a_construct(ops, name):
    if name in NOT_DERIVED:
        with pytest.raises(ow.Error, match="it has no gradient"):
            assert_slopes(ops[name], COMPUTES[name], (2, 5, 3))
        return
    assert_slopes(ops[name], COMPUTES[name], (2, 5, 3))
    assert_slopes(ops[name], COMPUTES[name], (2, 7, 3), k=2, flag=True)


@pytest.mark.parametrize("name", [*NOT_DERIVED, "Rnn"])
def test_check_says_why_there_is_none(name, tmp_path):
    write(tmp_path, {"op.yaml": sequence_specs.spec(name, COMPUTES[name])})
    result = opwright("check", tmp_path / "op.yaml")
    notes = [line.partition(": note: ")[2] for line in result.output.splitlines() if ": note: " in line]
    assert result.exit_code == 0
    assert notes == ([f"{name} has no gradient, since {NOT_DERIVED[name]}"] if name in NOT_DERIVED else [])
