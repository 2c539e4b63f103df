"""MediaPipe's custom ops. LiteRT's delegate runs its pools, though with places of its own kind."""

import cv2
import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

import opwright as ow
from tests.support.onnx_builder import normal
from tests.support.tflite_builder import build, fed

POOL, UNPOOL = "custom:MaxPoolingWithArgmax2D", "custom:MaxUnpooling2D"
SAME, VALID, RELU6 = 1, 2, 3


def pool_options(padding, height, width, activation=0, stride=None):
    fields = [padding, stride or width, stride or height, width, height, activation, 0, 0, 0, 0]
    return list(np.int32(fields).tobytes())


@pytest.mark.parametrize(("height", "width"), [(2, 2), (3, 2)])
def test_pooling_and_unpooling(height, width):
    x, pooled = normal(2, 6, 8, 3), fed(2, 6 // height, 8 // width, 3)

    def edit(model):
        graph, options = model.subgraphs[0], pool_options(VALID, height, width)
        model.operatorCodes.append(schema.OperatorCodeT(32, UNPOOL.removeprefix("custom:"), builtinCode=32))
        graph.operators = [
            schema.OperatorT(0, [0], [1, 2], customOptions=options),
            schema.OperatorT(1, [1, 2], [3], customOptions=options),
        ]
        graph.outputs = [1, 3]

    content = build(POOL, [fed(*x.shape)], [pooled, pooled, fed(*x.shape)], options={}, edit=edit)
    peer = Interpreter(model_content=content)
    peer.allocate_tensors()
    peer.set_tensor(0, x)
    peer.invoke()
    found = ow.load(content).run(x)
    np.testing.assert_array_equal(found["out0"], peer.get_tensor(1), strict=True)
    np.testing.assert_array_equal(found["out2"], peer.get_tensor(3), strict=True)


def test_a_place_counts_the_padding_and_is_a_tenth_too_large():
    x = np.float32([9, 1, -2, 3]).reshape(1, 1, 4, 1)
    y, places = ow.adapter("tflite", POOL)(
        x, outputs=2, custom_options=pool_options(SAME, 1, 3, RELU6, stride=1)
    )
    assert y.ravel().tolist() == [6, 6, 3, 3]
    np.testing.assert_array_equal(places.ravel(), np.float32([1.1, 0.1, 2.1, 1.1]))


@pytest.mark.parametrize(
    ("options", "place", "message"),
    [
        (pool_options(SAME, 2, 2)[:20], 0, "custom_options"),
        (pool_options(0, 2, 2), 0, "custom_options"),
        (pool_options(SAME, 2, 2, stride=1), 0, "custom_options"),
        (pool_options(SAME, -2, 2), 0, "height"),
        (pool_options(SAME, 2, 2), 4.1, "4"),
    ],
)
def test_a_faulty_unpooling(options, place, message):
    x = np.ones((1, 2, 2, 1), np.float32)
    with pytest.raises(ow.Error, match=message):
        ow.adapter("tflite", UNPOOL)(x, x * place, custom_options=options)


def test_resampling_at_columns_and_rows():
    """The points are multiples of 1/32, to which OpenCV rounds."""
    x, points = normal(2, 5, 7, 3), np.float32(np.random.default_rng(0).integers(-64, 256, (2, 5, 7, 2)) / 32)
    wanted = [cv2.remap(image, at, None, cv2.INTER_LINEAR) for image, at in zip(x, points)]
    content = build("custom:Resampler", [fed(*x.shape), fed(*points.shape)], [fed(*x.shape)], options={})
    np.testing.assert_allclose(ow.load(content).run({"in0": x, "in1": points})["out0"], wanted, atol=1e-5)


def test_a_crop_around_landmarks_and_the_way_back():
    marks = np.float32([[[9, 9, 0], [4, 2, 7], [4, 6, 8], [2, 3, 9]]])
    options = {
        "left_rotation_idx": 1,
        "right_rotation_idx": 2,
        "subset_idxs": [1, 2, 3],
        "scale_x": 1.0,
        "scale_y": 2.0,
    }
    size = {"output_width": 8, "output_height": 2}
    matrix = ow.adapter("tflite", "custom:Landmarks2TransformMatrix")(
        marks, **options, **size, target_rotation_radians=0.0
    )
    np.testing.assert_allclose(
        matrix, [[[0, -2, 0, 5], [0.5, 0, 0, 2], [0, 0, 1, 0], [0, 0, 0, 1]]], atol=1e-6
    )
    corners = np.float32([[[0, 0, 3], [8, 2, 4]]])
    back = ow.adapter("tflite", "custom:TransformLandmarks")
    np.testing.assert_allclose(back(corners, matrix), [[[5, 2, 3], [1, 6, 4]]], atol=1e-5)
    np.testing.assert_allclose(back(corners[..., :2], matrix), [[[5, 2], [1, 6]]], atol=1e-5)


def test_warping_gives_zeros_beyond_the_outer_centres():
    x, matrix = normal(1, 5, 7, 3), np.eye(4, dtype=np.float32)[None]
    matrix[0, :2] = [[0.75, -0.5, 0, 1.0625], [0.25, 1.25, 0, -0.5625]]
    y = ow.adapter("tflite", "custom:TransformTensorBilinear")(x, matrix, output_height=4, output_width=9)
    rows, columns = np.indices((4, 9)) + 0.5
    places = np.float32(np.stack([columns, rows], -1) @ matrix[0, :2, :2].T + matrix[0, :2, 3] - 0.5)
    is_inside = ((places >= 0) & (places <= [6, 4])).all(-1, keepdims=True)
    assert 0 < is_inside.mean() < 1
    np.testing.assert_allclose(y[0], cv2.remap(x[0], places, None, cv2.INTER_LINEAR) * is_inside, atol=1e-5)
