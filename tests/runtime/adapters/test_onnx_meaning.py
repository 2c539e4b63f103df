"""The corners of an ONNX file mean what they do in ONNX Runtime, or are refused by name."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

import opwright as ow
from opwright import onnx_backend
from opwright_runtime._adapters.opsets import NEWEST_IR, NEWEST_OPSETS
from opwright_runtime._models.readers import onnx_fields
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save
from tests.support.onnx_cases import assert_agree

EXTREMES = np.float32([np.inf, -np.inf, np.nan, 2])
NO_INTS = np.int64([])
ROW = normal(1, 1, 5)
VALID_CEIL = 'kernel_shape=[2], strides=[2], auto_pad="VALID", ceil_mode=1'
UNKNOWN_FIELD = b"\xf8\x06\x01"  # number 111


def assert_as_onnx_runtime(model, x):
    expected = list(run_onnx_runtime(model, {"x": x}).values())
    assert_agree(onnx_backend.run_model(model, [x]), expected, 1e-5, 1e-6)


@pytest.mark.parametrize(
    ("text", "opset", "x"),
    [
        ("y = Clip<min=0.0>(x)", 7, EXTREMES),
        ("y = Clip<max=1.0>(x)", 10, EXTREMES.astype(np.float16)),
        ("y = Clip(x)", 11, EXTREMES),
        ("y = Clip(x)", 13, EXTREMES.astype(np.float16)),
        ("y = Clip(x)", 13, EXTREMES.astype(np.float64)),
        ("y = ThresholdedRelu(x)", 10, EXTREMES),
        ("y = Squeeze(x, none)", 13, ROW),
        (f"y = MaxPool<{VALID_CEIL}>(x)", 19, ROW),
        (f"y, i = MaxPool<{VALID_CEIL}>(x)", 19, ROW),
        (f"y = LpPool<{VALID_CEIL}>(x)", 19, ROW),
        (f"y = AveragePool<{VALID_CEIL}, count_include_pad=1>(x)", 19, ROW),
    ],
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_corner(text, opset, x):
    assert_as_onnx_runtime(build(text, {"x": x}, opset=opset, none=NO_INTS), x)


@pytest.mark.parametrize(
    ("text", "attr"),
    [("y = Squeeze(x)", "axes"), ("y = ReduceSum(x)", "axes")],
)
def test_an_empty_list_is_an_absent_one(text, attr):
    x = normal(1, 2, 1)
    model = build(text, {"x": x}, opset=11)
    model.graph.node[0].attribute.append(helper.make_attribute(attr, [], attr_type=onnx.AttributeProto.INTS))
    assert_as_onnx_runtime(model, x)


def test_an_lstm_sequence_of_no_steps_ends_with_zeros():
    x, text = normal(3, 2, 2), 'y, h, c = LSTM<hidden_size=2>(x, w, w, "", lengths, start, start)'
    constants = {"w": normal(1, 8, 2), "lengths": np.int32([0, 2]), "start": normal(1, 2, 2)}
    assert_as_onnx_runtime(build(text, {"x": x}, "y h c", **constants), x)


@pytest.mark.parametrize(("opset", "dtype"), [(9, np.float32), (10, np.bool_)])
def test_the_type_of_dropouts_mask(opset, dtype):
    (mask,) = onnx_backend.run_model(build("y, mask = Dropout(x)", {"x": ROW}, "mask", opset), [ROW])
    np.testing.assert_array_equal(mask, np.ones(ROW.shape, dtype), strict=True)


@pytest.mark.parametrize(
    ("text", "opset", "message"),
    [
        ("y = Relu(x)", NEWEST_OPSETS[""] + 1, f"Relu at opset {NEWEST_OPSETS[''] + 1}"),
        ("y = BatchNormalization(x, x, x, x, x)", 6, "is_test is 0"),
        ("y = Dropout(x)", 6, "is_test is 0"),
        ("y = Slice(x, back, most, back, back)", 13, "ends"),
        (
            "y = AveragePool<kernel_shape=[2], strides=[4], dilations=[2], "
            "ceil_mode=1, count_include_pad=1>(x)",
            19,
            "count_include_pad",
        ),
    ],
)
def test_a_node_whose_meaning_is_not_certain(text, opset, message):
    model = build(text, {"x": ROW}, opset=opset, back=[-1], most=[2**63 - 1])
    with pytest.raises(ow.Error, match=message):
        onnx_backend.run_model(model, [ROW])


def test_newer_opsets_are_refused_on_every_path():
    with pytest.raises(ow.Error, match="opset 99"):
        ow.adapter("onnx", "Relu", opset=99)
    with pytest.raises(ow.Error, match="opset 99"):
        onnx_backend.run_node(helper.make_node("Relu", ["x"], ["y"]), [ROW], opset_version=99)
    gelu = helper.make_node("Gelu", ["x"], ["y"], domain="com.microsoft")
    assert onnx_backend.run_node(gelu, [ROW])[0].shape == ROW.shape
    with pytest.raises(ow.Error, match="opset 2"):
        onnx_backend.run_node(gelu, [ROW], opset_version=2)


def sample():
    return build("a = LeakyRelu<alpha=0.5>(x); y = Add(a, w)", {"x": [2]}, w=normal(2))


@pytest.mark.parametrize(
    "part",
    [
        lambda model: model,
        lambda model: model.opset_import[0],
        lambda model: model.graph,
        lambda model: model.graph.node[0],
        lambda model: model.graph.node[0].attribute[0],
        lambda model: model.graph.initializer[0],
        lambda model: model.graph.input[0],
        lambda model: model.graph.input[0].type.tensor_type.shape.dim[0],
    ],
)
def test_an_unknown_field(part, tmp_path):
    model = sample()
    part(model).MergeFromString(UNKNOWN_FIELD)
    with pytest.raises(ow.Error, match=f"unknown field 111 in its {part(model).DESCRIPTOR.name}"):
        ow.load(save(model, tmp_path))
    assert not onnx_backend.is_compatible(model)


def test_a_field_that_only_the_installed_onnx_knows(monkeypatch):
    model, doc_string = sample(), 6
    ours = onnx_fields._MESSAGES["NodeProto"]
    monkeypatch.setitem(
        onnx_fields._MESSAGES, "NodeProto", ours._replace(numbers=ours.numbers - {doc_string})
    )
    monkeypatch.setattr(onnx_fields, "_difference", onnx_fields._difference.__wrapped__)
    assert onnx_backend.is_compatible(model)
    model.graph.node[0].doc_string = "new"
    assert not onnx_backend.is_compatible(model)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda model: setattr(model, "ir_version", NEWEST_IR + 1), "IR version"),
        (lambda model: model.opset_import.add(domain="ai.onnx", version=9), "two opsets"),
        (lambda model: model.functions.add(name="Add"), "defines Add as a function"),
        (lambda model: setattr(model.graph.node[1], "overload", "mine"), "defines Add as a function"),
        (lambda model: setattr(model.graph.node[0].attribute[0], "ref_attr_name", "a"), "ref_attr_name"),
        (lambda model: model.graph.node[0].attribute.append(helper.make_attribute("alpha", 1.0)), "twice"),
        (lambda model: setattr(model.graph.initializer[0].segment, "begin", 2), "segments"),
        (lambda model: model.graph.initializer[0].MergeFromString(b"\x70\x02"), "unknown field 14"),
    ],
)
def test_a_field_that_changes_the_meaning(change, message, tmp_path):
    change(model := sample())
    with pytest.raises(ow.Error, match=message):
        ow.load(save(model, tmp_path))


def test_an_unknown_key_of_external_data(tmp_path):
    model = sample()
    model.graph.initializer[0].data_location = TensorProto.EXTERNAL
    model.graph.initializer[0].external_data.add(key="compression", value="zip")
    with pytest.raises(ow.Error, match="compression"):
        ow.load(save(model, tmp_path))


@pytest.mark.parametrize("code", "bhiqBHIQefd?")
@pytest.mark.parametrize("raw", [False, True])
def test_every_form_of_a_tensor_keeps_its_values(code, raw):
    dtype = np.dtype(code)
    limits = None if code == "?" else np.finfo(dtype) if dtype.kind == "f" else np.iinfo(dtype)
    values = np.array([0, 1] if limits is None else [limits.min, 1, limits.max - 1], dtype)
    kind = helper.np_dtype_to_tensor_dtype(dtype)
    model = build("y = Identity(w)", {})
    model.graph.initializer.append(
        helper.make_tensor("w", kind, values.shape, values.tobytes() if raw else values, raw)
    )
    np.testing.assert_array_equal(onnx_backend.run_model(model, [])[0], values, strict=True)


def test_a_large_integer_exponent_keeps_the_sign_of_a_power():
    x = np.float32([-1, 1])
    assert_as_onnx_runtime(build("y = Pow(x, odd)", {"x": x}, odd=np.int64(2**24 + 1)), x)


def test_a_direct_call_may_give_more_than_its_opset_allows():
    integers = np.int32([1, 2**31 - 1])
    assert ow.adapter("onnx", "Clip", opset=9)(integers, min=3).tolist() == [3, 2**31 - 1]
    assert ow.adapter("onnx", "Dropout", opset=9)(np.float32([2]), 0.5, False, seed=1).tolist() == [2]
