"""`opwright inspect` and `opwright run`."""

import re
import subprocess
import sys

import numpy as np
import onnx
import pytest

import opwright as ow
from tests.support import libraries
from tests.support.model_samples import caffe_sample, onnx_sample, tflite_sample
from tests.support.onnx_builder import build, normal, save


def opwright(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "opwright_gen", *map(str, arguments)], capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done.returncode, done.stdout + done.stderr


def test_inspect_lists_ports_and_ops(tmp_path):
    status, text = opwright("inspect", *tflite_sample(tmp_path))
    assert status == 0
    assert re.search(r"in0 +qint8\[1, 4, 4, 2\] +scale 0.5, zero point 1", text)
    assert re.search(r"CONV_2D +1 +qint8 +supported", text)


def test_inspect_names_all_that_is_unsupported(tmp_path):
    path = save(
        build("a = Det(x); b = Relu<leak=1>(a); c = Neg(x); y = Bernoulli(b)", {"x": [2, 2]}), tmp_path
    )
    status, text = opwright("inspect", path)
    assert status == 1 and "leak" in text
    assert re.findall(r"(\w+) +1 +float32 +unsupported", text) == ["Bernoulli", "Det", "Relu"]


def test_inspect_needs_no_weights(tmp_path):
    status, text = opwright("inspect", caffe_sample(tmp_path)[0])
    assert status == 0 and "Convolution" in text


def test_run_takes_and_gives_one_array(tmp_path):
    files, x = caffe_sample(tmp_path), normal(1, 2, 4, 4)
    np.save(tmp_path / "x.npy", x)
    status, _ = opwright("run", *files, "--input", tmp_path / "x.npy", "--output", tmp_path / "y.npy")
    assert status == 0
    np.testing.assert_equal([np.load(tmp_path / "y.npy")], list(ow.load(*files).run(x).values()))


def test_run_writes_results_and_a_profile(tmp_path):
    files, inputs = caffe_sample(tmp_path), {"in0": normal(1, 2, 4, 4)}
    np.savez(tmp_path / "x.npz", **inputs)
    np.savez(tmp_path / "y.npz", earlier=normal(2))
    status, text = opwright(
        "run", *files, "--input", tmp_path / "x.npz", "--output", tmp_path / "y.npz", "--profile"
    )
    assert status == 0 and re.search(r"Convolution \+ ReLU +[\d.]+ µs", text)
    with np.load(tmp_path / "y.npz") as written:
        np.testing.assert_equal(dict(written), ow.load(*files).run(inputs))


@pytest.mark.parametrize("name", ["model.onnx", "weights.bin", "x.npz", "notes.txt"])
@pytest.mark.parametrize("link", [None, "symlink_to", "hardlink_to"])
def test_run_overwrites_nothing_but_earlier_results(tmp_path, name, link):
    path, output = tmp_path / "model.onnx", tmp_path / name
    model = build("y = Add(x, w)", {"x": [2]}, w=np.float32([1, 2]))
    onnx.save(model, path, save_as_external_data=True, location="weights.bin", size_threshold=0)
    np.savez(tmp_path / "x.npz", x=np.float32([3, 4]))
    (tmp_path / "notes.txt").write_text("mine")
    if link:
        output = tmp_path / "y.npz"
        getattr(output, link)(tmp_path / name)
    before = libraries.tree(tmp_path)
    result = libraries.opwright("run", path, "--input", tmp_path / "x.npz", "--output", output)
    assert result.exit_code == 2 and "--output would overwrite" in result.stderr
    assert libraries.tree(tmp_path) == before


def test_run_reports_bad_input_and_writes_nothing(tmp_path):
    (path,) = onnx_sample(tmp_path)
    np.savez(tmp_path / "x.npz", z=normal(2))
    status, text = opwright("run", path, "--input", tmp_path / "x.npz", "--output", tmp_path / "y.npz")
    assert status == 1 and "no input `z`" in text and not (tmp_path / "y.npz").exists()
    assert opwright("run", path, "--input", path) == (
        1,
        f"error: {path} is not an .npz or .npy file of plain arrays\n",
    )
    assert opwright("inspect", tmp_path / "absent.onnx")[0] == 2
