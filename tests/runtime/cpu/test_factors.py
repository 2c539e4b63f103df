"""Products whose factors are expressions, are looked up, or lie in fewer bits."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._calls.open_call import argument_view
from opwright_runtime._dtypes import STORAGE
from opwright_runtime._host import target
from opwright_runtime._plan.planner import Planner
from tests.support.libraries import generated
from tests.support.processes import run_python
from tests.support.tiled import SPECS, assert_agrees, labels, normal, packed, routed, schedules

PACKED = ["TwoBits", "Words", "Bytes", "Codebook"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tiled")


@pytest.fixture(scope="module")
def ops(folder):
    return generated(SPECS, folder, "factor_ops").registry


@pytest.mark.parametrize("name", PACKED)
def test_packed_weights_for_few_rows_and_for_many(ops, name):
    for shape in [(1, 300, 4352), (3, 7, 32), (4, 33, 96), (70, 1001, 1056), (0, 5, 32), (5, 5, 0)]:
        assert_agrees(ops[name], *packed(name, *shape))
    assert_agrees(ops[name], *packed(name, 20, 50, 64, "float16"))


@pytest.mark.parametrize("name", PACKED)
@pytest.mark.parametrize("rows", [1, 32])
def test_packed_weights_are_never_unpacked_whole(ops, name, rows):
    found = labels(ops[name], *packed(name, rows, 2048, 2048))
    assert sum(label.temporary_bytes + label.scratch_bytes for label in found) < 2048 * 2048 * 4 / 3
    assert any("contraction" in label.origin.schedule for label in found) == (rows > 1)


@pytest.mark.parametrize(
    "shape", [(100, 2, 5, 48, 70), (37, 1, 3, 129, 17), (700, 1, 2, 33, 64), (3, 2, 8, 64, 64)]
)
def test_rows_that_choose_their_matrices(ops, shape):
    *arrays, chosen = routed(*shape)
    assert ("grouped" in schedules(ops["Routed"], *arrays, chosen)) == (shape[0] > 3)
    for choice in (chosen, chosen.astype(np.int32)[::-1], np.ones_like(chosen), np.minimum(chosen, 1)):
        assert_agrees(ops["Routed"], *arrays, choice)
    assert_agrees(ops["Routed"], *routed(*shape, dtype="float16"))


@pytest.mark.parametrize("bad", [-1, 5, 2**40])
def test_a_matrix_that_is_not_there_is_refused(ops, bad):
    *arrays, chosen = routed(100, 2, 5, 48, 70)
    chosen[60, 1] = bad
    with pytest.raises(IndexError, match=f"the index {bad} is out of range for w"):
        ops["Routed"](*arrays, chosen)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "qint8", "quint8"])
@pytest.mark.parametrize(("depth", "columns"), [(130, 256), (1100, 77)])
def test_constant_weights_stay_compact(dtype, depth, columns):
    real, x_dtype = normal(columns, depth), "float32" if dtype[0] == "q" else STORAGE[dtype]
    if dtype[0] == "q":
        point, scales = 128 * (dtype == "quint8"), np.linspace(0.01, 0.03, columns).tolist()
        w = ow.QTensor((real * 25 + point).astype(STORAGE[dtype]), scales, [point] * columns, axis=0)
    else:
        w = real.astype(x_dtype)
    fixed, bias, op = ow.constant(w), normal(columns, dtype=x_dtype), ow.registry["FullConnection"]
    for rows in (1, 2, 7, 200):
        x = normal(rows, depth, dtype=x_dtype)
        expected, relative = op.reference(x, w, bias), {"float16": 1e-3, "bfloat16": 8e-3}.get(dtype, 1e-5)
        np.testing.assert_allclose(
            op(x, fixed, bias).astype(float), expected, atol=relative * abs(expected).max()
        )
    planner = Planner(ow.registry)
    planner.call(op.name, argument_view(x, None), w)
    read = max(view.buffer.nbytes for view in planner.launches[-1].reads[1:])
    assert read < real.nbytes * 0.75 or dtype == "float16" and not target.F16C


@pytest.mark.slow
def test_they_stay_within_their_tensors(ops, folder):
    script = f"""
import sys
sys.path.insert(0, {str(folder)!r})
from factor_ops import registry
from tests.runtime.cpu import test_factors as own

for shape in [(1, 300, 4352), (70, 1001, 1056)]:
    own.assert_agrees(registry["TwoBits"], *own.packed("TwoBits", *shape))
own.assert_agrees(registry["Routed"], *own.routed(100, 2, 5, 48, 70))
own.test_constant_weights_stay_compact("qint8", 1100, 77)
print("done")
"""
    assert run_python(script, seconds=600, OPWRIGHT_BOUNDS_CHECK=1).strip() == "done"
