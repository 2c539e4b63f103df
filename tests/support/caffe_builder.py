"""Writes one-layer Caffe models, and runs them on OpenCV."""

import cv2
import numpy as np


def write(folder, kind, parameters, bottoms, blobs, tops):
    """The paths of a prototxt and a caffemodel, whose tensors are named in0, in1, ... and out0, out1, ..."""
    lines = ['name: "one layer"']
    for i, bottom in enumerate(bottoms):
        dims = " ".join(f"dim: {n}" for n in bottom.shape)
        lines.append(
            f'layer {{ name: "in{i}" type: "Input" top: "in{i}" input_param {{ shape {{ {dims} }} }} }}'
        )
    ends = [f'bottom: "in{i}"' for i in range(len(bottoms))] + [f'top: "out{i}"' for i in range(tops)]
    lines.append(f'layer {{ name: "node" type: "{kind}" {" ".join(ends)} {parameters} }}')
    prototxt, caffemodel = folder / "net.prototxt", folder / "net.caffemodel"
    prototxt.write_text("\n".join(lines))
    layer = field(1, b"node") + field(2, kind.encode()) + b"".join(field(7, blob(each)) for each in blobs)
    caffemodel.write_bytes(field(1, b"one layer") + field(100, layer))
    return prototxt, caffemodel


def write_net(folder, text, shape, weights=()):
    """A net of the input `x` and the layers in `text`. `weights` pairs a layer's name with its blobs."""
    dims = " ".join(f"dim: {n}" for n in shape)
    prototxt, caffemodel = folder / "net.prototxt", folder / "net.caffemodel"
    prototxt.write_text(f'input: "x" input_shape {{ {dims} }}\n{text}')
    layers = [
        field(1, name.encode())
        + b"".join(field(7, each if type(each) is bytes else blob(each)) for each in blobs)
        for name, blobs in weights or [("x", [])]
    ]
    caffemodel.write_bytes(b"".join(field(100, layer) for layer in layers))
    return prototxt, caffemodel


def run_opencv(prototxt, caffemodel, bottoms, tops):
    net = cv2.dnn.readNetFromCaffe(str(prototxt), str(caffemodel))
    for i, bottom in enumerate(bottoms):
        net.setInput(bottom, f"in{i}")
    return [np.array(top) for top in net.forwardAndRetrieve(net.getLayerNames()[-1:])[0][:tops]]


def blob(values):
    array = np.asarray(values)
    shape = field(1, b"".join(map(_varint, array.shape)))
    return field(7, shape) + field(5, array.astype("<f4").tobytes())


def field(number, payload):
    return _varint(number << 3 | 2) + _varint(len(payload)) + payload


def _varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)
