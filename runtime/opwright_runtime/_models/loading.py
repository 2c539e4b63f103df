"""Makes a model of a file."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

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
    path: PathLike,
    weights: PathLike | None = None,
    *,
    libraries: Iterable[Any] = (),
    without: Iterable[str] = (),
) -> Model:
    """Read an .onnx or .tflite file, or a Caffe .prototxt with its `weights`.

    `libraries` are further generated packages, whose adapters come before the registry's own.
    `without` names graph passes to switch off.
    """
    files, passes, searched = (
        readers.identify(path, weights),
        _passes(without),
        registries(registry, libraries),
    )
    held = graphs.from_files(files, Code(searched), partial(_check_supported, str(path), searched))
    return Model(held, searched, passes)


def from_onnx(
    registry: Any, proto: Any, *, libraries: Iterable[Any] = (), without: Iterable[str] = ()
) -> Model:
    """The model in an ONNX ModelProto."""
    from .readers import onnx

    graph = onnx.from_proto(proto)
    graph.settle()
    passes, searched = _passes(without), registries(registry, libraries)
    _check_supported("the model", searched, graph)
    return Model(graphs.from_memory(graph, Code(searched)), searched, passes)


@critical_section()
def restore_model(data: tuple[Any, ...], packages: Sequence[str], without: Iterable[str]) -> Model:
    graph, searched = plain.to_graph(data), [registry_of(package) for package in packages]
    return Model(graphs.from_memory(graph, Code(searched)), searched, set(PASSES) - set(without))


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


def _check_supported(title: str, searched: Sequence[Any], graph: Graph) -> None:
    from . import support

    if refusals := support.refusals(graph, support.bind(graph, searched)):
        raise UnsupportedError("\n  ".join([f"{title} needs what is not supported:", *refusals]))
