"""A small node for every TFLite name, and the kinds of quantised model that can be made of it."""

import zlib
from dataclasses import dataclass, field

import numpy as np


@dataclass(frozen=True)
class X:
    """A random activation."""

    shape: tuple
    low: float = -3
    high: float = 4


@dataclass(frozen=True)
class W:
    """Random weights, whose output channels lie along `axis`."""

    shape: tuple
    axis: int | None = 0


@dataclass(frozen=True)
class Bias:
    length: int


@dataclass(frozen=True)
class Fed:
    """An input that is given at run time and never quantised."""

    data: np.ndarray


@dataclass(frozen=True)
class State:
    shape: tuple


@dataclass(frozen=True)
class Case:
    """`quant` says how a quantised result is scaled: "same" as the input, to its own "range", or by a fixed
    pair for int8. For the dtypes in `defined` LiteRT cannot serve, so its float result is quantised."""

    name: str
    inputs: list
    table: str | None = None
    options: dict = field(default_factory=dict)
    outputs: tuple = ("T",)
    quant: str | tuple | None = None
    dtypes: tuple = ("int8", "uint8")
    defined: tuple = ()
    steps: int = 1
    hybrid: bool = False
    optimized: bool = False

    def rng(self):
        return np.random.default_rng(zlib.crc32(self.name.encode()))


def i32(*values):
    return np.array(values[0] if len(values) == 1 else values, np.int32)


def f32(value):
    return np.array(value, np.float32)


BOTH = ("int8", "uint8")
INT8 = ("int8",)
IMAGE = X((2, 7, 6, 4))
MATRIX = X((5, 7))
POSITIVE = X((5, 7), 0.5, 4)
FLAGS = Fed(np.random.default_rng(0).random((5, 7)) < 0.5)
ROW_FLAGS = Fed(np.array([True, False, True, True, False, False, True]))
INTEGERS = [Fed(i32(7, -7, 7, -7, 0, 9)), Fed(i32(2, 2, -2, -2, 3, 3))]
PADS = i32([[0, 0], [1, 2], [3, 0], [0, 1]])
PROBABILITY = (1 / 256, -128)


def window(stride_h, stride_w, padding, activation="NONE", **more):
    return dict(
        stride_h=stride_h, stride_w=stride_w, padding=padding, fused_activation_function=activation, **more
    )


