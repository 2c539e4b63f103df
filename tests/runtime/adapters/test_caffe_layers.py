"""Every Caffe name, as a one-layer model, against OpenCV or its definition. Select with `-k Pooling`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._adapters.lookup import entries
from opwright_runtime._models.readers import read
from tests.support.caffe_builder import run_opencv, write
from tests.support.catalogs import lite_names
from tests.support.direct import run_directly

IMAGE = (2, 4, 7, 6)
BEYOND_THE_TABLE = {"Dropout", "Split", "LRN", "ELU", "AbsVal", "PriorBox", "DetectionOutput"}


@dataclass(frozen=True)
class Layer:
    """Bottoms and blobs are arrays, or shapes to fill at random. `definition` stands in for OpenCV."""

    kind: str
    parameters: str = ""
    bottoms: tuple = (IMAGE,)
    blobs: tuple = ()
    tops: int = 1
    definition: Callable | None = None


def convolutions():
    def layer(kind, fields, *blobs):
        return Layer(kind, f"convolution_param {{ {fields} }}", blobs=blobs)

    filler = 'weight_filler { type: "xavier" } engine: CAFFE'
    yield layer("Convolution", f"num_output: 5 kernel_size: 3 pad: 1 stride: 2 {filler}", (5, 4, 3, 3), (5,))
    yield layer("Convolution", "num_output: 4 kernel_size: 3 group: 4 bias_term: false", (4, 1, 3, 3))
    yield layer("Convolution", "num_output: 6 kernel_size: 2 group: 2 dilation: 2", (6, 2, 2, 2), (6,))
    fields = "num_output: 3 kernel_h: 3 kernel_w: 2 pad_h: 2 pad_w: 0 stride_h: 2 stride_w: 1"
    yield layer("Convolution", fields, (3, 4, 3, 2), (3,))
    yield layer(
        "Convolution", "num_output: 1 kernel_size: 1 kernel_size: 3 pad: 0 pad: 1", (1, 4, 1, 3), (1,)
    )
    yield layer("Deconvolution", "num_output: 3 kernel_size: 3 stride: 2 pad: 1", (4, 3, 3, 3), (3,))
    yield layer(
        "Deconvolution", "num_output: 4 kernel_size: 4 stride: 2 group: 4 bias_term: false", (4, 1, 4, 4)
    )
    yield Layer("InnerProduct", "inner_product_param { num_output: 5 }", blobs=((5, 168), (5,)))
    yield Layer("InnerProduct", "inner_product_param { num_output: 1 }", blobs=((1, 168), (1,)))
    yield Layer(
        "InnerProduct", "inner_product_param { num_output: 3 axis: 2 bias_term: false }", blobs=((3, 42),)
    )
    yield Layer(
        "InnerProduct",
        "inner_product_param { num_output: 5 transpose: true }",
        blobs=((168, 5), (5,)),
        definition=lambda x, w, bias: x.reshape(2, -1) @ w + bias,
    )


def windows():
    for pool in ("MAX", "AVE"):
        for fields in (
            "kernel_size: 3 stride: 2",
            "kernel_size: 3 stride: 2 pad: 1",
            "kernel_h: 2 kernel_w: 3 stride_h: 2 stride_w: 1 pad_h: 0 pad_w: 1",
            "global_pooling: true",
        ):
            yield Layer("Pooling", f"pooling_param {{ pool: {pool} {fields} }}")
    for rounding in ("round_mode: FLOOR", "ceil_mode: false"):
        yield Layer(
            "Pooling",
            f"pooling_param {{ kernel_size: 2 stride: 2 {rounding} }}",
            definition=lambda x: x[:, :, :6].reshape(2, 4, 3, 2, 3, 2).max((3, 5)),
        )
    yield Layer("LRN", "lrn_param { local_size: 3 alpha: 0.5 beta: 0.6 }")
    # OpenCV's own default for alpha is not Caffe's. A window of 5 holds all of 3 channels.
    yield Layer(
        "LRN",
        bottoms=((2, 3, 4, 4),),
        definition=lambda x: x / (1 + (x * x).sum(1, keepdims=True) / 5) ** 0.75,
    )
    yield Layer(
        "LRN", "lrn_param { local_size: 3 alpha: 0.5 norm_region: WITHIN_CHANNEL }", definition=within_channel
    )
    for fields, bottoms, size, crop in (
        ("height: 9 width: 4", (IMAGE,), (9, 4), 0),
        ("zoom_factor: 2", (IMAGE,), (13, 11), 0),
        ("shrink_factor: 2", (IMAGE,), (4, 3), 0),
        ("shrink_factor: 3 zoom_factor: 2", (IMAGE,), (5, 3), 0),
        ("zoom_factor: 2 pad_beg: -1", (IMAGE,), (11, 9), 1),
        ("", (IMAGE, (1, 1, 3, 8)), (3, 8), 0),
    ):
        yield Layer("Interp", f"interp_param {{ {fields} }}", bottoms, definition=bilinear(size, crop))


def within_channel(x):
    squares = np.pad(x * x, [(0, 0), (0, 0), (1, 1), (1, 1)])
    sums = np.lib.stride_tricks.sliding_window_view(squares, (3, 3), (2, 3)).sum((-2, -1))
    return x / (1 + 0.5 / 9 * sums) ** 0.75


def bilinear(size, crop):
    def resized(x, *_):
        x = x[:, :, crop:, crop:]
        for axis, length in zip((2, 3), size):
            places = np.linspace(0, x.shape[axis] - 1, length)
            x = np.apply_along_axis(lambda row, at=places: np.interp(at, range(len(row)), row), axis, x)
        return x

    return resized


def elementwise():
    for kind in ("ReLU", "Sigmoid", "TanH", "AbsVal", "ELU", "Exp", "Power", "Softmax"):
        yield Layer(kind)
    yield Layer("ReLU", "relu_param { negative_slope: 0.1 }")
    yield Layer(
        "ReLU6", definition=lambda x: np.clip(x, 0, 6), bottoms=(np.linspace(-3, 9, 24).reshape(2, 12),)
    )
    yield Layer("ELU", "elu_param { alpha: 0.5 }")
    yield Layer("Exp", "exp_param { base: 2 scale: 0.5 shift: 1 }")
    yield Layer("Power", "power_param { power: 1.5 scale: 0.5 shift: 2 }")
    yield Layer("Power", "power_param { power: 2 }")
    yield Layer("Softmax", "softmax_param { axis: 2 }")
    yield Layer("Dropout", "dropout_param { dropout_ratio: 0.3 }", definition=lambda x: x)
    yield Layer("PReLU", blobs=((4,),))
    yield Layer("PReLU", bottoms=((3, 5),), blobs=((5,),))
    yield Layer("PReLU", "prelu_param { channel_shared: true }", blobs=((1,),))
    yield Layer("Eltwise", bottoms=(IMAGE, IMAGE))
    for fields in ("operation: PROD", "operation: MAX", "operation: SUM coeff: 1 coeff: -2 coeff: 0.5"):
        yield Layer("Eltwise", f"eltwise_param {{ {fields} }}", (IMAGE,) * 3)
    statistics = ((4,), np.array([0.5, 1, 2, 3]))
    yield Layer(
        "BatchNorm", "batch_norm_param { use_global_stats: true }", blobs=(*statistics, np.array([2.0]))
    )
    fields = "batch_norm_param { eps: 0.01 moving_average_fraction: 0.9 }"
    yield Layer("BatchNorm", fields, blobs=(*statistics, np.array([0.0])), definition=lambda x, *_: x / 0.1)
    yield Layer("Scale", "scale_param { bias_term: true }", blobs=((4,), (4,)))
    yield Layer("Scale", "scale_param { axis: 2 num_axes: 2 }", blobs=((7, 6),))
    yield Layer("Scale", "scale_param { axis: 0 }", bottoms=(IMAGE, (2, 4)))
    yield Layer("Scale", "scale_param { num_axes: 0 }", blobs=(np.array(1.5),), definition=lambda x, s: x * s)


def further():
    positive = (np.linspace(0.5, 4, 12).reshape(3, 4),)
    yield Layer("BNLL")
    yield Layer("Axpy", bottoms=((2, 4, 1, 1), IMAGE, IMAGE), definition=lambda a, x, y: a * x + y)
    yield Layer("Swish", "swish_param { beta: 2 }", definition=lambda x: x / (1 + np.exp(-2 * x)))
    yield Layer("Log", bottoms=positive, definition=np.log)
    yield Layer(
        "Log", "log_param { base: 2 scale: 3 shift: 1 }", positive, definition=lambda x: np.log2(3 * x + 1)
    )
    yield Layer("Clip", "clip_param { min: -1 max: 0.5 }", definition=lambda x: x.clip(-1, 0.5))
    yield Layer("Threshold", "threshold_param { threshold: 0.5 }", definition=lambda x: x > 0.5)
    yield Layer("Bias", blobs=((4,),), definition=lambda x, bias: x + bias[:, None, None])
    yield Layer("Normalize", "norm_param { across_spatial: false channel_shared: false }", blobs=((4,),))
    yield Layer("Normalize", "norm_param { across_spatial: true eps: 0.5 }", blobs=((1,),))
    yield Layer("ShuffleChannel", "shuffle_channel_param { group: 2 }", ((2, 6, 3, 2),))
    yield Layer("Upsample", "upsample_param { scale: 2 }", definition=lambda x: x.repeat(2, 2).repeat(2, 3))


def movement():
    yield Layer("Concat", bottoms=(IMAGE, (2, 3, 7, 6)))
    yield Layer("Concat", "concat_param { axis: -1 }", (IMAGE, (2, 4, 7, 2)))
    yield Layer(
        "Concat", "concat_param { concat_dim: 0 }", (IMAGE, IMAGE), definition=lambda *xs: np.concatenate(xs)
    )
    yield Layer("Split", tops=2, definition=lambda x: [x, x])
    yield Layer("Slice", tops=2, definition=lambda x: np.split(x, 2, 1))
    yield Layer("Slice", "slice_param { axis: 2 slice_point: 1 slice_point: 5 }", tops=3)
    yield Layer("Slice", "slice_param { slice_dim: 0 }", tops=2, definition=lambda x: np.split(x, 2))
    yield Layer("Crop", "crop_param { axis: 2 offset: 1 offset: 2 }", (IMAGE, (2, 4, 5, 3)))
    yield Layer("Crop", "crop_param { axis: 1 offset: 1 }", (IMAGE, (2, 2, 5, 3)))
    yield Layer("Crop", "", (IMAGE, (2, 1, 5, 3)), definition=lambda x, _: x[:, :, :5, :3])
    yield Layer("Flatten")
    yield Layer("Flatten", "flatten_param { axis: 1 end_axis: 2 }")
    yield Layer("Reshape", "reshape_param { shape { dim: 0 dim: -1 dim: 3 } }")
    yield Layer("Reshape", "reshape_param { shape { dim: 2 dim: 2 } axis: 1 num_axes: 1 }")
    yield Layer(
        "Reshape",
        "reshape_param { shape { dim: 0 dim: -1 } axis: 1 }",
        definition=lambda x: x.reshape(2, 4, 42),
    )
    fields = "reshape_param { shape { dim: 1 } axis: -1 num_axes: 0 }"
    yield Layer("Reshape", fields, definition=lambda x: x[..., None])
    yield Layer("Permute", "permute_param { order: 0 order: 2 order: 3 order: 1 }")
    yield Layer("Permute", "permute_param { order: 2 }", definition=lambda x: x.transpose(2, 0, 1, 3))
    yield Layer("Tile", "tile_param { tiles: 3 }", definition=lambda x: np.tile(x, (1, 3, 1, 1)))
    yield Layer("Tile", "tile_param { axis: -1 tiles: 2 }", definition=lambda x: np.tile(x, 2))


def reductions():
    def reduction(fields, definition):
        return Layer("Reduction", f"reduction_param {{ {fields} }}", definition=definition)

    yield reduction("", lambda x: x.sum())
    yield reduction("operation: MEAN axis: 2 coeff: 3", lambda x: 3 * x.mean((2, 3)))
    yield reduction("operation: ASUM axis: -1", lambda x: np.abs(x).sum(-1))
    yield reduction("operation: SUMSQ axis: 1 coeff: 0.5", lambda x: 0.5 * (x * x).sum((1, 2, 3)))

    def argmax(fields, expected):
        # The last of equal values comes first.
        x = np.array([[[1, 5], [5, 2]], [[7, 0], [3, 9]]])
        return Layer("ArgMax", f"argmax_param {{ {fields} }}", (x,), definition=lambda _: np.array(expected))

    yield argmax("", [[[2]], [[3]]])
    yield argmax("top_k: 2 out_max_val: true", [[[2, 1], [5, 5]], [[3, 0], [9, 7]]])
    yield argmax("axis: 1", [[[1, 0]], [[0, 1]]])
    yield argmax("axis: -1 top_k: 2 out_max_val: true", [[[5, 1], [5, 2]], [[7, 0], [9, 3]]])


def detection():
    shapes = ((1, 2, 3, 4), (1, 3, 30, 40))
    variances = "variance: 0.1 variance: 0.1 variance: 0.2 variance: 0.2"
    fields = f"min_size: 8 max_size: 14 aspect_ratio: 2 aspect_ratio: 3 flip: true clip: false {variances}"
    yield Layer("PriorBox", f"prior_box_param {{ {fields} }}", shapes)
    fields = "min_size: 8 aspect_ratio: 2 flip: false clip: true variance: 0.1 step: 9 offset: 0.4"
    yield Layer("PriorBox", f"prior_box_param {{ {fields} }}", shapes)
    rng = np.random.default_rng(2)
    corners = rng.uniform(0, 0.5, (30, 2))
    boxes = np.hstack([corners, corners + rng.uniform(0.2, 0.5, (30, 2))])
    priors = np.stack([boxes.ravel(), np.tile([0.1, 0.1, 0.2, 0.2], 30)])[None]
    bottoms = (rng.uniform(-1, 1, (1, 120)), rng.uniform(0, 1, (1, 90)), priors)
    for code_type in ("CENTER_SIZE", "CORNER"):
        fields = (
            "num_classes: 3 share_location: true background_label_id: 0 keep_top_k: 6 "
            f"confidence_threshold: 0.2 nms_param {{ nms_threshold: 0.45 top_k: 20 }} code_type: {code_type}"
        )
        yield Layer("DetectionOutput", f"detection_output_param {{ {fields} }}", bottoms)


LAYERS = [*convolutions(), *windows(), *elementwise(), *movement(), *reductions(), *detection(), *further()]


def numbered():
    """The first layer of each kind runs by default, and the rest with the slow tests."""
    seen = Counter()
    for layer in LAYERS:
        seen[layer.kind] += 1
        marks = () if seen[layer.kind] == 1 else pytest.mark.slow
        yield pytest.param(layer, id=f"{layer.kind}-{seen[layer.kind]}", marks=marks)


def expectation(layer, folder):
    rng = np.random.default_rng(0)
    bottoms, blobs = (
        [
            np.asarray(rng.uniform(-2, 2, item) if isinstance(item, tuple) else item, np.float32)
            for item in items
        ]
        for items in (layer.bottoms, layer.blobs)
    )
    paths = write(folder, layer.kind, layer.parameters, bottoms, blobs, layer.tops)
    if layer.definition is None:
        return paths, bottoms, run_opencv(*paths, bottoms, layer.tops)
    expected = layer.definition(*(array.astype(np.float64) for array in (*bottoms, *blobs)))
    return paths, bottoms, expected if layer.tops > 1 else [np.asarray(expected)]


@pytest.mark.parametrize("layer", list(numbered()))
def test_layer(layer, tmp_path):
    paths, bottoms, expected = expectation(layer, tmp_path)
    feeds = {f"in{i}": bottom for i, bottom in enumerate(bottoms)}
    assert len(expected) == layer.tops
    for results in (ow.load(*paths).run(feeds), run_directly(read(*paths), feeds)):
        for i, wanted in enumerate(expected):
            result = results[f"out{i}"]
            assert (result.dtype, result.shape) == (np.float32, wanted.shape)
            np.testing.assert_allclose(result, wanted, rtol=2e-5, atol=2e-5)


def test_every_name_has_a_layer():
    assert lite_names("caffe") | BEYOND_THE_TABLE | set(entries("opwright", "caffe")) <= {
        layer.kind for layer in LAYERS
    }
