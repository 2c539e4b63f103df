"""Whole models, each against its format's own runtime."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

import opwright as ow

from ..case import Array, Case, Contest, Peer, normal
from ..model_collection import Recorded, light_model, recorded_models

Tensors = Mapping[str, Array]


def cases() -> Iterator[Case]:
    for recorded in recorded_models():
        yield Case(recorded.name, partial(_recorded, recorded))
    for name in ("resnet50", "squeezenet"):
        yield Case(f"onnx_light_{name}", partial(_light, name))


def subgroup(case: Case) -> str:
    return f"{case.name.partition('_')[0]} models"


def _recorded(recorded: Recorded, threads: int) -> Contest:
    model, inputs = ow.load(*recorded.files), recorded.inputs
    peer = _PEERS[recorded.entry["format"]](recorded.files, inputs, list(model.outputs), threads)
    return Contest(partial(model.run, inputs), [peer], check=recorded.compare)


def _light(name: str, threads: int) -> Contest:
    model = ow.load(light_model(name))
    inputs = {name: normal(*declared.shape) for name, declared in model.inputs.items()}
    peer = _onnx_runtime([str(light_model(name))], inputs, list(model.outputs), threads)
    return Contest(partial(model.run, inputs), [peer])


def _onnx_runtime(files: list[str], inputs: Tensors, outputs: list[str], threads: int) -> Peer:
    from ..peers.ort import session

    run = partial(session(files[0], threads).run, outputs, inputs)
    return Peer("ONNX Runtime", run, comparable=lambda results: dict(zip(outputs, results)))


def _litert(files: list[str], inputs: Tensors, outputs: list[str], threads: int) -> Peer:
    from ..peers.litert import runner

    run = runner(Path(files[0]).read_bytes(), list(inputs.values()), threads)
    return Peer("LiteRT", run, comparable=lambda results: dict(zip(outputs, results)))


def _opencv(files: list[str], inputs: Tensors, outputs: list[str], threads: int) -> Peer:
    import cv2

    cv2.setNumThreads(threads)
    net = cv2.dnn.readNetFromCaffe(*files)
    layers = net.getUnconnectedOutLayersNames()

    def run() -> list[Array]:
        for name, array in inputs.items():
            net.setInput(array, name)
        return list(net.forward(layers))

    def comparable(results: list[Array]) -> Tensors:
        # OpenCV pads a list of detections with rows of zeros.
        kept = [each[:, :, each[0, 0].any(axis=1)] if each.shape[3:] == (7,) else each for each in results]
        return dict(zip(layers if set(layers) == set(outputs) else outputs, kept))

    return Peer("OpenCV", run, comparable=comparable)


_PEERS: dict[str, Callable[[list[str], Tensors, list[str], int], Peer]] = {
    "onnx": _onnx_runtime,
    "tflite": _litert,
    "caffe": _opencv,
}