def elementwise():
    for name in ("RELU", "RELU6", "RELU_N1_TO_1", "HARD_SWISH"):
        yield Case(name, [X((5, 7), -8, 8)], quant="range")
    for name in ("CEIL", "FLOOR", "ROUND", "SIN", "COS", "SQUARE", "EXP", "ELU", "SIGN"):
        yield Case(name, [MATRIX], quant="range", defined=BOTH)
    for name in ("LOG", "SQRT", "RSQRT"):
        yield Case(name, [POSITIVE], quant="range", defined=BOTH)
    yield Case("NEG", [MATRIX], quant="range", dtypes=INT8, steps=0)
    yield Case("ROUND", [Fed(f32([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]))])
    yield Case("ABS", [MATRIX], quant="range", defined=("uint8",))
    yield Case("LOGISTIC", [MATRIX], quant=PROBABILITY)
    yield Case("TANH", [MATRIX], quant=(1 / 128, 0))
    yield Case("LEAKY_RELU", [MATRIX], "LeakyRelu", {"alpha": 0.2}, quant="range")
    yield Case("GELU", [MATRIX], "Gelu", quant="range")
    yield Case("GELU", [MATRIX], "Gelu", {"approximate": True})
    yield Case("PRELU", [IMAGE, W((1, 1, 4), None)], quant="range")
    yield Case("PRELU", [IMAGE, W((7, 6, 4), None)])
    yield Case("ZEROS_LIKE", [MATRIX])
    yield Case("LOGICAL_NOT", [FLAGS], outputs=("bool",))
    for name in ("LOGICAL_AND", "LOGICAL_OR"):
        yield Case(name, [FLAGS, ROW_FLAGS], outputs=("bool",))
    for name, activation in (("ADD", "RELU"), ("SUB", "RELU_N1_TO_1"), ("MUL", "RELU6")):
        yield Case(name, [MATRIX, X((7,), -1, 2)], name.title(), quant="range")
        options = {"fused_activation_function": activation}
        yield Case(name, [MATRIX, X((5, 1), -1, 5)], name.title(), options, quant="range", dtypes=INT8)
        yield Case(name, INTEGERS, name.title(), outputs=("int32",))
    options = {"fused_activation_function": "RELU"}
    yield Case("DIV", [MATRIX, POSITIVE], "Div", options, quant="range", defined=BOTH)
    yield Case("DIV", INTEGERS, "Div", outputs=("int32",))
    for name in ("FLOOR_DIV", "FLOOR_MOD"):
        yield Case(name, [MATRIX, POSITIVE])
        yield Case(name, INTEGERS, outputs=("int32",))
    yield Case("POW", [POSITIVE, X((7,), -1, 2)], quant="range", defined=BOTH)
    yield Case("SQUARED_DIFFERENCE", [MATRIX, X((7,))], quant="range", dtypes=INT8)
    for name in ("MAXIMUM", "MINIMUM"):
        yield Case(name, [MATRIX, X((7,))], quant="same")
    for name in ("EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL"):
        yield Case(name, [MATRIX, X((7,))], outputs=("bool",), quant="range")
        yield Case(name, [Fed(i32(1, 2, 3)), i32(2)], outputs=("bool",))
    yield Case("ADD_N", [MATRIX, MATRIX, MATRIX])
    yield Case("SELECT", [FLAGS, MATRIX, MATRIX], quant="same")
    yield Case("SELECT", [ROW_FLAGS, X((7, 7)), X((7, 7))])
    yield Case("SELECT_V2", [ROW_FLAGS, MATRIX, X((5, 1))], quant="same")
    yield Case("CAST", [MATRIX], outputs=("int32",))
    yield Case("CAST", [FLAGS], "Cast", {"in_data_type": "BOOL", "out_data_type": "FLOAT32"}, ("float32",))
    yield Case("DEQUANTIZE", [Fed(np.linspace(-3, 3, 9, dtype=np.float16))], outputs=("float32",))


def contractions():
    conv = [IMAGE, W((5, 3, 2, 4)), Bias(5)]
    yield Case("CONV_2D", conv, "Conv2D", window(2, 1, "SAME", "RELU6"), quant="range", hybrid=True)
    yield Case("CONV_2D", conv, "Conv2D", window(1, 1, "VALID", dilation_h_factor=2), quant="range")
    yield Case("CONV_2D", [IMAGE, W((6, 3, 3, 2)), Bias(6)], "Conv2D", window(1, 2, "SAME"))
    for multiplier, stride in ((1, 2), (2, 1)):
        inputs = [IMAGE, W((1, 3, 3, 4 * multiplier), 3), Bias(4 * multiplier)]
        options = window(stride, stride, "SAME", "RELU", depth_multiplier=multiplier)
        yield Case("DEPTHWISE_CONV_2D", inputs, "DepthwiseConv2D", options, quant="range", hybrid=True)
    for padding, size in (("SAME", (14, 12)), ("SAME", (13, 11)), ("VALID", (15, 13)), ("VALID", (16, 14))):
        inputs = [i32(2, *size, 3), W((3, 3, 3, 4)), IMAGE, Bias(3)]
        yield Case("TRANSPOSE_CONV", inputs, "TransposeConv", window(2, 2, padding, "RELU"), quant="range")
    inputs = [i32(2, 14, 12, 3), W((3, 2, 2, 4)), IMAGE]
    yield Case("TRANSPOSE_CONV", inputs, "TransposeConv", window(2, 2, "SAME"))
    inputs = [IMAGE, W((5, 24), None), Bias(5)]
    options = {"fused_activation_function": "RELU"}
    yield Case("FULLY_CONNECTED", inputs, "FullyConnected", options, quant="range", hybrid=True)
    inputs = [IMAGE, W((5, 4)), None]
    yield Case(
        "FULLY_CONNECTED", inputs, "FullyConnected", {"keep_num_dims": True}, quant="range", dtypes=INT8
    )
    yield Case("BATCH_MATMUL", [X((2, 3, 5)), X((5, 4))], "BatchMatMul", quant="range", dtypes=INT8)
    yield Case("BATCH_MATMUL", [X((2, 1, 5, 3)), X((3, 4, 5))], "BatchMatMul", {"adj_x": True, "adj_y": True})
    for time_major, cell_clip in ((False, 0.0), (True, 10.0), (False, 0.3)):
        x = X((4, 2, 3) if time_major else (2, 4, 3))
        inputs = [x, *[W((5, 3))] * 4, *[W((5, 5))] * 4, *[None] * 3, *[Bias(5)] * 4, None, None]
        inputs += [State((2, 5)), State((2, 5)), *[None] * 4]
        options = {"fused_activation_function": "TANH", "time_major": time_major, "cell_clip": cell_clip}
        yield Case("UNIDIRECTIONAL_SEQUENCE_LSTM", inputs, "UnidirectionalSequenceLSTM", options)


