"""Each library's way from an ONNX file to a function that runs it. Each imports only its own library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from .case import Tensors

Run = Callable[[Any], Tensors]


class Side(NamedTuple):
    """A library that has yet to load its model. It must pickle, to be loaded in a new process."""

    name: str
    load: Callable[[], Run]
    optional: bool = False  # as for a Peer


def onnx_sides(file: Path, threads: int, warm: bool = False) -> list[Side]:
    """Ours comes first."""
    return [
        Side("Opwright", partial(load_opwright, file, threads, warm)),
        Side("ONNX Runtime", partial(load_onnx_runtime, file, threads)),
        Side("OpenVINO", partial(load_openvino, file, threads), optional=True),
    ]


def load_opwright(file: Path, threads: int, warm: bool = False) -> Run:
    import opwright as ow

    ow.set_num_threads(threads)
    model = ow.load(file)
    if warm:
        model.warm()
    run: Run = model.run
    return run


def load_onnx_runtime(file: Path, threads: int) -> Run:
    from .peers.ort import session

    loaded = session(str(file), threads)
    outputs = [output.name for output in loaded.get_outputs()]
    return lambda feed: dict(zip(outputs, loaded.run(outputs, feed)))


def load_openvino(file: Path, threads: int, cache: Path | None = None) -> Run:
    from .peers.ov import runner

    return runner(file, threads, cache)
