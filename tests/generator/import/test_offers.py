"""`opwright import` of an op that a spec already covers."""

import numpy as np
import pytest

from opwright_runtime._errors import Error
from tests.support.libraries import STANDARDIZE, edited, generated, opwright, tree, write

WHITEN = """
INPUT_MAP(WhitenD) = {{1, INPUT_DESC(features)}, {2, INPUT_DESC(gamma)}};
ATTR_MAP(WhitenD) = {{"epsilon", ATTR_DESC(eps, AnyTraits<float>())}, {"x", ATTR_DESC(x, AnyTraits<bool>())}};
OUTPUT_MAP(WhitenD) = {{0, OUTPUT_DESC(out)}};
REG_ADPT_DESC(WhitenD, kNameStandardize, ADPT_DESC(WhitenD))
"""


@pytest.fixture(autouse=True)
def in_library(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"specs/rows.yaml": STANDARDIZE}))


def imported(text, *arguments):
    write(".", {"ops.cc": text})
    result = opwright("import", "ops.cc", *(arguments or ["--no-built-in"]))
    assert result.exit_code == 0, result.output
    return result.stdout


def pasted(output):
    return STANDARDIZE + "adapters:\n" + output[output.index("# For ") : output.index("\nDrafted ")]


@pytest.mark.parametrize(
    "edits",
    [(), ("kNameStandardize", '"STANDARDIZE"'), ("kNameStandardize", "kNameOther", "WhitenD", "standardize")],
    ids=["registered name", "other case", "backend's name"],
)
def test_an_op_that_we_have_is_offered_and_not_drafted(edits):
    output = imported(edited(WHITEN, *edits))
    assert "# For specs/rows.yaml, under `adapters`:" in output
    assert "Drafted 0 of 1 op; 1 offered" in output
    assert tree("specs") == {"rows.yaml": STANDARDIZE.encode()}


def test_an_offer_can_be_pasted_and_refuses_what_it_cannot_map(tmp_path):
    write("specs", {"rows.yaml": pasted(imported(WHITEN))})
    package = generated("specs", tmp_path / "out", "offered")
    x, gain = np.float32([[1, 3]]), np.float32([1, 2])
    whiten = package.adapter("mindspore", "Standardize")
    np.testing.assert_allclose(whiten(x, gain, epsilon=3.0), [[-0.5, 1]], rtol=1e-6)
    with pytest.raises(Error, match="x_attr"):
        whiten(x, gain, x=True)


def test_an_attr_that_is_an_input_too_has_one_variable(tmp_path):
    twice = "INPUT_ATTR_MAP(WhitenD) = {{3, ATTR_DESC(eps, AnyTraits<float>())}};"
    write("specs", {"rows.yaml": pasted(imported(twice + edited(WHITEN, '"epsilon"', '"eps"')))})
    whiten = generated("specs", tmp_path / "out", "offered_twice").adapter("mindspore", "Standardize")
    x, gain = np.float32([[1, 3]]), np.float32([1, 2])
    np.testing.assert_allclose([whiten(x, gain, 3.0), whiten(x, gain, eps=3.0)], [[[-0.5, 1]]] * 2, rtol=1e-6)


def test_an_entry_that_is_there_is_named_with_what_differs():
    write("specs", {"rows.yaml": pasted(imported(WHITEN))})
    assert "Standardize has its entry already, at specs/rows.yaml:18:13\n" in imported(WHITEN)
    changed = imported(edited(WHITEN, "gamma", "scale", "float", "int64_t"))
    assert "but it differs in: inputs, attr types" in changed
    second = imported(WHITEN + 'REG_ADPT_DESC(Again, "Again", ADPT_DESC(WhitenD))')
    assert "in its list under `mindspore`" in second
    assert second.count("- name: ") == second.count("- name: Again") == 1


def test_a_built_in_op_counts_but_a_namesake_does_not():
    ours = edited(WHITEN, "kNameStandardize", "kNameLogicalXor")
    namesake = "DYN_INPUT_MAP(Hardmax) = {{1, DYN_INPUT_DESC(x)}};"
    output = imported(ours + namesake, "--built-in")
    assert "logical_xor.yaml" in output
    assert set(tree("specs")) == {"rows.yaml", "imported/hardmax.yaml"}
