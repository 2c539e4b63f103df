"""A small valid model in each format."""

import numpy as np
import onnx

from . import caffe_builder, onnx_builder, tflite_builder, tflite_recurrent
from .onnx_builder import normal


def onnx_sample(folder):
    text = """
        c = Conv<pads=[1,1,1,1], strides=[1,1]>(x, w, b); r = Relu(c); p = MaxPool<kernel_shape=[2,2]>(r)
        t = Transpose<perm=[0,2,3,1]>(p); f = Reshape(t, flat); j = Concat<axis=1>(f, f)
        y = Softmax<axis=1>(j)
    """
    weights = {"w": normal(2, 2, 3, 3), "b": normal(2), "flat": [1, -1]}
    return [onnx_builder.save(onnx_builder.build(text, {"x": [1, 2, 4, 4]}, **weights), folder)]


def onnx_control_sample(folder):
    text = """<ir_version: 10, opset_import: ["": 21, "my": 1]>
      g (float[3, 2] x) => (float[m, 2] y, float[3, 2] z)
        <int64 most = {3}, bool yes = {1}, float one = {1}> {
        rows = SplitToSequence<keepdims = 0>(x) none = SequenceEmpty()
        kept = Loop<body = b (int64 i, bool c, seq(float[2]) old) => (bool d, seq(float[2]) new) {
          row = SequenceAt(rows, i) top = ReduceMax<keepdims = 0>(row) d = GreaterOrEqual(top, one)
          v = If<then_branch = t () => (float[2] p) { p = my.Leaky<alpha = 0.5>(row) },
                 else_branch = e () => (float[2] p) { o = Optional(row) p = OptionalGetElement(o) }>(d)
          new = SequenceInsert(old, v) }>(most, yes, none)
        y = ConcatFromSequence<axis = 0, new_axis = 1>(kept) first = SequenceAt(rows, zero)
        zero = Constant<value_int = 0>()
        last, z = Scan<num_scan_inputs = 1, body = s (float[2] a, float[2] b) => (float[2] t, float[2] u) {
          t = Add(a, b) u = Neg(t) }>(first, x) }
      <domain: "my", opset_import: ["": 21]>
      Leaky <alpha> (x) => (y) { y = LeakyRelu<alpha: float = @alpha>(x) }"""
    return [onnx_builder.save(onnx.parser.parse_model(text), folder)]


def tflite_sample(folder):
    tensor = tflite_builder.Tensor
    inputs = [
        tensor(np.zeros((1, 4, 4, 2), np.int8), "fed", (0.5,), (1,)),
        tensor(np.ones((2, 3, 3, 2), np.int8), "constant", (0.1, 0.2), (0, 0)),
        tensor(np.int32([5, -5]), "constant", (0.05, 0.1), (0, 0)),
    ]
    options = {"padding": "SAME", "stride_h": 1, "stride_w": 1, "fused_activation_function": "RELU"}
    return _saved(folder, tflite_builder.build("CONV_2D", inputs, inputs[:1], "Conv2D", options))


def blockwise_sample(folder):
    """It also has a signature."""

    def edit(model):
        tflite_builder.in_blocks(np.ones((2, 2), np.float16), 4)(model)
        model.signatureDefs = [tflite_builder.signature("main", 0, {"x": 0}, {"y": 2})]

    inputs = [tflite_builder.fed(1, 8), tflite_builder.Tensor(np.ones((2, 8), np.int8), is_int4=True)]
    return _saved(
        folder, tflite_builder.build("FULLY_CONNECTED", inputs, inputs[:1], "FullyConnected", edit=edit)
    )


def int16_sample(folder):
    """Its weights have 4 bits."""
    tensor = tflite_builder.Tensor
    inputs = [
        tensor(np.zeros((1, 3), np.int16), "fed", (0.5,), (0,)),
        tensor(np.ones((3, 3), np.int8), "constant", (0.1, 0.2, 0.4), (0, 0, 0), is_int4=True),
        tensor(np.int64([5, -5, 1]), "constant", (0.05, 0.1, 0.2), (0, 0, 0)),
    ]
    return _saved(folder, tflite_builder.build("FULLY_CONNECTED", inputs, inputs[:1], "FullyConnected"))


def integer_lstm_sample(folder):
    cell = tflite_recurrent.Cell(width=2, projected=2, norms=True, peeps=True, cell_clip=1.0, proj_clip=1.0)
    tensors = tflite_recurrent.integer_lstm_inputs(cell, tflite_recurrent.lstm_inputs(cell))
    return _saved(folder, tflite_recurrent.lstm_model(cell, *tensors))


def _saved(folder, content):
    (folder / "model.tflite").write_bytes(content)
    return [folder / "model.tflite"]


def filler_sample(folder):
    text = """
        layer { name: "up" type: "Deconvolution" bottom: "x" top: "up" param { lr_mult: 0 }
          convolution_param { num_output: 2 group: 2 kernel_size: 4 stride: 2
            weight_filler { type: "bilinear" } bias_filler { value: 1 } } }
        layer { name: "y" type: "Scale" bottom: "up" top: "y" scale_param { filler { value: 0.5 } } }
    """
    return list(caffe_builder.write_net(folder, text, (1, 2, 3, 3)))


def caffe_sample(folder):
    parameters = "convolution_param { num_output: 2 kernel_size: 3 pad: 1 }"
    blobs = [normal(2, 2, 3, 3), normal(2)]
    prototxt, caffemodel = caffe_builder.write(
        folder, "Convolution", parameters, [normal(1, 2, 4, 4)], blobs, 1
    )
    prototxt.write_text(
        prototxt.read_text() + '\nlayer { name: "relu" type: "ReLU" bottom: "out0" top: "out0" }'
        '\nlayer { name: "pool" type: "Pooling" bottom: "out0" top: "y" '
        "pooling_param { pool: MAX kernel_size: 2 } }"
    )
    return [prototxt, caffemodel]


# Each file format's sample, and which of the sample's files is of that format.
FORMATS = {
    "onnx": (onnx_sample, 0),
    "onnx control flow": (onnx_control_sample, 0),
    "tflite": (tflite_sample, 0),
    "prototxt": (caffe_sample, 0),
    "caffemodel": (caffe_sample, 1),
}
# Samples for the less usual parts of the readers.
RARER = {
    "blockwise": (blockwise_sample, 0),
    "int16": (int16_sample, 0),
    "integer LSTM": (integer_lstm_sample, 0),
    "fillers": (filler_sample, 0),
}
