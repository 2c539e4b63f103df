"""What users pickled loads, and means the same. tests/data/pickles has a folder for each format."""

import importlib
import io
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

import opwright as ow
from benchmarks.model_collection import FOLDER, recorded_models
from opwright_runtime import _errors
from opwright_runtime._models import loading
from opwright_runtime._models.passes import PASSES
from tests.support import stored_models
from tests.support.processes import run_python

STORED = Path(__file__).parents[1] / "data" / "pickles"
X = np.float32([-1, 0, 2])


class StableNamesOnly(pickle.Unpickler):
    def find_class(self, module, name):
        is_public = module == "opwright" and name in ow.__all__
        is_restore = (module, name) == ("opwright_runtime._pickles", "restore")
        assert is_public or is_restore or module.partition(".")[0] == "numpy", f"{module}.{name}"
        return super().find_class(module, name)


def again(value):
    pickler = pickle.Pickler(stream := io.BytesIO())
    pickler.dispatch_table = {}  # once Dask is imported, copyreg has its own way for every exception
    pickler.dump(value)
    return StableNamesOnly(io.BytesIO(stream.getvalue())).load()


@pytest.fixture(params=["7bf2d4f", "0.2.0"])
def loaded(request):
    return lambda name: again(pickle.loads((STORED / request.param / f"{name}.pickle").read_bytes()))


def test_a_function(loaded):
    assert loaded("function") is ow.gelu
    np.testing.assert_allclose(loaded("function")(X), [-0.15865525, 0, 1.95449974], rtol=1e-6)


@pytest.mark.parametrize("name", ["op", "adapter"])
def test_relu(loaded, name):
    assert loaded(name)(X).tolist() == [0, 0, 2]


def test_an_adapter_whose_spec_has_gained_entries(loaded):
    y, mask = loaded("dropout_adapter")(X, outputs=2)
    assert y.tolist() == X.tolist() and mask.dtype == bool and mask.all()


def test_an_adapter_at_an_opset_that_its_domain_lacks():
    adapter = again(pickle.loads((STORED / "7bf2d4f" / "contrib_adapter.pickle").read_bytes()))
    assert adapter(X).tolist() == ow.gelu(X).tolist()


def test_a_quantized_tensor(loaded):
    tensor = loaded("tensor")
    assert tensor.dequantize().tolist() == [0, 2]
    assert ow.add(tensor, tensor, out_quant=(1, 0)).data.tolist() == [0, 4]


def test_a_type(loaded):
    assert ow.registry["Relu"].infer(loaded("type")) == ow.TensorType((2, 3), "float32")


def test_constants(loaded):
    assert ow.matmul(np.float32([[1, 1]]), loaded("constant")).tolist() == [[4, 6]]
    assert loaded("quantized_constant").dequantize().tolist() == [[0.5, 1], [6, 8]]


@pytest.mark.parametrize("framework", stored_models.FILES)
def test_a_model(loaded, framework):
    stored_models.check_results(loaded(f"{framework}_model"), framework)


def test_a_layer_gets_the_foreign_fields_that_its_adapter_knows(loaded):
    assert loaded("foreign_fields_model").run({"x": np.float32([-2, 3])})["y"].tolist() == [-1, 3]


def test_a_model_keeps_its_passes_off_and_gains_later_ones(loaded, monkeypatch):
    monkeypatch.setattr(loading, "PASSES", (*PASSES, "later"))
    assert loaded("foreign_fields_model")._passes == {*PASSES, "later"} - {"strips"}


@pytest.mark.parametrize("name", ["op", "constant", "adapter", "onnx_model"])
def test_an_old_pickle_loads_before_anything_is_imported(name):
    path = STORED / "7bf2d4f" / f"{name}.pickle"
    script = f"import pathlib, pickle; print(repr(pickle.loads(pathlib.Path({str(path)!r}).read_bytes())))"
    assert run_python(script) == repr(pickle.loads(path.read_bytes()))


def test_importing_leaves_the_migration_alone():
    assert run_python("import sys, opwright; print('opwright_runtime._migration' in sys.modules)") == "False"


def test_the_registry_and_every_function():
    for name in ow.__all__:
        if not isinstance(value := getattr(ow, name), type):
            assert again(value) is value


def test_a_constant_stays_one_and_its_views_do_not():
    weights = ow.constant(X)
    assert again(weights).plans == {} and not again(weights).flags.writeable
    assert again(ow.constant(ow.QTensor(np.int8([1]), 0.5))).data.plans == {}
    assert type(again(weights[1:])) is np.ndarray and again(weights[1:]).tolist() == [0, 2]


def test_every_error():
    root = Path(_errors.__file__).parent
    for path in root.rglob("*.py"):
        if re.search(r"^class \w+\(.*Error\b", path.read_text(encoding="utf-8"), re.MULTILINE):
            importlib.import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
    kinds = [ow.Error, _errors.InternalError]
    for kind in kinds:
        kinds += [each for each in kind.__subclasses__() if each.__module__.startswith(root.name)]
        error = kind("what went wrong")
        error.add_note("and where")
        restored = again(error)
        assert (type(restored), str(restored), restored.__notes__) == (kind, str(error), ["and where"])


class UsersError(ow.Error):
    pass


def test_a_users_own_error_keeps_its_class():
    assert UsersError("mine").__reduce__() == (UsersError, ("mine",))


@pytest.mark.skipif(not (FOLDER.parent / "pickles").is_dir(), reason=f"no pickles beside {FOLDER}")
def test_a_public_model():
    [mnist] = [recorded for recorded in recorded_models() if recorded.name == "onnx_mnist"]
    model = pickle.loads((FOLDER.parent / "pickles" / "7bf2d4f" / "model.pickle").read_bytes())
    mnist.compare(again(model).run(mnist.inputs), mnist.outputs)
