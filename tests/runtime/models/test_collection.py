"""Public models give the results that their own runtimes recorded."""

import numpy as np
import pytest

import opwright as ow
from benchmarks.model_collection import FOLDER, recorded_models
from opwright_runtime._models.passes import PASSES

MODELS = {recorded.name: recorded for recorded in recorded_models()}
pytestmark = pytest.mark.skipif(not MODELS, reason=f"no models in {FOLDER}; set OPWRIGHT_MODELS")


def check(recorded, **options):
    model = ow.load(*recorded.files, **options)
    results = model.run(recorded.inputs)
    assert results.keys() == recorded.outputs.keys()
    recorded.compare(results, recorded.outputs)
    if taps := recorded.taps:
        recorded.compare(model.run(recorded.inputs, outputs=list(taps)), taps, taps=True)
    return model, results


@pytest.mark.parametrize("name", MODELS)
def test_results_are_within_tolerance_and_the_same_on_any_threads(name):
    model, results = check(MODELS[name])
    before = ow.get_num_threads()
    try:
        ow.set_num_threads(3 if before == 1 else 1)
        np.testing.assert_equal(model.run(MODELS[name].inputs), results)
    finally:
        ow.set_num_threads(before)


@pytest.mark.slow
@pytest.mark.parametrize("without", [*PASSES, PASSES], ids=[*PASSES, "all"])
@pytest.mark.parametrize("name", MODELS)
def test_results_hold_with_passes_off(name, without):
    check(MODELS[name], without=without)


@pytest.mark.parametrize("name", ["tflite_ultraface_rfb_f32", "caffe_mtcnn_det2", "onnx_ppocr_cls"])
def test_another_batch_size_gives_each_sample_its_own_result(name):
    recorded = MODELS[name]
    model = ow.load(*recorded.files)
    both = model.run({key: np.concatenate([x[:, :, ::-1], x]) for key, x in recorded.inputs.items()})
    recorded.compare({key: y[1:] for key, y in both.items()}, recorded.outputs)
