"""Every opset. ONNX's cases use the newest, so they are rewritten here for the older ones, back to 7."""

import numpy as np
import onnx
import pytest
from onnx import helper
from onnxruntime.capi.onnxruntime_pybind11_state import Fail
from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NoKernel

import opwright as ow
from opwright import onnx_backend
from opwright_runtime._adapters.lookup import entries
from opwright_runtime._adapters.opsets import NEWEST_OPSETS
from opwright_runtime._ir.signature import REQUIRED
from tests.support.onnx_builder import run_onnx_runtime
from tests.support.onnx_cases import REQUIRED_OPS, arrays, assert_agree, is_plain, node_cases

OPSETS = range(1, NEWEST_OPSETS[""] + 1)
FIRST_OF_PEER = 7  # ONNX Runtime has few kernels before it
OUR_OPS = {name for name in entries("opwright", "onnx") if ":" not in name} - {
    "SimplifiedLayerNormalization"
}  # ONNX Runtime's own
# Values that ONNX has, but for which there is no dtype here.
REFUSED_ATTRS = {"Constant": {"sparse_value", "value_string", "value_strings"}}
# The attr that an input was, where its name differs.
FORMER_ATTRS = {"K": "k", "constant_value": "value"}
# What ONNX Runtime says of the forms that it does not compute.
DECLINED = {
    "Clip": "min_ <= max_ was false",
    "ConvInteger": "Non per-tensor quantization is not supported",
    "Mod": "fmod attribute must be true for floating point types",
}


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


def our_default(entry, attr):
    attrs = ow.registry[entry.op].signature.attrs
    ours = {each.name: each.default for each in attrs if each.default is not REQUIRED}
    return entry.defaults.get(attr, ours.get(entry.attrs[attr]))


def test_every_default_is_the_schemas():
    wrong = set()
    for name in OUR_OPS:
        for opset, schema in schemas(name):
            for entry in entries("opwright", "onnx")[name]:
                # `only` allows just those values that mean the same as the default.
                attrs = schema.attributes.keys() & entry.attrs.keys() - entry.only.keys()
                for attr in attrs if entry.covers(name, opset) else ():
                    wanted = helper.get_attribute_value(schema.attributes[attr].default_value)
                    if wanted is not None and not is_same(
                        our_default(entry, attr), wanted, entry.values.get(attr, {})
                    ):
                        wrong.add((name, schema.since_version, attr, str(our_default(entry, attr)), wanted))
    assert not wrong


def is_same(ours, wanted, renamed):
    if isinstance(wanted, list):  # an activation for each direction
        return ours is None and set(wanted) == {b"Tanh"}
    wanted = wanted.decode() if isinstance(wanted, bytes) else wanted
    wanted = "forward" if wanted == "foward" else wanted  # a slip in the first schema of GRU
    wanted, ours = renamed.get(wanted, wanted), renamed.get(ours, ours)
    if ours is None:  # the entry's code takes an absent attr as false
        return wanted in (None, 0, "none")
    return ours == wanted if isinstance(wanted, str) else np.float32(ours).item() == wanted


def form(schema):
    defaults = {name: attr.default_value.SerializeToString() for name, attr in schema.attributes.items()}
    return [item.name for item in schema.inputs], len(schema.outputs), defaults


def older_opsets(name):
    """The last opset of each earlier form of the op, and the first of all."""
    found = [(opset, schema) for opset, schema in schemas(name) if opset >= FIRST_OF_PEER]
    changes = [opset for (opset, old), (_, new) in zip(found, found[1:]) if form(old) != form(new)]
    return sorted({found[0][0], *changes})


def backdated(case, opset):
    """The case's node at an older opset, with every input but the first as a weight, and that first input."""
    graph = case.model.graph
    node = graph.node[0]
    old, new = (onnx.defs.get_schema(node.op_type, n) for n in (opset, case.model.opset_import[0].version))
    values = dict(zip((value.name for value in graph.input), arrays(case.data_sets[0][0])))
    attrs = {attr.name: helper.get_attribute_value(attr) for attr in node.attribute}
    for attr in node.attribute:  # a newer attr says nothing while it has its default
        default = new.attributes[attr.name].default_value
        if attr.name not in old.attributes and attrs[attr.name] == helper.get_attribute_value(default):
            del attrs[attr.name]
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
    names = list(dict.fromkeys(name for name in inputs if name))
    feeds = {name: values[name] for name in names[:1]}
    older = helper.make_node(node.op_type, inputs, node.output)
    for attr, value in attrs.items():
        kind = onnx.AttributeProto.INTS if value == [] else None
        older.attribute.append(helper.make_attribute(attr, value, attr_type=kind))
    made = helper.make_graph(
        [older],
        "backdated",
        [value for value in graph.input if value.name in feeds],
        [helper.make_empty_tensor_value_info(name) for name in node.output if name],
        [onnx.numpy_helper.from_array(np.asarray(values[name]), name) for name in names[1:]],
    )
    return helper.make_model(made, opset_imports=[helper.make_opsetid("", opset)], ir_version=8), feeds


def is_expressed(model, opset):
    """Whether the opset has the node's attrs, inputs and dtypes, and takes its shapes."""
    node = model.graph.node[0]
    if opset < 19 and any(attr.s == b"wrap" for attr in node.attribute):
        return False  # ONNX Runtime takes this mode before ONNX had it
    context = onnx.checker.C.CheckerContext()
    context.ir_version, context.opset_imports = model.ir_version, {"": opset}
    try:
        onnx.checker.check_node(node, context)
        onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return True


def peer_runs(name, opset):
    """Each case of the op that this opset can express and ONNX Runtime has a kernel for, with its results."""
    for case in node_cases():
        if [node.op_type for node in case.model.graph.node] != [name] or not is_plain(case):
            continue
        model, feeds = backdated(case, opset)
        if is_expressed(model, opset):
            try:
                expected = run_onnx_runtime(model, feeds)
            except NoKernel:
                continue
            except Fail as error:
                if name in DECLINED and DECLINED[name] in str(error):
                    continue
                raise
            yield case, model, feeds, list(expected.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "opset"), [(name, n) for name in sorted(REQUIRED_OPS) for n in older_opsets(name)]
)
def test_older_opset_agrees_with_onnx_runtime(name, opset):
    runs = list(peer_runs(name, opset))
    assert runs
    for case, model, feeds, expected in runs:
        try:
            assert_agree(onnx_backend.run_model(model, feeds), expected, case.rtol, max(case.atol, 1e-5))
        except (AssertionError, ow.Error) as error:
            error.add_note(case.name)
            raise
