"""One reader for each file format. A reader knows its format, and nothing about what an op computes."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..._errors import ArgumentError, ArgumentTypeError
from ..graph import Graph, ModelError
from .files import contents

PathLike = str | os.PathLike[str]

_SUFFIXES = {
    ".onnx": "onnx",
    ".tflite": "tflite",
    ".lite": "tflite",
    ".prototxt": "caffe",
    ".caffemodel": "caffemodel",
}
_FORMS = "an .onnx or .tflite file, or a .prototxt file with its .caffemodel"


class ModelFiles(NamedTuple):
    framework: str
    file: Path
    weights: Path | None
    signature: str | None


def identify(path: PathLike, weights: PathLike | None = None, signature: str | None = None) -> ModelFiles:
    file = _path("path", path)
    weights_file = None if weights is None else _path("weights", weights)
    framework = _framework(file, weights_file)
    _check_signature(framework, signature)
    return ModelFiles(framework, file, weights_file, signature)


def read(
    path: PathLike,
    weights: PathLike | None = None,
    *,
    weightless: bool = False,
    has_adapter: Callable[[str, int | None], bool] | None = None,
    signature: str | None = None,
) -> Graph:
    """The graph in a model file, checked and in running order. If `weightless`, weights may be absent.

    An op of ONNX that has no adapter is spelt out, if a function defines it.
    """
    framework, file, weights_file, _ = identify(path, weights, signature)
    try:
        if framework == "caffe":
            from . import caffe

            graph = caffe.read(file, weights_file, weightless)
        elif framework == "tflite":
            from . import tflite

            graph = tflite.read(contents(file), signature)
        else:
            from . import onnx

            graph = onnx.read(contents(file), file, has_adapter)
        graph.settle()
    except ModelError as error:
        raise ModelError(f"{file}: {error}") from None
    return graph


def from_bytes(
    data: bytes, has_adapter: Callable[[str, int | None], bool], signature: str | None = None
) -> Graph:
    """The contents of an ONNX or a TFLite file."""
    framework = "tflite" if data[4:8] == b"TFL3" else "onnx"
    _check_signature(framework, signature)
    if framework == "tflite":
        from . import tflite

        graph = tflite.read(data, signature)
    else:
        from . import onnx

        graph = onnx.read(data, None, has_adapter)
    graph.settle()
    return graph


def _check_signature(framework: str, signature: object) -> None:
    if not isinstance(signature, str | None):
        raise ArgumentTypeError(f"load: signature is {signature!r}, but must be a name")
    if signature is not None and framework != "tflite":
        raise ArgumentError(f"load: signature is {signature!r}, but only a TFLite model has signatures")


def _path(argument: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise ArgumentTypeError(f"load: {argument} is a {type(value).__name__}, but must be a file's path")
    return Path(os.fsdecode(value))


def _framework(file: Path, weights: Path | None) -> str:
    try:
        head = contents(file, limit=256)
    except ModelError as error:
        raise ModelError(f"{file}: {error}") from None
    found = "tflite" if head[4:8] == b"TFL3" else None
    named = _SUFFIXES.get(file.suffix.lower())
    if named == "caffemodel":
        raise ModelError(f"{file}: a .caffemodel holds weights alone; give the .prototxt first, then this")
    if found and named not in (None, found):
        raise ModelError(f"{file}: the name says {named}, but this is a TFLite file")
    # An ONNX file starts with its IR version, which is field 1.
    framework = named or found or ("caffe" if weights else "onnx" if head[:1] == b"\x08" else None)
    if framework is None:
        raise ModelError(f"{file}: not a kind of model file that is known; the formats are {_FORMS}")
    if weights is not None and framework != "caffe":
        raise ArgumentError(f"load: weights is {weights}, but only a Caffe model has a second file")
    return framework
