"""The peers for one run of a model: its format's own runtime, and OpenVINO too for ONNX."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from ..case import Array, Peer, Tensors


def model_peers(files: list[str], inputs: Tensors, outputs: list[str], threads: int) -> list[Peer]:
    return [make(files, inputs, outputs, threads) for make in _PEERS[Path(files[0]).suffix]]


def _onnx_runtime(files: list[str], inputs: Tensors, outputs: list[str], threads: int) -> Peer:
    from .ort import session

    run = partial(session(files[0], threads).run, outputs, inputs)

    def comparable(results: list[Array]) -> Tensors:
        """The default session is timed, but where it saturates it is no reference."""
        return dict(zip(outputs, session(files[0], threads, may_saturate=False).run(outputs, inputs)))

    return Peer("ONNX Runtime", run, comparable=comparable)


def _openvino(files: list[str], inputs: Tensors, outputs: list[str], threads: int) -> Peer:
    from .ov import runner

    # The check's run loads the model, so a refusal is this peer's fault and not the case's.
    load = cache(partial(runner, Path(files[0]), threads))
    return Peer(
        "OpenVINO",
        lambda: load()(inputs),
        comparable=lambda results: {name: results[name] for name in outputs},
        optional=True,
    )


def _litert(files: list[str], inputs: Tensors, outputs: list[str], threads: int) -> Peer:
    from .litert import runner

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


_PEERS: dict[str, list[Callable[[list[str], Tensors, list[str], int], Peer]]] = {
    ".onnx": [_onnx_runtime, _openvino],
    ".tflite": [_litert],
    ".prototxt": [_opencv],
}
