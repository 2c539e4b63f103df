"""A TFLite file's signatures, and the names that they give to inputs and outputs."""

import pickle

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter
from typer.testing import CliRunner

import opwright as ow
from opwright_gen._cli import application
from tests.support.model_samples import onnx_sample
from tests.support.tflite_builder import fed, file_of, signature

A, B = np.float32([5, 7]), np.float32([1, 3])
TENSORS = {"a:0": fed(2), "b:0": fed(2), "call:0": fed(2)}
DIFFERENCE = TENSORS, "a:0 b:0", "call:0", [("SUB", "a:0 b:0", "call:0", schema.SubOptionsT())]
PRODUCT = TENSORS, "a:0 b:0", "call:0", [("MUL", "a:0 b:0", "call:0", schema.MulOptionsT())]
SIGNATURES = [
    signature("product", 1, {"state": 0, "factor": 1}, {"state": 2}),
    signature("difference", 0, {"right": 1, "left": 0}, {"rest": 2}),
]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "m.tflite").write_bytes(file_of(DIFFERENCE, PRODUCT, signatures=SIGNATURES))
    return tmp_path / "m.tflite"


def lists(results):
    return {name: array.tolist() for name, array in results.items()}


def test_each_signature_runs_as_in_litert(path):
    peer = Interpreter(str(path))
    for key, names in peer.get_signature_list().items():
        given = dict(zip(names["inputs"], (A, B)))
        for source in (path, path, path.read_bytes()):  # the second comes from the cache
            model = ow.load(source, signature=key)
            assert (set(model.inputs), list(model.outputs)) == (set(given), names["outputs"])
            for each in (model, model, pickle.loads(pickle.dumps(model))):
                assert lists(each.run(given)) == lists(peer.get_signature_runner(key)(**given))


def test_without_a_choice_the_tensors_keep_their_names_and_both_kinds_work(path):
    model = ow.load(path)
    assert model.signatures == ("product", "difference")
    assert (list(model.inputs), list(model.outputs)) == (["a:0", "b:0"], ["call:0"])
    assert lists(model.run({"a:0": A, "b:0": B})) == {"call:0": [4, 4]}
    results = model.run({"left": A, "b:0": B}, ["rest", "call:0"])
    assert lists(results) == {"rest": [4, 4], "call:0": [4, 4]}
    assert not np.shares_memory(*results.values())
    model.warm({"left": (2,), "right": (2,)})
    assert model.profile({"left": A, "right": B}, ["rest"])
    with pytest.raises(ow.Error, match="an input twice"):
        model.run({"left": A, "a:0": A, "right": B})
    with pytest.raises(ow.Error, match="did you mean `rest`"):
        model.run({"left": A, "right": B}, ["rests"])


def test_a_chosen_signature_still_takes_the_tensors_names(path):
    assert lists(ow.load(path, signature="product").run({"a:0": A, "factor": B}, "call:0")) == {
        "call:0": [5, 21]
    }


def test_where_names_clash_the_choice_decides():
    content = file_of(DIFFERENCE, signatures=[signature("swapped", 0, {"a:0": 1, "b:0": 0}, {"a:0": 2})])
    given = {"a:0": A, "b:0": B}
    assert lists(ow.load(content).run(given, ["a:0", "call:0"])) == {"a:0": [5, 7], "call:0": [4, 4]}
    assert lists(ow.load(content, signature="swapped").run(given)) == {"a:0": [-4, -4]}


@pytest.mark.parametrize(
    ("subgraph", "inputs", "outputs", "message"),
    [
        (9, {}, {"y": 2}, "subgraph 9"),
        (0, {"x": 99}, {"y": 2}, "does not fit"),
        (0, {"x": 2}, {"y": 2}, "does not fit"),
        (0, {"x": 0, "again": 0}, {"y": 2}, "does not fit"),
        (0, {"b:0": 0}, {"y": 2}, "does not fit"),
        (0, {"x": 0}, {"y": 99}, "does not fit"),
        (0, {"x": 0}, {}, "no outputs"),
    ],
)
def test_a_faulty_signature_matters_only_if_it_is_chosen(subgraph, inputs, outputs, message):
    content = file_of(DIFFERENCE, signatures=[signature("faulty", subgraph, inputs, outputs)])
    assert lists(ow.load(content).run({"a:0": A, "b:0": B})) == {"call:0": [4, 4]}
    with pytest.raises(ow.Error, match=message):
        ow.load(content, signature="faulty")


def test_a_signature_that_is_not_there(path, tmp_path):
    with pytest.raises(ow.Error, match="no signature `sum`; it has `product`, `difference`"):
        ow.load(path, signature="sum")
    with pytest.raises(ow.Error, match="must be a name"):
        ow.load(path, signature=1)
    with pytest.raises(ow.Error, match="only a TFLite model"):
        ow.load(*onnx_sample(tmp_path), signature="sum")


def test_the_commands_take_a_signature(path, tmp_path):
    def output(*words):
        result = CliRunner().invoke(application(), [*map(str, words), str(path), "--signature", "product"])
        assert result.exit_code == 0, result.output
        return result.output

    assert all(word in output("inspect") for word in ("difference", "factor", "MUL"))
    output("warm", "--shape", "factor=2")
    np.savez(tmp_path / "x.npz", state=A, factor=B)
    output("run", "--input", tmp_path / "x.npz", "--output", tmp_path / "y.npz")
    assert np.load(tmp_path / "y.npz")["state"].tolist() == [5, 21]
