"""Makes a model of a file."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from .._calls.libraries import dispatcher
from .._calls.registry import registry_of
from .._critical import critical_section
from .._errors import ArgumentError, ArgumentTypeError, UnsupportedError
from . import plain, readers
from .graph import Graph
from .model import Model
from .passes import PASSES
from .readers import PathLike
from .store import graphs
from .store.code import Code


def load(
    registry: Any,
    path: PathLike | bytes,
    weights: PathLike | None = None,
    *,
    libraries: Iterable[Any] = (),
    without: Iterable[str] = (),
    signature: str | None = None,
    device: str = "cpu",
) -> Model:
    """Read an .onnx or .tflite file or its bytes, or a Caffe .prototxt with its `weights`.

    `libraries` are further generated packages, whose adapters come before the registry's own.
    `without` names graph passes to switch off. `signature` chooses one of a TFLite file's.
    `device` is "cpu", "cuda" or "cuda:N".
    """
    kind = model_on(device)
    passes, searched = _passes(without), registries(registry, libraries)
    has_adapter = partial(_has_adapter, searched)
    if isinstance(path, bytes | bytearray | memoryview):
        if weights is not None:
            raise ArgumentError("load: weights is given, but a model from bytes has no second file")
        return _from_memory(kind, readers.from_bytes(bytes(path), has_adapter, signature), searched, passes)

    def read() -> Graph:
        graph = readers.read(path, weights, has_adapter=has_adapter, signature=signature)
        return _supported(str(path), searched, graph)

    files = readers.identify(path, weights, signature)
    return kind(graphs.from_files(files, Code(searched), read), searched, passes)


def from_onnx(
    registry: Any, proto: Any, *, libraries: Iterable[Any] = (), without: Iterable[str] = ()
) -> Model:
    """The model in an ONNX ModelProto."""
    from .readers import onnx

    passes, searched = _passes(without), registries(registry, libraries)
    graph = onnx.from_proto(proto, None, partial(_has_adapter, searched))
    graph.settle()
    return _from_memory(Model, graph, searched, passes)


def card_number(device: Any) -> int | None:
    """None for the CPU."""
    if (named := re.fullmatch(r"cpu|cuda(?::([0-9]{1,4}))?", str(device))) is None:
        raise ArgumentError(f"device is {device!r}, but must be 'cpu', 'cuda' or 'cuda:N'")
    return None if named[0] == "cpu" else int(named[1] or 0)


def model_on(device: Any) -> Callable[..., Model]:
    number = card_number(device)
    return Model if number is None else partial(dispatcher("gpu models").GpuModel, number)


def _from_memory(
    kind: Callable[..., Model], graph: Graph, searched: Sequence[Any], passes: set[str]
) -> Model:
    return kind(
        graphs.from_memory(_supported("the model", searched, graph), Code(searched)), searched, passes
    )


@critical_section()
def restore_model(
    data: tuple[Any, ...], packages: Sequence[str], without: Iterable[str], device: str = "cpu"
) -> Model:
    graph, searched = plain.to_graph(data), [registry_of(package) for package in packages]
    return model_on(device)(graphs.from_memory(graph, Code(searched)), searched, set(PASSES) - set(without))


def registries(registry: Any, libraries: Iterable[Any]) -> list[Any]:
    """Where adapters are looked for, in order."""
    given = list(libraries) if isinstance(libraries, list | tuple) else [libraries]
    found = [getattr(library, "registry", library) for library in given]
    for library, each in zip(given, found):
        if not hasattr(each, "package"):
            raise ArgumentTypeError(
                f"load: libraries holds {library!r}, but must be a list of generated packages"
            )
    return [*found, registry]


def _passes(without: Iterable[str]) -> set[str]:
    off = [without] if isinstance(without, str) else list(without)
    if unknown := [name for name in off if name not in PASSES]:
        raise ArgumentError(f"load: without has {unknown[0]!r}, but the passes are {', '.join(PASSES)}")
    return set(PASSES) - set(off)


def _has_adapter(searched: Sequence[Any], op: str, opset: int | None) -> bool:
    from . import support

    return support.has_adapter(searched, op, opset)


def _supported(title: str, searched: Sequence[Any], graph: Graph) -> Graph:
    from . import support

    if refusals := support.refusals(graph, support.bind(graph, searched)):
        raise UnsupportedError("\n  ".join([f"{title} needs what is not supported:", *refusals]))
    return graph
