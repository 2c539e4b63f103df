"""A file that cannot serve gets an error that names the cause."""

import sys

import numpy as np
import onnx
import pytest

import opwright as ow
from tests.support import tflite_builder
from tests.support.model_samples import FORMATS, caffe_sample, onnx_sample, tflite_sample
from tests.support.onnx_builder import build, normal, save

LFS = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n"
DAMAGE = {
    "truncated": (lambda data: data[: len(data) * 3 // 5], "truncated"),
    "empty": (lambda data: b"", "is empty"),
    "LFS pointer": (lambda data: LFS, "Git LFS pointer"),
    "picture": (lambda data: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a valid"),
}


def refused(message, *files):
    with pytest.raises(ow.Error, match=message) as caught:
        ow.load(*files)
    return caught.value


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("kind", FORMATS)
def test_a_damaged_file(kind, damage, tmp_path):
    sample, number = FORMATS[kind]
    files, (change, message) = sample(tmp_path), DAMAGE[damage]
    files[number].write_bytes(change(files[number].read_bytes()))
    assert files[number].name in str(refused(message, *files))


def test_files_that_are_absent_or_mixed_up(tmp_path):
    prototxt, caffemodel = caffe_sample(tmp_path)
    assert isinstance(refused("no such file", tmp_path / "absent.onnx"), FileNotFoundError)
    refused("a folder", tmp_path)
    refused("must be a file's path", 7)
    refused("weights of layer `node`.*missing", prototxt)
    refused("give the .prototxt first", caffemodel, prototxt)
    refused("only a Caffe model", *onnx_sample(tmp_path), caffemodel)
    refused("this is a TFLite file", tflite_sample(tmp_path)[0].rename(tmp_path / "lite.onnx"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = Add(x, y); y = Relu(a)", "cycle"),
        ("y = Relu(x); y = Neg(x)", "written twice"),
        ("y = Add(x, w)", "`w`, which is missing"),
        ("z = Relu(x)", "output `y` is missing"),
        ("y = Relu<leak=0.5>(x)", "leak"),
        ("a = Det(x); b = Det(a); y = Bernoulli(b)", r"(?s)Det \(node `a` and 1 more\).*Bernoulli"),
    ],
)
def test_a_graph_that_cannot_run(text, message, tmp_path):
    refused(message, save(build(text, {"x": [2]}), tmp_path))


def test_a_declared_size_that_the_file_does_not_hold(tmp_path):
    model = build("y = Add(x, w)", {"x": [2]}, w=normal(2))
    model.graph.initializer[0].dims[0] = 1 << 40
    refused("`w` declares shape.*holds 8", save(model, tmp_path))


def external(folder, location):
    model = build("y = Add(x, w)", {"x": [2]}, w=np.float32([1, 2]))
    onnx.external_data_helper.set_external_data(model.graph.initializer[0], str(location), offset=4)
    model.graph.initializer[0].ClearField("raw_data")
    return save(model, folder)


def test_external_data_is_read_from_the_models_folder_alone(tmp_path):
    (folder := tmp_path / "model").mkdir()
    for place in (folder, tmp_path):
        np.float32([0, 10, 20]).tofile(place / "w.bin")
    assert ow.load(external(folder, "w.bin")).run({"x": [1, 1]})["y"].tolist() == [11, 21]
    (folder / "link.bin").symlink_to(tmp_path / "w.bin")
    for location in ("../w.bin", tmp_path / "w.bin", "link.bin"):
        refused("outside the model's folder", external(folder, location))
    refused("'absent.bin' is missing", external(folder, "absent.bin"))
    np.float32([0, 10]).tofile(folder / "w.bin")
    refused("the file holds 4", external(folder, "w.bin"))


def test_external_data_in_a_hugging_face_cache(tmp_path):
    blobs, snapshot = tmp_path / "blobs", tmp_path / "snapshots/1"
    for folder in (blobs, snapshot):
        folder.mkdir(parents=True)
    for folder in (blobs, tmp_path):
        np.float32([0, 10, 20]).tofile(folder / "ab12")
    (snapshot / "w.bin").symlink_to(blobs / "ab12")
    (snapshot / "elsewhere.bin").symlink_to(tmp_path / "ab12")
    (snapshot / "m.onnx").symlink_to(external(blobs, "w.bin"))
    assert ow.load(snapshot / "m.onnx").run({"x": [1, 1]})["y"].tolist() == [11, 21]
    for location in ("elsewhere.bin", "../../blobs/ab12"):
        external(blobs, location)
        refused("outside the model's folder", snapshot / "m.onnx")


def test_uint16_activations_are_refused_by_name(tmp_path):
    x = tflite_builder.Tensor(np.uint16([1, 2]), "fed", (0.5,), (0,))
    (tmp_path / "m.tflite").write_bytes(tflite_builder.build("RELU", [x], [x]))
    refused("uint16", tmp_path / "m.tflite")


@pytest.mark.parametrize(
    ("sample", "module", "extra"),
    [
        (onnx_sample, "onnx", "onnx"),
        (tflite_sample, "tflite", "tflite"),
        (caffe_sample, "google.protobuf.message", "caffe"),
    ],
)
def test_a_missing_extra_says_what_to_install(sample, module, extra, tmp_path, monkeypatch):
    files = sample(tmp_path)
    monkeypatch.setitem(sys.modules, module, None)
    assert isinstance(refused(rf"pip install 'opwright\[{extra}\]'", *files), ImportError)
