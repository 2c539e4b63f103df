"""ONNX's integers of 4 and 2 bits, and tables that are quantised in blocks."""

import re

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

import opwright as ow
from tests.support.onnx_builder import build, normal, run_onnx_runtime, save
from tests.support.onnx_cases import arrays, node_cases

NARROW = ["int4", "uint4", "int2", "uint2"]
CASES = [
    case
    for case in node_cases()
    if re.search(r"int[24]($|_)", case.name, re.IGNORECASE) and "_expanded" not in case.name
]


def integers(dtype, *shape):
    limits = ml_dtypes.iinfo(kind := getattr(ml_dtypes, dtype, dtype))
    return np.random.default_rng(shape).integers(limits.min, limits.max + 1, shape).astype(kind)


def code_of(dtype):
    return getattr(onnx.TensorProto, dtype.upper())


def run(proto, inputs):
    return ow.load(proto.SerializeToString()).run(inputs)


def assert_agrees(proto, inputs):
    found = run(proto, inputs)
    for name, wanted in run_onnx_runtime(proto, inputs).items():
        np.testing.assert_allclose(found[name], wanted, 1e-5, 1e-5, strict=True)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_node_cases_with_their_inputs_as_weights(case):
    [node], [(inputs, outputs)] = case.model.graph.node, case.data_sets
    given, [wanted] = dict(zip(node.input, arrays(inputs))), arrays(outputs)
    opset = case.model.opset_import[0].version
    proto = build(f"wide = Cast<to=1>({node.output[0]})", {}, "wide", opset, **given)
    proto.graph.node.append(node)
    found, x = run(proto, {})["wide"], given[node.input[0]]
    if "Cast" in node.op_type and wanted.dtype.name in NARROW:
        limits = ml_dtypes.iinfo(wanted.dtype)  # outside them, ONNX leaves the result undefined
        wanted = np.where(x < limits.min, limits.min, np.where(x > limits.max, limits.max, np.int8(wanted)))
    np.testing.assert_array_equal(found, wanted.astype(np.float32), strict=True)


@pytest.mark.parametrize("dtype", NARROW)
@pytest.mark.parametrize(
    ("attrs", "shape"), [("axis=0,block_size=16", (3, 5)), ("axis=1", (5,)), ("axis=1", ())]
)
def test_weights(dtype, attrs, shape):
    weights = {"w": integers(dtype, 39, 5), "s": normal(*shape), "z": integers(dtype, *shape)}
    inputs = {"x": normal(2, 39)}
    text = f"v = DequantizeLinear<{attrs}>(w, s, z); y = MatMul(x, v)"
    assert_agrees(build(text, inputs, opset=25, **weights), inputs)


@pytest.mark.parametrize("dtype", NARROW)
@pytest.mark.parametrize("source", ["weight", "moved constant", "attr"])
def test_quantising_saturates(dtype, source):
    inputs, scales, points = {"x": normal(3, 7) * 9}, abs(normal(3, 2)) + 0.1, integers(dtype, 3, 2)
    attr, point = (f",output_dtype={code_of(dtype)}", "") if source == "attr" else ("", ", z")
    text = f"q = QuantizeLinear<block_size=4{attr}>(x, s{point})"
    text += f"; y = DequantizeLinear<block_size=4>(q, s{point})"
    proto = build(text, inputs, opset=25, s=scales, **{"z": points} if source == "weight" else {})
    proto.graph.value_info.append(helper.make_tensor_value_info("q", code_of(dtype), (3, 7)))
    if source == "moved constant":  # and after the nodes that read it
        value = numpy_helper.from_array(points.T.copy())
        proto.graph.node.append(helper.make_node("Transpose", ["c"], ["z"]))
        proto.graph.node.append(helper.make_node("Constant", [], ["c"], value=value))
    step, zero = (np.repeat(np.float32(each), 4, 1)[:, :7] for each in (scales, points))
    zero, limits = zero * (source != "attr"), ml_dtypes.iinfo(points.dtype)
    wanted = (np.clip(np.rint(inputs["x"] / step) + zero, limits.min, limits.max) - zero) * step
    np.testing.assert_array_equal(run(proto, inputs)["y"], wanted)


@pytest.mark.parametrize("dtype", NARROW)
def test_integers_wrap(dtype):
    inputs = {"x": np.arange(-300, 300, dtype=np.int32)}
    assert_agrees(build(f"q = Cast<to={code_of(dtype)}>(x); y = Cast<to=6>(q)", inputs, opset=25), inputs)


def test_a_loop_quantises_with_an_outer_zero_point():
    body = """b (int64 i, bool c, float[9] a) => (bool c, float[9] d) {
        e = Add(a, a) q = QuantizeLinear(e, s, z) d = DequantizeLinear(q, s, z) }""".replace("\n", "")
    inputs = {"x": normal(9)}
    weights = {"n": np.int64(3), "t": np.array(True), "s": 0.5, "z": np.array(1, ml_dtypes.int4)}
    assert_agrees(build(f"y = Loop<body={body}>(n, t, x)", inputs, opset=21, **weights), inputs)


