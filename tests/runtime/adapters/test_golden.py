"""MindSpore's adapters give the recorded results: MindSpore's own, or another library's where it has none.

tools/mindspore_data records tests/data/mindspore/results. Each case names its source.
"""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._adapters.lookup import entries
from tests.support.catalogs import catalog, catalogs

GOLDEN = catalog("adapter_golden")
CASES = GOLDEN + [case for file in catalogs("mindspore/results") for case in file["cases"]]


def value(stored):
    if not isinstance(stored, dict):
        return stored
    return np.array(stored["data"], stored["dtype"]).reshape(stored["shape"])


def assert_close(array, stored):
    bound = 1e-5 if stored["dtype"].startswith("float") else 0
    np.testing.assert_allclose(array, value(stored), bound, bound, strict=True)


def test_the_catalogs_ops_have_their_cases():
    assert len(GOLDEN) == 174
    assert {case["op"] for case in GOLDEN} == {entry["op"] for entry in catalog("adapter_ops")}


def test_every_adapter_has_a_case():
    assert {case["name"] for case in CASES} == set(entries("opwright", "mindspore"))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_golden_case(case):
    inputs = [value(stored) for stored in case["inputs"]]
    results = ow.adapter("mindspore", case["name"])(*inputs, **case["attrs"])
    results = results if isinstance(results, tuple) else (results,)
    for result, expected in zip(results, case["outputs"], strict=True):
        if expected is not None:
            assert_close(result, expected)
    for position, stored in enumerate(case["inputs"]):
        if isinstance(stored, dict):
            assert_close(inputs[position], case.get("updated", {}).get(str(position), stored))
