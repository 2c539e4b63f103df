"""Every op's own files. In a large library, processes share that work, and the disk cache keeps it."""

import json
import multiprocessing
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor

from opwright_runtime._host import cache as disk
from opwright_runtime._host.settings import usable_cores

from .._check.kept import MANY, entry_key
from .._check.library import Library
from .._gradients.backward import backward_specs, needs_deriving
from .._model.spec import Spec
from .op_modules import op_files

Files = dict[str, str]
_inherited: list[tuple[Library, str]] = []  # by the workers


def files_of_ops(library: Library, package: str) -> Files:
    if len(library.specs) < MANY:
        return _joined(_files(spec, library, package) for spec in library.specs)
    shelf, keys = disk.generated(), [_key(spec, library, package) for spec in library.specs]
    found = {
        n: json.loads(entry.tobytes()) for n, key in enumerate(keys) if (entry := shelf.read(key)) is not None
    }
    missing = [number for number in range(len(keys)) if number not in found]
    for number, files in zip(missing, _rendered(missing, library, package)):
        shelf.write(keys[number], [json.dumps(files).encode()])
        found[number] = files
    return _joined(found.values())


def _joined(parts: Iterable[Files]) -> Files:
    return {path: text for files in parts for path, text in files.items()}


def _forward(spec: Spec, library: Library) -> Spec | None:
    return library.callee(spec.signature.gradient.of) if spec.signature.gradient else None


def _files(spec: Spec, library: Library, package: str) -> Files:
    forward = _forward(spec, library)
    own = op_files(spec, package, [attr.name for attr in forward.signature.attrs] if forward else ())
    return _joined([own, *(op_files(each, package) for each in backward_specs(spec, library.specs))])


def _files_in_worker(number: int) -> Files:
    library, package = _inherited[-1]
    return _files(library.specs[number], library, package)


def _rendered(numbers: Sequence[int], library: Library, package: str) -> list[Files]:
    if len(numbers) < MANY or usable_cores() == 1 or sys.platform != "linux":  # elsewhere `fork` is not safe
        return [_files(library.specs[number], library, package) for number in numbers]
    _inherited.append((library, package))
    try:
        with ProcessPoolExecutor(
            min(usable_cores(), len(numbers) // 8), multiprocessing.get_context("fork")
        ) as pool:
            return list(pool.map(_files_in_worker, numbers))
    finally:
        _inherited.pop()


def _key(spec: Spec, library: Library, package: str) -> str:
    """All that `_files` depends on."""
    forward = _forward(spec, library)
    return entry_key(
        package,
        spec.path,
        spec.spans["op"].source.lines,
        spec.signature.gradient,
        forward and [attr.name for attr in forward.signature.attrs],
        needs_deriving(spec, library.specs),
        spec.reference
        and sorted((module, sorted(names)) for module, names in spec.reference.imports.items()),
    )
