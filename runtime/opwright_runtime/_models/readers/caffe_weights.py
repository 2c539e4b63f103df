"""The blobs in a .caffemodel. Forks number their other fields differently, so nothing else is read."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..._dtypes import Array
from ..graph import ModelError, check_size
from .files import contents, extra, unknown_fields

# Name, number, type and whether it repeats. `Packed` takes a blob's floats as bytes, which is far quicker.
_OLD_AXES = ("num", "channels", "height", "width")
_SHAPE = [(name, number, "int32", False) for number, name in enumerate(_OLD_AXES, 1)]
_SHAPE += [("shape", 7, "Shape", False)]
_DOUBLE_DATA = 8
_BLOB_FIELDS = frozenset(range(1, 10))  # gradients among them
_MESSAGES = {
    "Shape": [("dim", 1, "int64", True)],
    "Packed": [*_SHAPE, ("data", 5, "bytes", True)],
    "Values": [("data", 5, "float", True), ("double_data", _DOUBLE_DATA, "double", True)],
    "Layer": [("name", 1, "bytes", False), ("blobs", 7, "Packed", True)],
    "OldLayer": [("name", 4, "bytes", False), ("blobs", 6, "Packed", True)],
    "Net": [("layers", 2, "OldLayer", True), ("layer", 100, "Layer", True)],
}


class Blob(NamedTuple):
    values: Array
    old: bool  # has the four axes of the old format, whatever its true rank


def blob(name: str, values: Array, shape: Sequence[int], old: bool) -> Blob:
    check_size(name, shape, values.size)
    if not values.size:
        raise ModelError(f"the weights `{name}` are missing: the blob is empty")
    return Blob(values.astype(np.float32, copy=False).reshape(shape), old)


def read(file: Path) -> dict[str, list[Blob]]:
    """The blobs of each layer, by the layer's name, in the order in which Caffe copies them."""
    invalid = f"{file.name} is not a valid caffemodel: it is truncated, corrupt or of another kind"
    decode_error = extra("google.protobuf.message", "caffe").DecodeError
    found: dict[str, list[Blob]] = {}
    try:
        net = _message("Net").FromString(contents(file))
        for layer in (*net.layers, *net.layer):
            name = layer.name.decode(errors="replace")
            if layer.blobs or name not in found:
                found.pop(name, None)
                found[name] = [_blob(f"{name}/{number}", each) for number, each in enumerate(layer.blobs)]
    except decode_error:
        raise ModelError(invalid) from None
    if not found:
        raise ModelError(invalid)
    return found


def _blob(name: str, message: Any) -> Blob:
    unread = unknown_fields(message)
    if unknown := (unread - _BLOB_FIELDS) | unknown_fields(message.shape):
        raise ModelError(f"the weights `{name}` have the unknown field {min(unknown)}, which may change them")
    data = b"".join(message.data)
    if data and _DOUBLE_DATA not in unread:
        values = np.frombuffer(data, np.float32, len(data) // 4)
    else:  # doubles, or floats that were written one by one
        spelt = _message("Values").FromString(message.SerializeToString())
        values = np.array(spelt.double_data or spelt.data)
    if any(message.HasField(axis) for axis in _OLD_AXES):
        return blob(name, values, [getattr(message, axis) for axis in _OLD_AXES], True)
    return blob(name, values, list(message.shape.dim), False)


def _message(name: str) -> Any:
    factory = extra("google.protobuf.message_factory", "caffe")
    return factory.GetMessageClass(_pool().FindMessageTypeByName(name))


@cache
def _pool() -> Any:
    descriptors = extra("google.protobuf.descriptor_pb2", "caffe")
    kinds = descriptors.FieldDescriptorProto
    file = descriptors.FileDescriptorProto(name="blobs.proto")
    for message, fields in _MESSAGES.items():
        described = file.message_type.add(name=message)
        for name, number, kind, repeats in fields:
            label = kinds.LABEL_REPEATED if repeats else kinds.LABEL_OPTIONAL
            field = described.field.add(name=name, number=number, label=label)
            if kind in _MESSAGES:
                field.type, field.type_name = kinds.TYPE_MESSAGE, f".{kind}"
            else:
                field.type = getattr(kinds, f"TYPE_{kind.upper()}")
    pool = extra("google.protobuf.descriptor_pool", "caffe").DescriptorPool()
    pool.Add(file)
    return pool
