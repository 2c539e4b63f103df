"""The recorded results of other libraries for the ops that MindSpore's adapters name."""

import numpy as np
import pytest

import opwright as ow
from tests.support.catalogs import catalog

CASES = catalog("adapter_golden")


def array(tensor):
    return np.array(tensor["data"], tensor["dtype"]).reshape(tensor["shape"])


def test_every_op_has_a_case():
    assert len(CASES) == 174
    assert {case["op"] for case in CASES} == {entry["op"] for entry in catalog("adapter_ops")}


@pytest.mark.parametrize("case", CASES, ids=[case["op"] for case in CASES])
def test_golden_case(case):
    results = ow.adapter("mindspore", case["name"])(*map(array, case["inputs"]), **case["attrs"])
    results = results if isinstance(results, tuple) else (results,)
    for result, expected in zip(results, case["outputs"], strict=True):
        if expected is not None:
            bound = 1e-5 if expected["dtype"].startswith("float") else 0
            np.testing.assert_allclose(result, array(expected), bound, bound, strict=True)