def widening(w):
    return build("y = Cast<to=3>(w)", {}, opset=21, w=w)


def test_each_way_to_store_them(tmp_path):
    w = integers("int4", 3, 3)
    listed, external = widening(w), widening(w)
    listed.graph.initializer[0].int32_data.extend(listed.graph.initializer[0].raw_data)
    listed.graph.initializer[0].ClearField("raw_data")
    listed.graph.input.append(helper.make_tensor_value_info("w", code_of("int4"), (3, 3)))
    onnx.save(external, tmp_path / "a.onnx", save_as_external_data=True, size_threshold=0)
    assert external.graph.initializer[0].external_data
    for path in (save(listed, tmp_path), tmp_path / "a.onnx"):
        np.testing.assert_array_equal(ow.load(path).run({})["y"], np.int8(w), strict=True)


@pytest.mark.parametrize("dims", [(8,), (11,), (2**40, 2**40), (-9,), (0,)])
def test_a_corrupt_size(dims):
    proto = widening(integers("uint4", 9))
    proto.graph.initializer[0].dims[:] = dims
    with pytest.raises(ow.Error, match="tensor `w` declares shape"):
        run(proto, {})


@pytest.mark.parametrize(
    ("text", "inputs", "message"),
    [
        ("y = Transpose(w)", {}, "int4 is not supported for a model's input or output"),
        ("y = Cast<to=1>(x)", {"x": integers("int4", 2)}, "int4 is not supported for a model's input"),
        ("v = Add(w, w); y = Cast<to=1>(v)", {}, "Add .*int4 is not supported here"),
        ("q = QuantizeLinear<output_dtype=3>(s, s, w); y = Cast<to=1>(q)", {}, "output_dtype"),
    ],
)
def test_what_bytes_cannot_stand_for(text, inputs, message):
    with pytest.raises(ow.Error, match=message):
        run(build(text, inputs, opset=21, w=integers("int4", 1), s=1.0), inputs)


def gathering(indices, data, scales, points, **attrs):
    listed = ",".join(f"{name}={value}" for name, value in ({"block_size": 16} | attrs).items())
    weights = {"w": data, "s": scales} | ({} if points is None else {"z": points})
    text = f"y = com.microsoft.GatherBlockQuantized<{listed}>(w, at, s{', z' * (points is not None)})"
    return build(text, {"at": indices}, opset=21, **weights), {"at": indices}


INDICES = [np.int64([[0, 19, -1], [-20, 17, 3]]), np.int32([5, 20, -21, 18]), np.array(17)]


@pytest.mark.parametrize("indices", INDICES, ids=["matrix", "outside", "scalar"])
@pytest.mark.parametrize(("dtype", "has_points"), [("int4", True), ("uint4", False)])
@pytest.mark.parametrize(("axis", "block_axis"), [(0, 2), (1, 1), (-1, 0), (0, 0)])
def test_gathering_from_4_bits(axis, block_axis, dtype, has_points, indices):
    blocks = [20, 21, 22]
    blocks[block_axis] = 2
    table = integers(dtype, 20, 21, 22), normal(*blocks), integers(dtype, *blocks) if has_points else None
    assert_agrees(*gathering(indices, *table, gather_axis=axis, quantize_axis=block_axis))


@pytest.mark.parametrize("has_points", [False, True])
@pytest.mark.parametrize(
    ("bits", "dtype"), [(2, np.float32), (4, np.float32), (4, np.float16), (8, np.float32)]
)
def test_gathering_from_packed_bytes(bits, dtype, has_points):
    points = integers("uint8", 20, -(-3 * bits // 8)) if has_points else None
    table = integers("uint8", 20, 48 * bits // 8), normal(20, 3).astype(dtype), points
    assert_agrees(*gathering(INDICES[0], *table, bits=bits))


@pytest.mark.parametrize(
    ("scales", "points", "attrs", "message"),
    [
        ((19, 3), None, {}, "scales"),
        ((20, 3), (20, 3), {}, "zero_points"),
        ((20, 3), None, {"block_size": 0}, "block_size"),
        ((20, 3), None, {"gather_axis": 2}, "axis"),
        ((2, 48), None, {"quantize_axis": 0}, "quantize_axis"),
    ],
)
def test_a_table_that_does_not_fit(scales, points, attrs, message):
    table = integers("uint8", 20, 24), normal(*scales), points and integers("uint8", *points)
    with pytest.raises(ow.Error, match=message):
        run(*gathering(INDICES[0], *table, **attrs))


def test_any_number_of_tokens_shares_a_plan(plans):
    proto, _ = gathering(INDICES[0], integers("uint8", 20, 24), normal(20, 3), None)
    proto.graph.input[0].type.tensor_type.shape.dim[1].dim_param = "tokens"
    model = ow.load(proto.SerializeToString())
    for tokens in (20, 21, 90):
        inputs = {"at": np.arange(2 * tokens).reshape(2, -1) % 20}
        np.testing.assert_array_equal(model.run(inputs)["y"], run_onnx_runtime(proto, inputs)["y"])
    assert len(plans) == 1
