"""Every opset from 7 on. ONNX's cases use the newest, so they are rewritten for the older ones here."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import helper

import opwright as ow
from opwright import onnx_backend
from opwright_runtime._adapters.lookup import entries
from tests.support.onnx_cases import REQUIRED_OPS, arrays, assert_agree, is_plain, node_cases

OPSETS = range(7, onnx.defs.onnx_opset_version() + 1)
OUR_OPS = {name for name in entries("opwright", "onnx") if ":" not in name}
# Values that ONNX has, but for which there is no dtype here.
REFUSED_ATTRS = {"Constant": {"sparse_value", "value_string", "value_strings"}}
# The attr that an input was, where its name differs.
FORMER_ATTRS = {"K": "k", "constant_value": "value"}


def schemas(name):
    for opset in OPSETS:
        if onnx.defs.has(name, opset):
            yield opset, onnx.defs.get_schema(name, opset)


@pytest.mark.parametrize("name", sorted(REQUIRED_OPS | OUR_OPS))
def test_every_opset_and_attr_is_known(name):
    found = list(schemas(name))
    assert found
    for opset, schema in found:
        unknown = set(schema.attributes) - ow.adapter("onnx", name, opset=opset).accepts
        assert unknown <= REFUSED_ATTRS.get(name, set()), f"opset {opset}"


def form(schema):
    defaults = {name: attr.default_value.SerializeToString() for name, attr in schema.attributes.items()}
    return [item.name for item in schema.inputs], len(schema.outputs), defaults


def older_opsets(name):
    """The last opset of each earlier form of the op, and the first of all."""
    found = list(schemas(name))
    changes = [opset for (opset, old), (_, new) in zip(found, found[1:]) if form(old) != form(new)]
    return sorted({found[0][0], *changes})


def backdated(case, opset):
    """The case's node at an older opset, with every input but the first as a weight, and that first input."""
    graph = case.model.graph
    node = graph.node[0]
    old, new = (onnx.defs.get_schema(node.op_type, n) for n in (opset, case.model.opset_import[0].version))
    values = dict(zip((value.name for value in graph.input), arrays(case.data_sets[0][0])))
    attrs = {attr.name: helper.get_attribute_value(attr) for attr in node.attribute}
    given = dict(zip((item.name for item in new.inputs), node.input))
    inputs = list(node.input)
    if len(old.inputs) < len(new.inputs):
        inputs = [given.pop(item.name, "") for item in old.inputs]
        for name, tensor in given.items():
            if tensor:
                attr = FORMER_ATTRS.get(name, name)
                value = values[tensor].ravel().tolist()
                is_list = attr in old.attributes and old.attributes[attr].type.name.endswith("S")
                attrs[attr] = value if is_list else value[0]
    if attrs.get("mode") == b"wrap" and opset < 19:
        raise ValueError("ONNX Runtime takes this mode before ONNX had it")
    first, *weights = dict.fromkeys(name for name in inputs if name)
    made = helper.make_graph(
        [helper.make_node(node.op_type, inputs, node.output, **attrs)],
        "backdated",
        [value for value in graph.input if value.name == first],
        [helper.make_empty_tensor_value_info(name) for name in node.output if name],
        [onnx.numpy_helper.from_array(np.asarray(values[name]), name) for name in weights],
    )
    return helper.make_model(made, opset_imports=[helper.make_opsetid("", opset)], ir_version=8), {
        first: values[first]
    }


def peer_runs(name, opset):
    """Each case of the op that ONNX Runtime takes at this opset, with its results there."""
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    for case in node_cases():
        if [node.op_type for node in case.model.graph.node] == [name] and is_plain(case):
            try:
                model, feeds = backdated(case, opset)
                expected = onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)
            except Exception:  # the case uses what this opset does not have yet
                continue
            yield case, model, feeds, expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "opset"), [(name, n) for name in sorted(REQUIRED_OPS) for n in older_opsets(name)]
)
def test_older_opset_agrees_with_onnx_runtime(name, opset):
    runs = list(peer_runs(name, opset))
    if not runs:
        pytest.skip("ONNX Runtime takes none of the op's cases at this opset")
    for case, model, feeds, expected in runs:
        try:
            assert_agree(onnx_backend.run_model(model, feeds), expected, case.rtol, max(case.atol, 1e-5))
        except (AssertionError, ow.Error) as error:
            error.add_note(case.name)
            raise
