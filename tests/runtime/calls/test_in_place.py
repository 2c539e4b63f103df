"""`out=` an input: a scatter touches only the cells that change, and only once all its indices are right."""

import numpy as np
import pytest

import opwright as ow
from tests.support.libraries import generated, write

HEAD = "doc: A test.\ndtypes: {cpu: [float32]}\n"
SPECS = {
    "both.yaml": "op: Both\n"
    + HEAD
    + 'inputs: {k: "T[S, D]", v: "T[S, D]", new: "T[I, D]", a: "index[I]", b: "index[I]"}\n'
    'outputs: {k2: "T[S, D]", v2: "T[S, D]", total: "T[D]"}\nreference: k, v, v\ncompute: |\n'
    "  k2[s, d] = last((new[i, d] for i in I if a[i] == s), k[s, d])\n"
    "  v2[s, d] = sum((new[i, d] for i in I if b[i] == s), v[s, d])\n"
    "  total[d] = sum(k[s, d] for s in S)\n",
    "copy_rows.yaml": "op: CopyRows\n"
    + HEAD
    + 'inputs: {x: "T[S, D]", to: "index[I]"}\noutputs: {y: "T[S, D]"}\n'
    "compute: y[s, d] = last((x[i % S, d] for i in I if to[i] == s), x[s, d])\nreference: x\n",
}


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    folder = tmp_path_factory.mktemp("in_place")
    return generated(write(folder / "specs", SPECS), folder, "in_place_ops")


def table(*shape):
    return np.arange(np.prod(shape), dtype=np.float32).reshape(shape)


@pytest.mark.parametrize(
    "scatter",
    [
        lambda x, new: ow.scatter_nd_update(x, [[5]], new, out=x),
        lambda x, new: ow.scatter_nd_reduce(x, [[5]], new, reduction="max", out=x),
        lambda x, new: ow.scatter_slices(x, [5], new, reduction="add", out=x),
    ],
    ids=["one scatter", "reshaped, and chosen by an attr", "chosen by an attr"],
)
def test_the_other_cells_are_not_touched(scatter, tmp_path):
    """A sparse file gets blocks where it is written to."""
    path = tmp_path / "cache"
    cache = np.memmap(path, np.float32, "w+", shape=(1 << 15, 1024))
    assert scatter(cache, table(1, 1024)) is cache
    cache.flush()
    assert cache[5, -1] == 1023 and path.stat().st_blocks * 512 < cache.nbytes / 16


@pytest.mark.parametrize("part", [np.s_[:], np.s_[1], np.s_[:, 2], np.s_[1, ::-1], np.s_[0, :30, 3:]])
def test_any_view_of_a_cache_is_updated(part):
    cache = table(3, 40, 24)
    wanted, new = cache.copy(), -table(2, *cache[part].shape[1:])
    wanted[part][[2, 0]] = new
    ow.scatter_nd_update(cache[part], [[2], [0]], new, out=cache[part])
    np.testing.assert_array_equal(cache, wanted)


@pytest.mark.parametrize("reduction", ["none", "add"])
@pytest.mark.parametrize("part", [np.s_[:], np.s_[::-1, :, 1::2], np.s_[1]])
def test_a_scatter_that_an_attr_chooses_updates_any_view_or_nothing(part, reduction):
    cache = table(3, 40, 24)
    x, wanted = cache[part], cache.copy()
    new = -np.take(x, [3, 0], 1) / 2
    with pytest.raises(IndexError):
        ow.scatter_slices(x, [0, 40], new, axis=1, reduction=reduction, out=x)
    np.testing.assert_array_equal(cache, wanted)
    wanted[part][:, [3, 0]] = new if reduction == "none" else -new
    ow.scatter_slices(x, [3, 0], new, axis=1, reduction=reduction, out=x)
    np.testing.assert_array_equal(cache, wanted)


def test_a_bad_index_in_any_scatter_leaves_all_as_they_were(ops):
    k, v, total, new = table(40, 5), -table(40, 5), np.zeros(5, np.float32), np.ones((3, 5), np.float32)
    for a, b in (([0, 1, 40], [0, 1, 2]), ([0, 1, 2], [3, 3, -1])):
        with pytest.raises(IndexError):
            ops.both(k, v, new, a, b, out=(k, v, total))
    assert (k == table(40, 5)).all() and (v == -table(40, 5)).all() and not total.any()
    wanted = ops.both(k, v, new, [0, 1, 2], [3, 3, 4])
    ops.both(k, v, new, [0, 1, 2], [3, 3, 4], out=(k, v, total))
    for found, expected in zip((k, v, total), wanted):
        np.testing.assert_array_equal(found, expected)


def test_a_scatter_that_reads_what_it_overwrites_sees_the_old_values(ops):
    x = table(4, 2)
    assert ops.copy_rows(x, [1, 2, 3], out=x)[:, 0].tolist() == [0, 0, 2, 4]
    x = table(4, 2)
    assert ow.scatter_nd_update(x, [[1], [2]], x[:2], out=x)[:, 0].tolist() == [0, 0, 2, 6]


def test_results_may_change_places_with_their_inputs(ops):
    k, v, new = table(40, 5), -table(40, 5), np.ones((1, 5), np.float32)
    wanted = ops.both(k, v, new, [0], [1])
    ops.both(k, v, new, [0], [1], out=(v, k, new[0].copy()))
    assert (v == wanted[0]).all() and (k == wanted[1]).all()


def test_pytorchs_tensors_need_no_copy_either(monkeypatch):
    torch = pytest.importorskip("torch")
    x, at, new = torch.ones(300, 200), torch.tensor([[7]]), torch.zeros(1, 200)
    monkeypatch.setattr(np, "copyto", None)
    assert ow.add(x, x, out=x) is x and ow.scatter_nd_update(x, at, new, out=x) is x
    assert x._version == 2 and x[:, 0].tolist() == [2] * 7 + [0] + [2] * 292
