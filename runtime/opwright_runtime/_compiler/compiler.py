"""From a kernel's name and variant to the address of its machine code."""

import contextlib
import functools
import gc
import hashlib
import importlib.util
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import NamedTuple

import llvmlite

from .._critical import critical_section
from .._errors import Error, ExecutionError
from .._host import cache, platforms, target
from .._ir.kernel import Kernel
from . import loader
from .sources import Sources

_BUILD = f"{__package__}.build"

_lock = threading.RLock()


class StoredKernel(NamedTuple):
    """A kernel as another process can find it."""

    module: str
    name: str
    key: str | None


class _Package:
    """What is known of a package's kernels. Importing the package afresh starts a new one."""

    def __init__(self, name: str) -> None:
        self.module = sys.modules.get(name)
        self.sources = Sources(name)
        self.addresses: dict[str, int] = {}  # by repr, which tells 1 from 1.0 and 0.0 from -0.0
        self.from_cache = 0


_packages: dict[str, _Package] = {}
_watcher: ContextVar[Callable[[list[Kernel]], None] | None] = ContextVar("watcher", default=None)


@contextlib.contextmanager
def exclusive() -> Iterator[None]:
    """One thread at a time compiles or links."""
    with critical_section(), _lock:
        yield


def address(kernel: Kernel) -> int:
    """The C function `int64 (frame, data, lo, hi, scratch)`, loaded or compiled if need be."""
    addresses, name = _package(kernel).addresses, repr(kernel)
    if name not in addresses:
        with exclusive():
            if not _load(kernel):
                addresses[name] = _link(kernel, compile_and_store(kernel))
    return addresses[name]


@contextlib.contextmanager
def watched(watcher: Callable[[list[Kernel]], None]) -> Iterator[None]:
    """In this thread, show `watcher` the kernels of each new program. It may raise to stop them compiling."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@critical_section()
def prepare(kernels: Iterable[Kernel], progress: bool = True) -> int:
    """Make kernels ready, on all cores where that pays. Returns how many had to be compiled.

    With `progress`, a long wait shows a count if stderr is a terminal.
    """
    platforms.require_supported()
    kernels = list(kernels)
    if (watcher := _watcher.get()) is not None:
        watcher(kernels)
    if absent := missing(kernels):
        from .jobs import compile_all

        compile_all(absent, progress)
    return len(absent)


def missing(kernels: Iterable[Kernel]) -> list[Kernel]:
    """Loads the kernels that are in the cache, and returns the others, each once."""
    distinct = {repr(kernel): kernel for kernel in kernels}
    unloaded = [kernel for name, kernel in distinct.items() if name not in _package(kernel).addresses]
    if not unloaded:
        return []
    with exclusive():
        return [kernel for kernel in unloaded if not _load(kernel)]


def counts() -> tuple[int, int]:
    """How many kernels this process has had compiled, and how many it has ready."""
    packages = list(_packages.values())
    ready = sum(len(package.addresses) for package in packages)
    return ready - sum(package.from_cache for package in packages), ready


def adopt(kernel: Kernel, code: bytes) -> None:
    """Take object code that another process compiled under the same key."""
    with exclusive():
        _package(kernel).addresses.setdefault(repr(kernel), _link(kernel, code))


def key(kernel: Kernel) -> str | None:
    """A digest of all that decides the object code; None for a kernel that has no source file."""
    sources = _package(kernel).sources
    own = sources.digest(kernel.module)
    if own is None:
        return None
    return cache.key_of(kernel, own, sources.digest(_BUILD), toolchain())


def stored(kernel: Kernel) -> StoredKernel:
    return StoredKernel(kernel.module, repr(kernel), key(kernel))


def stored_address(kernel: StoredKernel) -> int | None:
    """None if the cache has lost it. Its key is taken on trust, which saves reading the sources."""
    package = _package(kernel)
    if kernel.name not in package.addresses:
        with exclusive():
            _load_stored(kernel)
    return package.addresses.get(kernel.name)


def is_current(kernel: Kernel) -> bool:
    """False if a source file changed under this process, whose code may then not match its key."""
    sources = _package(kernel).sources
    return sources.unchanged(kernel.module) and sources.unchanged(_BUILD)


@critical_section()
def compile_and_store(kernel: Kernel) -> bytes:
    name = key(kernel)  # before the import, so that an edit in between is noticed
    with _explaining_errors(kernel, "compiled"), _no_collection():
        code: bytes = importlib.import_module(_BUILD).object_code(kernel)
    if name is not None and is_current(kernel):
        cache.kernels().write(name, [code])
    return code


def _package(kernel: Kernel | StoredKernel) -> _Package:
    name = kernel.module.partition(".")[0]
    known, module = _packages.get(name), sys.modules.get(name)
    if known is None or known.module not in (None, module):
        known = _packages[name] = _Package(name)
    known.module = module
    return known


def _load(kernel: Kernel) -> bool:
    with _explaining_errors(kernel, "loaded"):
        return repr(kernel) in _package(kernel).addresses or _load_stored(stored(kernel))


def _load_stored(kernel: StoredKernel) -> bool:
    package = _package(kernel)
    if kernel.name not in package.addresses:
        if kernel.key is None or (code := cache.kernels().read(kernel.key)) is None:
            return False
        package.addresses[kernel.name] = loader.load(code.tobytes())
        package.from_cache += 1
    return True


def _link(kernel: Kernel, code: bytes) -> int:
    with _explaining_errors(kernel, "loaded"):
        return loader.load(code)


@functools.cache
def toolchain() -> tuple[object, ...]:
    processor = (target.TRIPLE, target.CPU_NAME, target.CPU_FEATURES, target.L1_BYTES, target.L2_BYTES)
    versions = (sys.version_info[:2], llvmlite.__version__, _numba_version())
    return (*processor, target.L3_BYTES, target.BOUNDS_CHECKED, *versions)


def _numba_version() -> bytes:
    """The text of the file that holds it: importlib.metadata alone takes longer than a warm start."""
    spec = importlib.util.find_spec("numba")
    if spec is not None and spec.origin is not None:
        path = os.path.join(os.path.dirname(spec.origin), "_version.py")
        with contextlib.suppress(OSError), open(path, "rb") as stream:
            return hashlib.sha256(stream.read()).digest()
    return str(importlib.import_module("numba").__version__).encode()


@contextlib.contextmanager
def _explaining_errors(kernel: Kernel, step: str) -> Iterator[None]:
    try:
        yield
    except Error:
        raise
    except Exception as cause:
        what = f"kernel {kernel.module}.{kernel.factory} could not be {step} for {kernel.variant!r}"
        if os.environ.get("OPWRIGHT_DEBUG"):
            raise ExecutionError(what) from cause
        text = re.sub(r"\x1b\[[\d;]*m|Failed in \w+ mode pipeline.*", "", str(cause))
        reason = [line.strip() for line in text.splitlines() if line.strip()][:3]
        places = re.findall(r'File "([^"]+)", line (\d+)', text)
        place = " at {}:{}".format(*places[0]) if places else ""
        message = f"{what}{place}: {type(cause).__name__}: {' '.join(reason)} (OPWRIGHT_DEBUG=1 shows more)"
        raise ExecutionError(message) from None


@contextlib.contextmanager
def _no_collection() -> Iterator[None]:
    """Numba makes many objects that live to the end; looking for cycles among them is wasted time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