def reductions():
    for name in ("MAX_POOL_2D", "AVERAGE_POOL_2D"):
        for options in (window(2, 2, "SAME"), window(1, 2, "VALID", "RELU_N1_TO_1")):
            yield Case(
                name, [IMAGE], "Pool2D", options | {"filter_height": 3, "filter_width": 2}, quant="same"
            )
    for name, quant in (("SUM", "range"), ("MEAN", "range"), ("REDUCE_MAX", "same"), ("REDUCE_MIN", "same")):
        yield Case(name, [IMAGE, i32(1, 2)], "Reducer", {"keep_dims": True}, quant=quant)
        yield Case(name, [IMAGE, i32(-1)], "Reducer")
        yield Case(name, [IMAGE, i32(1, -3)], "Reducer")
        yield Case(name, [MATRIX, i32([])], "Reducer")
    yield Case("REDUCE_PROD", [X((5, 3), 0.5, 2), i32([1])], "Reducer", quant="range", defined=BOTH)
    for name in ("ARG_MAX", "ARG_MIN"):
        table = name.title().replace("_", "")
        yield Case(name, [IMAGE, i32(-1)], table, {"output_type": "INT32"}, ("int32",), quant="same")
        yield Case(name, [IMAGE, i32([1])], table, {"output_type": "INT64"}, ("int64",))
    yield Case("SOFTMAX", [MATRIX], "Softmax", {"beta": 1.0}, quant=PROBABILITY)
    yield Case("SOFTMAX", [IMAGE], "Softmax", {"beta": 0.5}, quant=PROBABILITY, dtypes=INT8)
    yield Case("LOG_SOFTMAX", [MATRIX], quant=(16 / 256, 127))
    yield Case("L2_NORMALIZATION", [IMAGE], "L2Norm", quant=(1 / 128, 0))
    options = {"radius": 2, "bias": 1.5, "alpha": 0.1, "beta": 0.6}
    yield Case("LOCAL_RESPONSE_NORMALIZATION", [IMAGE], "LocalResponseNormalization", options, optimized=True)
    yield Case("TOPK_V2", [MATRIX, i32(3)], outputs=("T", "int32"), quant="same")


