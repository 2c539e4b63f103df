"""Graphs and plans in the disk cache: a later load finds them, and only while they are right."""

import os
import pickle
import random
import shutil
import stat
import textwrap

import numpy as np
import onnx
import pytest

import opwright as ow
from opwright_runtime._host import cache
from opwright_runtime._models.store.code import Code
from tests.support.onnx_builder import build, normal, save
from tests.support.processes import run_opwright, run_python
from tests.support.sequence_graphs import SequenceGraph

WIDTH = 160  # so that the packed weights are an entry of their own
SPEC = """
op: Shift
doc: Add a number.
inputs: {{x: T}}
outputs: {{y: T}}
dtypes: {{cpu: [float32]}}
compute: y = x + {shift}
reference: x + {shift}
adapters:
  onnx: {{name: "my:Shift"}}
"""


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    """An empty folder for models. The kernels stay in the usual cache."""
    folder = tmp_path / "shelf"
    monkeypatch.setenv("OPWRIGHT_MODEL_CACHE_MIB", "64")
    monkeypatch.setattr(cache, "models", lambda usual=cache.models: usual()._replace(subfolder=str(folder)))
    # An editor may save a source file while the tests run.
    monkeypatch.setattr(Code, "is_current", lambda _: True)
    return folder


def linear(seed=0):
    w = normal(WIDTH, WIDTH, seed=seed)
    return build("h = MatMul(x, w); y = Relu(h)", {"x": ("rows", WIDTH)}, w=w), w


def assert_linear(model, w, rows=5):
    x = normal(rows, WIDTH)
    np.testing.assert_allclose(model.run({"x": x})["y"], np.maximum(x @ w, 0), atol=1e-4)


def assert_same(results, expected):
    assert list(results) == list(expected)
    for name in expected:
        np.testing.assert_array_equal(results[name], expected[name], strict=True)


@pytest.mark.parametrize("seed", range(6))
def test_a_stored_plan_gives_the_same_bits_at_other_sizes(seed, tmp_path, plans):
    graph = SequenceGraph(random.Random(seed))
    declared = {"x": ("batch", "length", graph.channels), "past": ("batch", "past", graph.channels)}
    path = save(build(graph.text, declared, graph.outputs, **graph.constants), tmp_path)
    feeds = [graph.inputs(*sizes) for sizes in [(1, 7, 3), (1, 16, 2), (1, 4, 4), (1, 1, 5)]]
    first = ow.load(path)
    expected, made = [first.run(feed) for feed in feeds], len(plans)
    later = ow.load(path)
    for feed, wanted in reversed(list(zip(feeds, expected))):
        assert_same(later.run(feed), wanted)
    assert len(plans) == made > 0
    assert [s[:2] for s in later.profile(feeds[0])] == [s[:2] for s in first.profile(feeds[0])]


def test_segments_after_a_count_and_their_errors_are_stored(tmp_path, plans):
    text = """twice = Add(k, k); found = NonZero(x); picked = Gather(table, found); y = Mul(picked, twice)"""
    path = save(build(text, {"x": ("n",)}, table=normal(6), k=normal(1)), tmp_path)
    feed = {"x": np.float32([1, 0, 1, 1, 0])}
    expected, made = ow.load(path).run(feed), len(plans)
    later = ow.load(path)
    assert_same(later.run(feed), expected)
    with pytest.raises(IndexError, match="index 7 is out of range"):
        later.run({"x": np.float32([1, 0, 1, 0, 0, 0, 0, 1])})
    assert len(plans) == made == 2


def test_a_pickled_model_finds_its_plans(tmp_path, plans):
    proto, w = linear()
    pickled = pickle.dumps(ow.load(save(proto, tmp_path)))
    for _ in range(2):
        assert_linear(pickle.loads(pickled), w)
    assert len(plans) == 1
    other, w = linear(seed=1)
    assert_linear(pickle.loads(pickle.dumps(ow.load(save(other, tmp_path)))), w)


@pytest.mark.parametrize("is_external", [False, True])
def test_other_weights_under_the_same_name_size_and_time_are_noticed(is_external, tmp_path):
    path, data = tmp_path / "model.onnx", tmp_path / ("weights" if is_external else "model.onnx")
    for seed in (0, 1, 0):
        proto, w = linear(seed)
        data.unlink(missing_ok=True)
        onnx.save(proto, path, save_as_external_data=is_external, location="weights")
        os.utime(data, ns=(1, 1))
        assert_linear(ow.load(path), w)


def test_external_data_that_has_gone_or_left_the_folder_is_an_error(tmp_path):
    (folder := tmp_path / "model").mkdir()
    onnx.save(linear()[0], folder / "model.onnx", save_as_external_data=True, location="weights")
    ow.load(folder / "model.onnx")
    (folder / "weights").rename(tmp_path / "weights")
    with pytest.raises(ow.Error, match="missing"):
        ow.load(folder / "model.onnx")
    (folder / "weights").symlink_to(tmp_path / "weights")
    with pytest.raises(ow.Error, match="outside"):
        ow.load(folder / "model.onnx")


