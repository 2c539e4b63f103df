"""Each field of a TFLite file is read as LiteRT reads it, or refused by name."""

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema

import opwright as ow
from opwright_runtime._models.readers import read
from tests.support.tflite_builder import Tensor, build

X = Tensor(np.float32([[1, 2]]), "fed")
W = Tensor(np.int8([[3, 4]]), "constant", (0.5,), (0,))
APPENDED_AT = 4096


def dense(tmp_path, edit=None, appended=b""):
    content = build("FULLY_CONNECTED", [X, W], [X], "FullyConnected", edit=edit)
    (tmp_path / "m.tflite").write_bytes(content.ljust(APPENDED_AT, b"\0") + appended)
    return tmp_path / "m.tflite"


def part(model, name):
    graph = model.subgraphs[0]
    node, weights = graph.operators[0], graph.tensors[1]
    parts = {"model": model, "node": node, "options": node.builtinOptions, "weights": weights}
    return (parts | {"quantization": weights.quantization, "buffer": model.buffers[1]})[name]


def setting(name, **fields):
    def edit(model):
        for field, value in fields.items():
            assert hasattr(part(model, name), field)
            setattr(part(model, name), field, value)

    return edit


def holding(name, field, union, kind, **fields):
    table = getattr(schema, f"{kind}T")()
    return setting(name, **{field: table, f"{field}Type": getattr(union, kind)}, **fields)


REFUSED = {
    "version 4": setting("model", version=4),
    "external_buffer": setting("weights", externalBuffer=1),
    "variable tensors with stored values": setting("weights", isVariable=True),
    "dtype 99": setting("weights", type=99),
    "quant_spec": setting("options", quantSpec=[1]),
    "quantized_bias_type is 99": setting("options", quantizedBiasType=99),
    "weights_format is 'SHUFFLED": setting("options", weightsFormat=1),
    "AddOptions, which belong to another op": holding(
        "node", "builtinOptions", schema.BuiltinOptions, "AddOptions"
    ),
    "StablehloIotaOptions": holding(
        "node", "builtinOptions2", schema.BuiltinOptions2, "StablehloIotaOptions"
    ),
    **{
        kind: holding("quantization", "details", schema.QuantizationDetails, kind)
        for kind in ("CustomQuantization", "BlockwiseQuantization", "MultiAxisQuantization")
    },
}


@pytest.mark.parametrize("message", REFUSED)
def test_fields_that_we_cannot_honour_are_refused(message, tmp_path):
    with pytest.raises(ow.Error, match=message):
        ow.load(dense(tmp_path, REFUSED[message]))


@pytest.mark.parametrize(
    "kind",
    [
        "Model",
        "SubGraph",
        "Buffer",
        "Tensor",
        "QuantizationParameters",
        "OperatorCode",
        "Operator",
        "FullyConnectedOptions",
    ],
)
def test_a_field_from_a_later_schema_is_refused(kind, tmp_path, monkeypatch):
    def start_with_another_field(builder):
        builder.StartObject(21)
        builder.PrependInt32Slot(20, 1, 0)

    monkeypatch.setattr(schema, f"{kind}Start", start_with_another_field)
    with pytest.raises(ow.Error, match=f"field 20 of {kind} is not supported"):
        ow.load(dense(tmp_path))


@pytest.mark.parametrize(
    "edit",
    [
        setting("node", debugMetadataIndex=0, mutatingVariableInputs=[False, False], intermediates=[0]),
        setting("quantization", min=[-9.0], max=[9.0]),
        setting("weights", hasRank=True),
        setting("buffer", offset=APPENDED_AT, size=2),
    ],
)
def test_fields_that_litert_passes_over_change_nothing(edit, tmp_path):
    model = ow.load(dense(tmp_path, edit, appended=b"\x01\x01"))
    assert model.run({"in0": X.data})["out0"].tolist() == [[5.5]]


def test_weights_may_follow_the_flatbuffer(tmp_path):
    edit = setting("buffer", data=None, offset=APPENDED_AT, size=2)
    model = ow.load(dense(tmp_path, edit, appended=b"\x02\x06"))
    assert model.run({"in0": X.data})["out0"].tolist() == [[7]]


def test_custom_options_may_follow_the_flatbuffer(tmp_path):
    appended = bytearray()

    def move_options(model):
        node = part(model, "node")
        appended.extend(node.customOptions)
        node.customOptions = None
        node.largeCustomOptionsOffset, node.largeCustomOptionsSize = APPENDED_AT, len(appended)

    content = build("custom:Stretch", [X, W], [X], options={"by": 3}, edit=move_options)
    path = tmp_path / "m.tflite"
    path.write_bytes(content.ljust(APPENDED_AT, b"\0") + appended)
    assert read(path).nodes[0].attrs == {"by": 3}
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(ow.Error, match="truncated"):
        read(path)
