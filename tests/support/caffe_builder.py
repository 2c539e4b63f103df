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
    layer = _field(1, b"node") + _field(2, kind.encode()) + b"".join(_field(7, _blob(blob)) for blob in blobs)
    caffemodel.write_bytes(_field(1, b"one layer") + _field(100, layer))
    return prototxt, caffemodel


def run_opencv(prototxt, caffemodel, bottoms, tops):
    net = cv2.dnn.readNetFromCaffe(str(prototxt), str(caffemodel))
    for i, bottom in enumerate(bottoms):
        net.setInput(bottom, f"in{i}")
    return [np.array(top) for top in net.forwardAndRetrieve(net.getLayerNames()[-1:])[0][:tops]]


def _blob(array):
    shape = _field(1, b"".join(map(_varint, array.shape)))
    return _field(7, shape) + _field(5, array.astype("<f4").tobytes())


def _field(number, payload):
    return _varint(number << 3 | 2) + _varint(len(payload)) + payload


def _varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)
