"""A small valid model in each format."""

import numpy as np

from . import caffe_builder, onnx_builder, tflite_builder
from .onnx_builder import normal


def onnx_sample(folder):
    text = """
        c = Conv<pads=[1,1,1,1], strides=[1,1]>(x, w, b); r = Relu(c); p = MaxPool<kernel_shape=[2,2]>(r)
        t = Transpose<perm=[0,2,3,1]>(p); f = Reshape(t, flat); j = Concat<axis=1>(f, f)
        y = Softmax<axis=1>(j)
    """
    weights = {"w": normal(2, 2, 3, 3), "b": normal(2), "flat": [1, -1]}
    return [onnx_builder.save(onnx_builder.build(text, {"x": [1, 2, 4, 4]}, **weights), folder)]


def tflite_sample(folder):
    tensor = tflite_builder.Tensor
    inputs = [
        tensor(np.zeros((1, 4, 4, 2), np.int8), "fed", (0.5,), (1,)),
        tensor(np.ones((2, 3, 3, 2), np.int8), "constant", (0.1, 0.2), (0, 0)),
        tensor(np.int32([5, -5]), "constant", (0.05, 0.1), (0, 0)),
    ]
    options = {"padding": "SAME", "stride_h": 1, "stride_w": 1, "fused_activation_function": "RELU"}
    path = folder / "model.tflite"
    path.write_bytes(tflite_builder.build("CONV_2D", inputs, inputs[:1], "Conv2D", options))
    return [path]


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
    "tflite": (tflite_sample, 0),
    "prototxt": (caffe_sample, 0),
    "caffemodel": (caffe_sample, 1),
}
