"""An index is checked only where its value is used."""

import numpy as np
import pytest

from tests.support.libraries import generated, write


def test_a_lookup_is_not_checked_where_an_attr_leaves_its_equation_unused(tmp_path):
    spec = """op: Shared
doc: A test.
inputs: {g: "T[B]", target: "index[B, R]", weight: "T[K]"}
attrs: {used: {type: bool, default: true}}
outputs: {y: "T[B]"}
dtypes: {cpu: [float32]}
compute: |
  count[b] = sum(weight[target[b, r]] for r in R)
  y[b] = g[b] / count[b] if used else g[b] + max(target[b, r] for r in R)
reference: g
"""
    op = generated(write(tmp_path / "specs", {"shared.yaml": spec}), tmp_path, "unused_lookup").shared
    g, weight = np.float32([6]), np.float32([1, 2])
    assert op(g, [[0, 1]], weight) == 2 and op(g, [[-7, 5]], weight, used=False) == 11
    with pytest.raises(IndexError, match="index 5"):
        op(g, [[0, 5]], weight)