def movement():
    def moved(name, inputs, table=None, outputs=1, **options):
        return Case(name, inputs, table, options, ("T",) * outputs, quant="same", steps=0)

    yield moved("RESHAPE", [IMAGE, i32(4, -1)])
    yield moved("RESHAPE", [IMAGE], "Reshape", new_shape=[-1, 6])
    yield moved("SQUEEZE", [X((1, 3, 1, 2))], "Squeeze")
    yield moved("SQUEEZE", [X((1, 3, 1, 2))], "Squeeze", squeeze_dims=[-2])
    yield moved("EXPAND_DIMS", [MATRIX, i32(-1)])
    yield moved("TRANSPOSE", [IMAGE, i32(0, 3, 1, 2)])
    yield moved("BROADCAST_TO", [X((5, 1)), i32(2, 5, 3)])
    yield moved("TILE", [MATRIX, i32(2, 3)])
    yield moved("CONCATENATION", [MATRIX, X((5, 2)), X((5, 1))], "Concatenation", axis=-1)
    yield Case("CONCATENATION", [MATRIX, X((2, 7), -1, 9)], "Concatenation", quant="range", dtypes=("uint8",))
    yield moved("PACK", [MATRIX, MATRIX, MATRIX], "Pack", values_count=3, axis=1)
    yield moved("UNPACK", [IMAGE], "Unpack", 4, num=4, axis=-1)
    yield moved("SPLIT", [i32(2), IMAGE], "Split", 3, num_splits=3)
    yield moved("SPLIT_V", [IMAGE, i32(2, -1, 1), i32(1)], "SplitV", 3, num_splits=3)
    yield moved("SLICE", [IMAGE, i32(0, 2, 1, 0), i32(1, -1, 3, 4)])
    bounds = [i32(1, 5, 0, -1), i32(2, 0, 0, 0), i32(1, -2, 2, 1)]
    yield moved("STRIDED_SLICE", [IMAGE, *bounds], "StridedSlice", end_mask=4, shrink_axis_mask=8)
    bounds = [i32(0, 0, 1), i32(0, 0, 3), i32(1, 1, 1)]
    yield moved("STRIDED_SLICE", [IMAGE, *bounds], "StridedSlice", new_axis_mask=1, ellipsis_mask=2)
    yield moved("STRIDED_SLICE", [MATRIX, i32(1, 2), i32(3, 4), i32(1, 1)], "StridedSlice", offset=True)
    yield moved("REVERSE_V2", [IMAGE, i32([2])])
    lengths = Fed(i32(3, 7))
    yield Case("REVERSE_SEQUENCE", [IMAGE, lengths], "ReverseSequence", {"seq_dim": 1, "batch_dim": 0})
    yield moved("PAD", [IMAGE, PADS])
    yield moved("PADV2", [IMAGE, PADS, X((1,))])
    for mode in ("REFLECT", "SYMMETRIC"):
        yield moved("MIRROR_PAD", [IMAGE, PADS], "MirrorPad", mode=mode)
    yield moved("DEPTH_TO_SPACE", [X((2, 3, 2, 8))], "DepthToSpace", block_size=2)
    yield moved("SPACE_TO_DEPTH", [X((2, 4, 6, 3))], "SpaceToDepth", block_size=2)
    yield moved("SPACE_TO_BATCH_ND", [IMAGE, i32(2, 3), i32([[1, 0], [2, 1]])])
    yield moved("SPACE_TO_BATCH_ND", [X((2, 7, 3)), i32([2]), i32([[1, 0]])])
    yield moved("BATCH_TO_SPACE_ND", [X((12, 3, 2, 2)), i32(2, 3), i32([[1, 0], [0, 2]])])
    yield moved("BATCH_TO_SPACE_ND", [X((4, 3, 2)), i32([2]), i32([[1, 0]])])
    yield moved("GATHER", [IMAGE, Fed(i32([[5, 0], [2, 2]]))], "Gather", axis=2)
    yield moved("GATHER", [IMAGE, Fed(i32([[5, 0, 1], [2, 2, 6]]))], "Gather", axis=1, batch_dims=1)
    yield moved("GATHER_ND", [IMAGE, Fed(i32([[1, 6], [0, 2], [1, 0]]))])
    for name, table in (
        ("RESIZE_BILINEAR", "ResizeBilinear"),
        ("RESIZE_NEAREST_NEIGHBOR", "ResizeNearestNeighbor"),
    ):
        steps = 3 if name == "RESIZE_BILINEAR" else 0
        for options in ({}, {"align_corners": True}, {"half_pixel_centers": True}):
            yield Case(name, [IMAGE, i32(13, 4)], table, options, quant="same", steps=steps)
    # Sizes at which rounding to float32 decides a tie.
    for size, options in (((14, 57), {"half_pixel_centers": True}), ((39, 36), {"align_corners": True})):
        yield Case(
            "RESIZE_NEAREST_NEIGHBOR", [X((1, 28, 36, 1)), i32(*size)], "ResizeNearestNeighbor", options
        )


