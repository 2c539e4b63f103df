"""Series of requests: what they ask, how they are checked, and what is made of their times."""

import sys
from functools import partial

import numpy as np
import onnx
import pytest

from benchmarks.checking import compare_to_scale
from benchmarks.engines import Side, load_onnx_runtime, onnx_sides
from benchmarks.groups import _requests
from benchmarks.groups.generation import generate
from benchmarks.groups.new_size import first_minus_repeat
from benchmarks.peers import ov
from benchmarks.workload import Times, Workload, able_sides, check_requests, in_order, time_workload

COMPARE = partial(compare_to_scale, 1e-3)


def side(name, function, optional=False):
    return Side(name, lambda: lambda n: {"y": np.float32([function(n)])}, optional)


def test_a_peer_that_differs_on_a_late_request_stops_the_case():
    sides = [side("ours", lambda n: n), side("reference", lambda n: min(n, 2))]
    assert check_requests(sides, [in_order([1, 2])], COMPARE) == {}
    with pytest.raises(AssertionError, match="differs from reference: y: off by 1,"):
        check_requests(sides, [in_order([1]), in_order([2, 3])], COMPARE)


def test_an_optional_peer_is_timed_if_it_differs_and_left_out_if_it_fails():
    sides = [
        side("ours", lambda n: n),
        side("differs", lambda n: max(n, 2), optional=True),
        Side("fails", lambda: 1 / 0, optional=True),
        side("agrees", lambda n: n, optional=True),
    ]
    faults = check_requests(sides, [in_order([1, 2, 3])], COMPARE)
    assert {name: fault.message for name, fault in faults.items()} == {
        "differs": "differs: y: off by 1, among values up to 2",
        "fails": "cannot run it: division by zero",
    }
    assert [each.name for each in able_sides(sides, faults)] == ["ours", "differs", "agrees"]


def test_each_request_after_the_lead_in_gets_a_time(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    text = '<ir_version: 10, opset_import: ["": 21]> net (float[n] x) => (float[n] y) { y = Relu(x) }'
    onnx.save(onnx.parser.parse_model(text), file := tmp_path / "net.onnx")
    feeds = [{"x": np.ones(length, np.float32)} for length in range(2, 7)]
    sides = [Side("ours", partial(load_onnx_runtime, file, 1)), *onnx_sides(file, 1)[1:]]
    times = time_workload(Workload(sides, in_order(feeds[:2]), in_order(feeds[2:]), COMPARE))
    assert times.ours.shape == times.peers["ONNX Runtime"].shape == (3,)
    assert (list(times.peers), list(times.faults)) == (["ONNX Runtime"], ["OpenVINO"])


def test_the_cost_of_a_new_size_is_a_median_of_differences():
    times = Times(np.array([5, 9, 2, 14, 50, 10, 900, 0, 20]), {"peer": np.arange(9)}, {})
    measured = times.measure(first_minus_repeat)
    assert (measured.ours, measured.peers) == (4, {"peer": -2})


@pytest.mark.parametrize(
    "theirs",
    [np.float32([0.2, 100]), np.float32([np.nan, 100]), np.float64([0, 100]), np.float32([[0, 100]])],
)
def test_a_models_error_is_weighed_against_its_largest_value(theirs):
    ours = {"y": np.float32([0, 100])}
    COMPARE(ours, {"y": np.float32([0.05, 100])})
    with pytest.raises(AssertionError, match="y: "):
        COMPARE(ours, {"y": theirs})


def test_generation_feeds_back_the_best_token_and_the_cache():
    steps = []

    def successor(feed):
        """Its cache is the tokens so far."""
        ids, past = feed["input_ids"], feed["past_key_values.0.key"]
        mask, positions = feed["attention_mask"], feed["position_ids"]
        steps.append((past.ravel().tolist(), ids[0].tolist(), positions[0].tolist(), mask.sum()))
        present = np.concatenate([past, ids.reshape(1, 1, -1, 1)], axis=2)
        return {"logits": np.eye(10)[ids + 1], "present.0.key": present}

    generate({"past_key_values.0.key": np.zeros((1, 1, 0, 1))}, np.array([[7, 3]]), 3, successor)
    assert steps == [([], [7, 3], [0, 1], 2), ([7, 3], [4], [2], 3), ([7, 3, 4], [5], [3], 4)]


def test_the_requests_cover_their_sizes():
    batches, lengths = zip(*(feed["input_ids"].shape for feed in _requests.texts(300, seed=0)))
    assert (set(batches), min(lengths), max(lengths)) == ({1, 2, 3}, 3, 256)
    assert len({feed["x"].shape for feed in _requests.images(50)}) == 50
    assert len({_requests.speech(sentence)["input"].tobytes() for sentence in _requests.SENTENCES}) == 20
    assert _requests.speech("hə")["input"].tolist() == [[1, 0, 20, 0, 59, 0, 2]]


def test_openvino_is_imported_without_its_telemetry(tmp_path, monkeypatch):
    (tmp_path / "openvino_telemetry.py").write_text("raise SystemExit('it would have reported')")
    (tmp_path / "openvino.py").write_text(
        "try:\n    import openvino_telemetry\nexcept ImportError:\n    reports = False\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("openvino", "openvino_telemetry"):
        monkeypatch.setitem(sys.modules, name, None)  # so that the stand-ins are forgotten afterwards
        del sys.modules[name]
    assert ov._import_without_telemetry().reports is False