def test_passes_outputs_and_settings_have_plans_of_their_own(tmp_path, plans, monkeypatch):
    path, feed = save(linear()[0], tmp_path), {"x": normal(5, WIDTH)}
    for expected in (4, 4):
        monkeypatch.delenv("OPWRIGHT_WINOGRAD", raising=False)
        assert len(ow.load(path).profile(feed)) == 1
        assert len(ow.load(path, without=["epilogues"]).profile(feed)) == 2
        assert ow.load(path).run(feed, ["h"])["h"].min() < 0
        monkeypatch.setenv("OPWRIGHT_WINOGRAD", "0")
        ow.load(path).run(feed)
        assert len(plans) == expected


def flipped(data):
    return data[: len(data) * 3 // 4] + bytes([data[len(data) * 3 // 4] ^ 1]) + data[len(data) * 3 // 4 + 1 :]


@pytest.mark.parametrize("damage", [flipped, lambda data: data[:-1], lambda data: b"", None])
def test_each_damaged_entry_is_made_again(damage, tmp_path, shelf, plans):
    proto, w = linear()
    path = save(proto, tmp_path)
    assert_linear(ow.load(path), w)
    entries = sorted(shelf.iterdir())
    assert len(entries) >= 4  # the graph, the regions, the plan and the packed weights
    for entry in entries:
        data = entry.read_bytes()
        entry.unlink()
        if damage is not None:
            entry.write_bytes(damage(data))
        assert_linear(ow.load(path), w)
        made = len(plans)
        assert_linear(ow.load(path), w)
        assert len(plans) == made


def test_a_model_needs_neither_its_file_nor_the_cache_once_loaded(tmp_path, shelf):
    proto, w = linear()
    path = save(proto, tmp_path)
    assert_linear(ow.load(path), w)
    model = ow.load(path)
    assert_linear(model, w)
    path.write_bytes(b"gone")
    shutil.rmtree(shelf)
    for rows in (5, 40, 1):
        assert_linear(model, w, rows)


def test_stored_and_new_plans_share_packed_weights(tmp_path, shelf):
    proto, w = linear()
    path = save(proto, tmp_path)
    assert_linear(ow.load(path), w)
    model, packed = ow.load(path), set()
    for rows in (5, 40, 300):
        assert_linear(model, w, rows)
        constants = model._last[1].plan.program.relocatable()[1].constants
        packed |= {array.ctypes.data for array, _ in constants if array.nbytes >= w.nbytes}
    assert len(packed) == 1
    assert sum(entry.stat().st_size >= w.nbytes for entry in shelf.iterdir()) == 2


def test_the_cache_is_bounded_and_private(tmp_path, shelf, monkeypatch):
    monkeypatch.setenv("OPWRIGHT_MODEL_CACHE_MIB", "1")
    for seed in range(10):
        proto, w = linear(seed)
        assert_linear(ow.load(save(proto, tmp_path)), w)
    sizes = [entry.stat().st_size for entry in shelf.iterdir()]
    assert w.nbytes < sum(sizes) < 1.1 * 2**20
    assert {stat.S_IMODE(entry.stat().st_mode) for entry in shelf.iterdir()} == {0o600}


def test_a_limit_of_zero_keeps_nothing(tmp_path, shelf, monkeypatch):
    monkeypatch.setenv("OPWRIGHT_MODEL_CACHE_MIB", "0")
    proto, w = linear()
    assert_linear(ow.load(save(proto, tmp_path)), w)
    assert not shelf.exists()


def test_a_new_process_neither_reads_nor_plans_until_a_spec_changes(tmp_path):
    save(build("y = my.Shift(x)", {"x": ("n",)}), tmp_path)
    script = """
        import sys, numpy as np, opwright as ow, mine
        y = ow.load("model.onnx", libraries=[mine]).run({"x": np.float32([1, 2, 3])})["y"]
        print(y[0], any(name in sys.modules for name in ("google.protobuf", "opwright_runtime._plan")))
    """
    script = f"import os, sys; os.chdir({str(tmp_path)!r}); sys.path.insert(0, '.')" + textwrap.dedent(script)
    (tmp_path / "specs").mkdir()
    for shift in (1, 2):
        (tmp_path / "specs" / "shift.yaml").write_text(SPEC.format(shift=shift))
        made = run_opwright(tmp_path, "generate", "--specs", "specs", "--out", ".", "--package", "mine")
        assert made.returncode == 0, made.stdout + made.stderr
        assert run_python(script, OPWRIGHT_CACHE_DIR=tmp_path / "cache") == f"{1.0 + shift} True"
        assert run_python(script, OPWRIGHT_CACHE_DIR=tmp_path / "cache") == f"{1.0 + shift} False"
    for kernel in (tmp_path / "cache").glob("*.kernel"):
        kernel.unlink()
    assert run_python(script, OPWRIGHT_CACHE_DIR=tmp_path / "cache") == "3.0 True"