def further():
    yield Case("RELU_0_TO_1", [MATRIX])
    for name in ("REDUCE_ANY", "REDUCE_ALL"):
        yield Case(name, [FLAGS, i32([0])], "Reducer", outputs=("bool",))
    yield Case("CUMSUM", [MATRIX, i32(1)], "Cumsum", {"exclusive": True, "reverse": True})
    yield Case("EMBEDDING_LOOKUP", [Fed(i32(4, 0, 4)), MATRIX])
    yield Case("L2_POOL_2D", [IMAGE], "Pool2D", window(2, 2, "SAME", filter_height=3, filter_width=2))


def others():
    yield Case("SHAPE", [IMAGE], "Shape", {"out_type": "INT32"}, ("int32",), quant="same")
    yield Case("SHAPE", [IMAGE], "Shape", {"out_type": "INT64"}, ("int64",))
    yield Case("RANK", [IMAGE], outputs=("int32",))
    yield Case("FILL", [i32(2, 3), X(())])
    yield Case("RANGE", [Fed(i32(9)), i32(1), i32(-3)], outputs=("int32",))
    yield Case("RANGE", [Fed(f32(0.5)), f32(3), f32(0.75)])
    for axis in (-1, 0):
        yield Case(
            "ONE_HOT", [Fed(i32([[0, 3], [-1, 4]])), i32(4), f32(5), f32(-1)], "OneHot", {"axis": axis}
        )
    yield Case("SCATTER_ND", [Fed(i32([[1], [3], [1]])), X((3, 2)), i32(5, 2)])
    options = {"validate_indices": False}
    yield Case(
        "SPARSE_TO_DENSE", [Fed(i32([[0, 1], [2, 2]])), i32(3, 4), X((2,)), f32(7)], "SparseToDense", options
    )
    yield Case("SPARSE_TO_DENSE", [Fed(i32(1, 3)), i32([5]), X(()), f32(0)], "SparseToDense", options)
    for dtype in ("int32", "int64"):
        yield Case(
            "UNIQUE", [Fed(f32([4, 1, 4, 2, 1]))], "Unique", {"idx_out_type": dtype.upper()}, ("T", dtype)
        )
    yield Case("WHERE", [FLAGS], outputs=("int64",))
    anchors = np.random.default_rng(1).uniform([0.3, 0.3, 0.2, 0.2], [0.7, 0.7, 0.5, 0.5], (40, 4))
    for regular in (False, True):
        options = {"max_detections": 4, "max_classes_per_detection": 1, "num_classes": 3}
        options |= {"use_regular_nms": regular, "nms_score_threshold": 0.2, "nms_iou_threshold": 0.5}
        options |= {"y_scale": 10.0, "x_scale": 10.0, "h_scale": 5.0, "w_scale": 5.0}
        inputs = [X((1, 40, 4), -1, 1), X((1, 40, 4), 0, 1), f32(anchors)]
        yield Case("custom:TFLite_Detection_PostProcess", inputs, None, options, ("float32",) * 4)


CASES = [*elementwise(), *contractions(), *reductions(), *movement(), *others(), *further()]
