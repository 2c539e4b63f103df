"""TFLite's branches, loops, composites and less usual tensors, against LiteRT."""

import pickle

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

import opwright as ow
from tests.support.onnx_builder import normal
from tests.support.tflite_builder import Tensor, build, fed, feeds, file_of, run_litert


def assert_agrees(content, *input_lists):
    model = ow.load(content)
    for each in (model, pickle.loads(pickle.dumps(model))):
        for inputs in input_lists:
            wanted = run_litert(content, inputs, optimized=True)
            for found, one in zip(each.run(feeds(inputs)).values(), wanted, strict=True):
                np.testing.assert_allclose(found, one, 1e-5, 1e-5, strict=True)


def unary(op):
    return {"x": fed(3), "y": fed(3)}, "x", "y", [(op, "x", "y")]


def branching(then_index, else_index):
    tensors = {"in0": fed(1, dtype=bool), "in1": fed(3), "out": fed(3)}
    return tensors, "in0 in1", "out", [("IF", "in0 in1", "out", schema.IfOptionsT(then_index, else_index))]


def test_branches():
    inputs = [[Tensor(np.array([flag]), "fed"), Tensor(normal(3), "fed")] for flag in (True, False, True)]
    assert_agrees(file_of(branching(1, 2), unary("NEG"), unary("EXP")), *inputs)


def test_a_loop_whose_turns_an_input_counts():
    state, count = {"i": fed(dtype=np.int32), "x": fed(3)}, fed(dtype=np.int32)
    main = {"in0": count, "in1": fed(3), "n": count, "y": fed(3)}
    limit = {**state, "most": Tensor(np.array(4, np.int32)), "goes_on": fed(dtype=bool)}
    step = {**state, "one": Tensor(np.array(1, np.int32)), "w": Tensor(normal(3)), "j": count, "z": fed(3)}
    content = file_of(
        (main, "in0 in1", "n y", [("WHILE", "in0 in1", "n y", schema.WhileOptionsT(1, 2))]),
        (limit, "i x", "goes_on", [("LESS", "i most", "goes_on")]),
        (
            step,
            "i x",
            "j z",
            [("ADD", "i one", "j", schema.AddOptionsT()), ("MUL", "x w", "z", schema.MulOptionsT())],
        ),
    )
    starts = (Tensor(np.array(start, np.int32), "fed") for start in (0, 3, 9))
    assert_agrees(content, *([start, Tensor(normal(3, seed=1), "fed")] for start in starts))


def test_a_composite_runs_its_decomposition():
    options = schema.StableHLOCompositeOptionsT(name="my.exp", decompositionSubgraphIndex=1)
    main = {"in0": fed(3), "out": fed(3)}, "in0", "out", [("STABLEHLO_COMPOSITE", "in0", "out", options)]
    x = normal(3)
    np.testing.assert_allclose(ow.load(file_of(main, unary("EXP"))).run(x)["out"], np.exp(x), 1e-6)


@pytest.mark.parametrize(("index", "cause"), [(0, "calls itself"), (7, "subgraph 7")])
def test_a_branch_that_cannot_be_read(index, cause):
    with pytest.raises(ow.Error, match=cause):
        ow.load(file_of(branching(1, index), unary("NEG")))


def test_a_branch_that_takes_another_type():
    other = {"x": fed(3, dtype=np.int32), "y": fed(3)}, "x", "y", [("CAST", "x", "y")]
    with pytest.raises(ow.Error, match="another type"):
        ow.load(file_of(branching(1, 2), unary("NEG"), other))


def sparse_file(columns):
    """Two rows of 1 x 2 blocks, with two blocks in the first row and one in the second."""

    def edit(model):
        kind, dense = schema.SparseIndexVector.Uint8Vector, schema.DimensionMetadataT(denseSize=2)
        bounds, indices = schema.Uint8VectorT([0, 2, 3]), schema.Uint8VectorT(columns)
        blocks = schema.DimensionMetadataT(schema.DimensionType.SPARSE_CSR, 0, kind, bounds, kind, indices)
        weights = model.subgraphs[0].tensors[0]
        weights.shape, weights.sparsity = (
            [2, 6],
            schema.SparsityParametersT([0, 1, 2], [1], [dense, blocks, dense]),
        )

    return build("DENSIFY", [Tensor(np.float32([1, 2, 3, 4, 5, 6]))], [fed(2, 6)], edit=edit)


def test_sparse_weights():
    found = ow.load(sparse_file([0, 2, 1])).run({})["out0"]
    np.testing.assert_array_equal(found, [[1, 2, 0, 0, 3, 4], [0, 0, 5, 6, 0, 0]])
    with pytest.raises(ow.Error, match="does not fit its shape"):
        ow.load(sparse_file([0, 3, 1]))


@pytest.mark.parametrize("scales", [(0.5,), (0.5, 0.25, 2.0)])
def test_a_table_of_bytes_gives_floats(scales):
    table = Tensor(np.int8([[1, -2], [3, 4], [-5, 6]]), scale=scales, zero_point=(0,) * len(scales))
    inputs = [Tensor(np.int32([2, 0, 2, 1]), "fed"), table]
    assert_agrees(build("EMBEDDING_LOOKUP", inputs, [fed(4, 2)]), inputs)


@pytest.mark.parametrize(("padding", "shape"), [(1, (6, 12)), (2, (6, 13))])
def test_the_transposed_convolution_of_mediapipe(padding, shape):
    def edit(model):
        model.subgraphs[0].operators[0].customOptions = list(np.int32([padding, 3, 2]).tobytes())

    inputs = [Tensor(normal(1, 3, 4, 2), "fed"), Tensor(normal(5, 2, 4, 2)), Tensor(normal(5))]
    content = build("custom:Convolution2DTransposeBias", inputs, [fed(1, *shape, 5)], options={}, edit=edit)
    peer = Interpreter(model_content=content)
    peer.allocate_tensors()
    peer.set_tensor(0, inputs[0].data)
    peer.invoke()
    np.testing.assert_allclose(ow.load(content).run(inputs[0].data)["out0"], peer.get_tensor(3), 1e-5, 1e-5)


@pytest.mark.parametrize(
    ("op", "inputs", "output", "table", "options"),
    [
        ("GATHER", [Tensor(normal(3, 4), "fed"), Tensor(np.int16([2, 0]))], fed(2, 4), "Gather", {}),
        (
            "FULLY_CONNECTED",
            [Tensor(normal(2, 8), "fed"), Tensor(normal(4, 8)), Tensor(normal(1, 4))],
            fed(2, 4),
            "FullyConnected",
            {},
        ),
        (
            "PAD",
            [Tensor(normal(3), "fed"), Tensor(np.int32([[1, 1]]), "constant", (0.5,), (0,))],
            fed(5),
            None,
            {},
        ),
        (
            "ARG_MAX",
            [Tensor(normal(3, 4), "fed"), Tensor(np.array(1, np.int32))],
            Tensor(np.zeros(3, np.int32), "fed", (0.5,), (0,)),
            "ArgMax",
            {"output_type": "INT32"},
        ),
    ],
)
def test_unusual_indices_and_biases(op, inputs, output, table, options):
    assert_agrees(build(op, inputs, [output], table, options), inputs)
